// Package prefetch has the image of a MachineSet or a LibvirtMachineTemplate imported on its hosts before a Machine
// needs it.
package prefetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// Annotation is "true" on an object that asks for a prefetch.
	Annotation = v1beta1.Group + "/prefetch-image"
	// Condition is on an object while it has the Annotation.
	Condition = "ImagePrefetched"

	// An import ends without an event, and someone may remove an image.
	importingPoll = 2 * time.Second
	blockedPoll   = 15 * time.Second
	donePoll      = 5 * time.Minute
)

// IsWanted reports whether an object asks for a prefetch.
func IsWanted(obj metav1.Object) bool {
	return strings.EqualFold(strings.TrimSpace(obj.GetAnnotations()[Annotation]), "true") &&
		obj.GetDeletionTimestamp() == nil
}

// Changed passes the events, of an owner or of a host, that can change what is to be prefetched.
var Changed = predicate.Or[client.Object](predicate.GenerationChangedPredicate{},
	predicate.AnnotationChangedPredicate{}, predicate.LabelChangedPredicate{})

// Prefetcher serves the controllers of both kinds.
type Prefetcher struct {
	Engine *engine.Engine
	Fleet  *fleet.Fleet
}

// Stop cancels an owner's imports, unless a Machine waits for them too.
func (p Prefetcher) Stop(ctx context.Context, owner engine.Key) {
	p.Engine.Prefetch(ctx, owner, nil, nil)
}

// Sync starts the imports that a spec's hosts lack. It returns the owner's Condition, and when to call it again.
func (p Prefetcher) Sync(
	ctx context.Context, owner engine.Key, spec *v1beta1.LibvirtMachineProviderConfig,
) (metav1.Condition, time.Duration) {
	c := metav1.Condition{Type: Condition, Status: metav1.ConditionFalse, Reason: "Blocked"}
	refs, err := p.hostsFor(ctx, owner.Namespace, spec)
	errs := p.Engine.Prefetch(ctx, owner, spec, refs)
	if err != nil {
		c.Message = err.Error()
		return c, blockedPoll
	}
	var lines []string
	next := blockedPoll
	for i, err := range errs {
		if err != nil {
			lines = append(lines, strings.TrimPrefix(refs[i].Name+": "+err.Error(), ": "))
		}
		if problem.ReasonOf(err) == problem.ImportingImage ||
			errors.Is(err, hosts.ErrConnecting) || errors.Is(err, fleet.ErrNotYet) {
			c.Reason, next = "Importing", importingPoll
		}
	}
	// The checksum tells a reader which image the condition is about.
	c.Message = fmt.Sprintf("%d of %d hosts have the image %.12s", len(refs)-len(lines), len(refs), spec.Volume.Image.Checksum())
	if len(lines) == 0 {
		c.Status, c.Reason = metav1.ConditionTrue, "Prefetched"
		return c, donePoll
	}
	c.Message = problem.Truncate(c.Message + "\n" + problem.JoinFew(lines, "\n"))
	return c, next
}

// hostsFor returns the hosts on which a new Machine could be placed, by name.
func (p Prefetcher) hostsFor(
	ctx context.Context, namespace string, spec *v1beta1.LibvirtMachineProviderConfig,
) (refs []v1beta1.HostReference, _ error) {
	switch {
	case spec.Volume.Image == nil:
		return nil, errors.New("there is nothing to prefetch: set volume.image, or remove the annotation " + Annotation)
	case spec.HostSelector == nil:
		uri, err := v1beta1.ParseURI(spec.URI)
		if err != nil {
			return nil, err
		}
		return []v1beta1.HostReference{{URI: uri.String()}}, nil
	case p.Fleet.Hosts == nil:
		return nil, errors.New("the manager cannot read LibvirtHosts: install their CRD and its role")
	}
	matching, err := fleet.Matching(ctx, p.Fleet.Hosts, namespace, spec.HostSelector)
	for i := range matching {
		// Until a host has been measured, it is not known what it lacks.
		if host := &matching[i]; host.IsSchedulable() && (host.Status.Free == nil || placement.HostHasAllFor(host, spec)) {
			refs = append(refs, v1beta1.HostReference{Name: host.Name})
		}
	}
	slices.SortFunc(refs, func(a, b v1beta1.HostReference) int { return cmp.Compare(a.Name, b.Name) })
	if len(refs) == 0 {
		return nil, cmp.Or(err, errors.New("no schedulable host matches the hostSelector and has what the spec needs"))
	}
	return refs, nil
}
