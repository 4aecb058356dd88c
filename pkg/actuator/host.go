package actuator

import (
	"cmp"
	"context"
	"errors"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// errNoHost means that neither the status nor the spec says where the Machine is.
var errNoHost = errors.New("the Machine names no usable host")

// specHost returns the host that the spec asks for, or nil. The rest of the spec may be broken.
func (s *scope) specHost() *v1beta1.HostReference {
	uri, err := v1beta1.ParseURI(s.spec.Config.URI)
	if err != nil {
		return nil
	}
	return &v1beta1.HostReference{URI: uri.String()}
}

// moved reports whether the spec asks for another host than the recorded one.
func (s *scope) moved() bool {
	want := s.specHost()
	return s.status.Host != nil && want != nil && *want != *s.status.Host
}

func (s *scope) hostName() string {
	if ref := cmp.Or(s.status.Host, s.specHost()); ref != nil {
		return ref.URI
	}
	return ""
}

func (s *scope) locate() (v1beta1.HostReference, *hosts.Host, error) {
	ref := cmp.Or(s.status.Host, s.specHost())
	if ref == nil {
		return v1beta1.HostReference{}, nil, problem.New(problem.InvalidSpec, "%w: correct spec.providerSpec.value.uri", errNoHost)
	}
	// The status is as open to users as the spec.
	if _, err := v1beta1.ParseURI(ref.URI); err != nil {
		return *ref, nil, problem.New(problem.InvalidSpec, "status.providerStatus.host.uri %w", err)
	}
	return *ref, s.hosts.Host(hypervisor.Endpoint{URI: ref.URI}), nil
}

// run returns the outcome of the Machine's job, or starts one and returns errPending.
func (s *scope) run(ctx context.Context, t task, work func(context.Context, *site) outcome) outcome {
	if out := s.collect(s.key, s.state, t); out != nil {
		return *out
	}
	if wait := s.state.retry.remaining(s.attempt(t)); wait > 0 {
		s.Queue.WakeAfter(s.key, wait)
		return outcome{err: errPending}
	}
	ref, host, err := s.locate()
	if err != nil {
		return outcome{err: err}
	}
	// Following comes before looking, so that no change falls between the two.
	e := evidenceOf(s.machine, s.status)
	s.hosts.Follow(s.key, host, cmp.Or(e.DomainUUID(), string(s.machine.UID)))
	session, err := host.Session()
	if errors.Is(err, hosts.ErrConnecting) {
		return outcome{err: errPending}
	}
	if err != nil {
		return outcome{err: err}
	}
	if conditions.Get(s.machine, v1beta1.HostReachable) != nil || t == observing {
		s.setTrue(v1beta1.HostReachable)
	}

	at := &site{Actuator: s.Actuator, key: s.key, uid: s.machine.UID, ref: ref, host: host}
	spec := s.spec.Config
	s.launch(klog.FromContext(ctx).WithValues("machine", s.key, "host", host.Name()), s.key, s.state, t, func(ctx context.Context) outcome {
		if err := at.open(ctx, session, spec); err != nil {
			return outcome{err: err}
		}
		out := work(ctx, at)
		out.host = host
		return out
	})
	return outcome{err: errPending}
}

func evidenceOf(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) vm.Evidence {
	return vm.Evidence{
		ProviderUUID: v1beta1.DomainUUID(ptr.Deref(m.Spec.ProviderID, "")),
		InstanceID:   v1beta1.CanonicalUUID(status.InstanceID),
		Adopt:        v1beta1.CanonicalUUID(m.Annotations[v1beta1.AdoptAnnotation]),
		Resources:    status.Resources,
		Inherited:    status.Inherited,
	}
}
