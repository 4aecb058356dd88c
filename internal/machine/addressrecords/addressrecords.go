// Package addressrecords reads the addresses that other managers' Machines and clusters have recorded. Two managers
// whose hosts differ but share a LAN have only the API server in common.
package addressrecords

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	pageSize = 500
	// unavailableFor is how long a kind that is not installed, or not allowed, is not asked for again.
	unavailableFor = time.Minute
)

// source is one kind of object that records addresses.
type source struct {
	kind schema.GroupVersionKind
	// tracked is whether the engine knows the objects of this kind in the watched namespace.
	tracked   bool
	uses      func(*unstructured.Unstructured) []address.Use
	skipUntil time.Time
}

// Options says which objects the engine knows by itself.
type Options struct {
	// Namespace is the watched one, or empty for all.
	Namespace              string
	MachineAPI, ClusterAPI bool
}

// Reader is not safe for concurrent use.
type Reader struct {
	server    client.Reader
	namespace string
	sources   []*source
}

// NewReader returns a Reader. server must not cache.
func NewReader(server client.Reader, options Options) *Reader {
	return &Reader{server: server, namespace: options.Namespace, sources: []*source{
		{kind: machinev1.GroupVersion.WithKind("Machine"), tracked: options.MachineAPI, uses: usesOfMachine},
		{kind: v1alpha1.GroupVersion.WithKind(v1alpha1.MachineKind), tracked: options.ClusterAPI, uses: usesOfLibvirtMachine},
		{kind: v1alpha1.GroupVersion.WithKind(v1alpha1.ClusterKind), tracked: options.ClusterAPI, uses: usesOfLibvirtCluster},
	}}
}

// Read returns the addresses of the objects that the engine does not know.
func (r *Reader) Read(ctx context.Context) (all []address.Use, _ error) {
	for _, s := range r.sources {
		if (s.tracked && r.namespace == "") || time.Now().Before(s.skipUntil) {
			continue
		}
		uses, err := r.list(ctx, s)
		if apierrors.IsForbidden(err) && s.skipUntil.IsZero() {
			klog.InfoS("The manager may not list this kind in all namespaces, so it only finds their addresses on its own hosts",
				"kind", s.kind.Kind)
		}
		switch {
		case meta.IsNoMatchError(err), apierrors.IsNotFound(err), apierrors.IsForbidden(err):
			s.skipUntil = time.Now().Add(unavailableFor)
		case err != nil:
			return nil, fmt.Errorf("read the addresses of other managers' %ss: %w", s.kind.Kind, err)
		}
		all = append(all, uses...)
	}
	return all, nil
}

func (r *Reader) list(ctx context.Context, s *source) (uses []address.Use, _ error) {
	options := &client.ListOptions{Limit: pageSize}
	if s.tracked {
		options.FieldSelector = fields.OneTermNotEqualSelector("metadata.namespace", r.namespace)
	}
	for {
		page := &unstructured.UnstructuredList{}
		page.SetGroupVersionKind(s.kind)
		if err := r.server.List(ctx, page, options); err != nil {
			return nil, err
		}
		for i := range page.Items {
			uses = append(uses, s.uses(&page.Items[i])...)
		}
		options.Continue = page.GetContinue()
		if options.Continue == "" {
			return uses, nil
		}
	}
}

func usesOfMachine(obj *unstructured.Unstructured) []address.Use {
	return usesInStatus(obj, "status", "providerStatus", "resources")
}

func usesOfLibvirtMachine(obj *unstructured.Unstructured) []address.Use {
	return usesInStatus(obj, "status", "resources")
}

// usesInStatus returns nothing for another provider's Machine, which has no such list.
func usesInStatus(obj *unstructured.Unstructured, path ...string) []address.Use {
	stored, found, _ := unstructured.NestedMap(obj.Object, path...)
	if !found {
		return usesInAnnotation(obj)
	}
	resources := &v1beta1.Resources{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(stored, resources); err != nil {
		return nil
	}
	providerID, _, _ := unstructured.NestedString(obj.Object, "spec", "providerID")
	uses := address.UsesInRecord(resources, client.ObjectKeyFromObject(obj).String(), providerID != "")
	return slices.DeleteFunc(uses, func(use address.Use) bool { return use.Scope == address.OnHost })
}

// usesInAnnotation is for a Machine whose status a move or a restore has dropped.
func usesInAnnotation(obj *unstructured.Unstructured) (uses []address.Use) {
	location, _ := ownership.LocationOf(obj)
	for _, ip := range machine.StaticIPsOf(obj) {
		uses = append(uses, address.Use{
			IP: ip, Owner: location.DomainUUID, Holder: client.ObjectKeyFromObject(obj).String(), Settled: true,
		})
	}
	return uses
}

func usesOfLibvirtCluster(obj *unstructured.Unstructured) []address.Use {
	owner, holder := string(obj.GetUID()), client.ObjectKeyFromObject(obj).String()
	stored, _, _ := unstructured.NestedString(obj.Object, "spec", "loadBalancer", "block")
	block, _ := address.ParseBlock(cmp.Or(stored, obj.GetAnnotations()[endpoint.BlockCandidateAnnotation]))
	uses := block.Uses(owner, holder)

	host, _, _ := unstructured.NestedString(obj.Object, "spec", "controlPlaneEndpoint", "host")
	kept, _, _ := unstructured.NestedString(obj.Object, "status", "controlPlaneEndpoint", "host")
	ip, err := netip.ParseAddr(cmp.Or(host, kept, obj.GetAnnotations()[endpoint.CandidateAnnotation]))
	// An address that is reserved in a host's own network is of no concern to other hosts.
	if err != nil || endpoint.ReservationOf(obj).Host != "" {
		return uses
	}
	return append(uses, address.Use{IP: ip, Scope: address.AsEndpoint, Owner: owner, Holder: holder})
}
