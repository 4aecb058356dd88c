package actuator

import (
	"cmp"
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// errNoHost means that neither the status nor the spec says where the Machine is.
var errNoHost = errors.New("the Machine names no usable host")

// homeOf returns the host that a Machine is known to be on, or nil. One that is
// restored from a backup may have lost its status, and kept its annotations and labels.
func homeOf(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) *v1beta1.HostReference {
	if status.Host != nil {
		return status.Host
	}
	location, _ := ownership.LocationOf(m)
	// The cluster that it was restored into may need another URI, so the spec's counts unless the VM has moved.
	restored := location.DomainUUID != string(m.UID) && v1beta1.IsMade(m)
	if ref := location.Ref(); ref != nil && (ref.Name != "" || !restored || len(location.FormerHosts) > 0) {
		return ref
	}
	if name := m.Labels[v1beta1.HostLabel]; name != "" && v1beta1.IsMade(m) {
		return &v1beta1.HostReference{Name: name}
	}
	return nil
}

// specHost returns the host that the spec's uri names, or nil. The rest of the spec may be broken.
func (s *scope) specHost() *v1beta1.HostReference {
	uri, err := v1beta1.ParseURI(s.spec.Config.URI)
	if err != nil {
		return nil
	}
	return &v1beta1.HostReference{URI: uri.String()}
}

func (s *scope) host() *v1beta1.HostReference {
	return cmp.Or(homeOf(s.machine, s.status), s.specHost())
}

func (s *scope) hostName() string {
	if ref := s.host(); ref != nil {
		return cmp.Or(ref.Name, ref.URI)
	}
	return ""
}

// hostObject returns the Machine's LibvirtHost, or nil.
func (s *scope) hostObject(ctx context.Context) *v1beta1.LibvirtHost {
	ref := s.host()
	if ref == nil || ref.Name == "" {
		return nil
	}
	link, _ := s.Fleet.Reach(ctx, fleet.Key{Namespace: s.key.Namespace, Name: ref.Name})
	return link.Object
}

// moved reports whether a valid spec asks for another host than the recorded one.
func (s *scope) moved(ctx context.Context) bool {
	recorded, spec := homeOf(s.machine, s.status), s.spec.Config
	if recorded == nil || len(s.spec.Errors) > 0 {
		return false
	}
	if want := s.specHost(); want != nil {
		return want.URI != recorded.URI
	}
	selector, err := metav1.LabelSelectorAsSelector(spec.HostSelector)
	object := s.hostObject(ctx)
	return recorded.Name == "" || (err == nil && object != nil && !selector.Matches(labels.Set(object.Labels)))
}

// locate returns where the Machine is. A new one with a hostSelector is placed first.
func (s *scope) locate(ctx context.Context, t task) (ref v1beta1.HostReference, _ *hosts.Host, err error) {
	switch known := s.host(); {
	case known != nil:
		ref = *known
	case t == ensuring:
		ref.Name, err = s.Fleet.Place(ctx, s.machine, s.spec.Config, s.state.refused.why)
	default:
		err = problem.Of(problem.InvalidSpec, "%w", errNoHost).Fix("give it a valid uri, or the label %s", v1beta1.HostLabel)
	}
	if err != nil {
		return ref, nil, err
	}
	if ref.Name != "" {
		link, err := s.Fleet.Reach(ctx, fleet.Key{Namespace: s.key.Namespace, Name: ref.Name})
		if err != nil {
			// There is no connection to follow.
			s.Queue.WakeAfter(s.key, 3*time.Second)
			return ref, nil, err
		}
		return v1beta1.HostReference{Name: ref.Name, URI: link.Host.Name()}, link.Host, nil
	}
	// It may have been placed, and then given a uri or migrated.
	s.Fleet.Release(s.machine.UID)
	// The status is as open to users as the spec.
	if _, err := v1beta1.ParseURI(ref.URI); err != nil {
		return ref, nil, problem.New(problem.InvalidSpec, "status.providerStatus.host.uri %w", err)
	}
	return ref, s.hosts.Host(hypervisor.Endpoint{URI: ref.URI}), nil
}
