package engine

import (
	"cmp"
	"context"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// connectionRetry is how often a Machine asks again for a LibvirtHost that has no connection to subscribe to.
const connectionRetry = 3 * time.Second

// errNoHost means that neither the record nor the spec says where the Machine is.
var errNoHost = errors.New("the Machine names no usable host")

// locate returns the Machine's host. A new Machine with a hostSelector is placed first.
func (c *reconciliation) locate(
	ctx context.Context, kind jobKind,
) (ref v1beta1.HostReference, _ *hosts.Host, err error) {
	m, hostFleet := c.machine, c.engine.options.Fleet
	switch known := m.CurrentHost(); {
	case known != nil:
		ref = *known
	case kind == createJob:
		ref.Name, err = hostFleet.Allocate(ctx, m.demand(), c.state.excludedHosts.reasons)
		err = c.state.excludedHosts.withRemedies(err)
	default:
		err = problem.Of(problem.InvalidSpec, "%w", errNoHost).Fix("give it a valid uri, or the label %s", v1beta1.HostLabel)
	}
	if err != nil {
		return ref, nil, err
	}
	if ref.Name != "" {
		link, err := hostFleet.Connection(ctx, fleet.Key{Namespace: m.Namespace, Name: ref.Name})
		err = cmp.Or(link.CheckManager(m.Kind), err)
		if err != nil {
			c.enqueue(connectionRetry)
			return ref, nil, err
		}
		return v1beta1.HostReference{Name: ref.Name, URI: link.Host.Name()}, link.Host, nil
	}
	// It may have been placed on a LibvirtHost, and then been given a uri or migrated.
	hostFleet.ReleaseUnlessOn(m.UID, ref.URI)
	// Users can write the record as well as the spec, so its URI is checked too.
	if _, err := v1beta1.ParseURI(ref.URI); err != nil {
		return ref, nil, problem.New(problem.InvalidSpec, "status.providerStatus.host.uri %w", err)
	}
	return ref, c.engine.hosts.Host(hypervisor.Endpoint{URI: ref.URI}), nil
}

// libvirtHost returns the Machine's LibvirtHost, or nil.
func (c *reconciliation) libvirtHost(ctx context.Context) *v1beta1.LibvirtHost {
	ref := c.machine.CurrentHost()
	if ref == nil || ref.Name == "" {
		return nil
	}
	link, _ := c.engine.options.Fleet.Connection(ctx, fleet.Key{Namespace: c.machine.Namespace, Name: ref.Name})
	return link.Object
}

// wantsAnotherHost reports whether a valid spec asks for another host than the recorded one.
func (c *reconciliation) wantsAnotherHost(ctx context.Context) bool {
	recorded := c.machine.recordedHost()
	if recorded == nil || c.machine.SpecError != nil {
		return false
	}
	if want := c.machine.specHost(); want != nil {
		return want.URI != recorded.URI
	}
	selector, err := metav1.LabelSelectorAsSelector(c.machine.Spec.HostSelector)
	object := c.libvirtHost(ctx)
	return recorded.Name == "" || (err == nil && object != nil && !selector.Matches(labels.Set(object.Labels)))
}
