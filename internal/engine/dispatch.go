package actuator

import (
	"cmp"
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// soon is the wait for something in this process that sends no event.
const soon = 50 * time.Millisecond

// run returns the outcome of the Machine's job, or starts one and returns errPending.
func (s *scope) run(ctx context.Context, t task, work func(context.Context, *site) outcome) outcome {
	if out := s.collect(s.key, s.state, t); out != nil {
		s.state.otherHypervisor = errors.Is(out.err, ownership.ErrOtherHypervisor)
		if errors.Is(out.err, errFollowed) {
			s.Queue.WakeAfter(s.key, 0)
			return outcome{err: errPending}
		}
		return *out
	}
	if wait := s.state.retry.remaining(s.attempt(t)); wait > 0 {
		s.Queue.WakeAfter(s.key, wait)
		return outcome{err: errPending}
	}
	s.state.tried = s.attempt(t)
	ref, host, err := s.locate(ctx, t)
	var session *hosts.Session
	uuid := domainOf(s.machine, s.status)
	if err == nil {
		// Following comes before looking, so that no change falls between the two.
		s.hosts.Follow(s.key, host, uuid)
		session, err = host.Session()
	}
	at := &site{Actuator: s.Actuator, key: s.key, uid: s.machine.UID, ref: ref, host: host}
	log := klog.FromContext(ctx).WithValues("machine", s.key, "host", cmp.Or(ref.Name, ref.URI))
	switch {
	case errors.Is(err, fleet.ErrNotYet):
		s.Queue.WakeAfter(s.key, 2*soon)
		return outcome{err: errPending}
	case errors.Is(err, hosts.ErrConnecting):
		return outcome{err: errPending}
	case problem.ReasonOf(err) == problem.HostUnreachable && v1beta1.IsMade(s.machine) && s.hosts.SeenElsewhere(host, uuid):
		s.launch(log, s.key, s.state, t, func(ctx context.Context) outcome { return outcome{err: at.followFromUnreachable(ctx, uuid, err)} })
		return outcome{err: errPending}
	case err != nil:
		return outcome{err: err, unrecorded: ref.Name}
	}
	// A connection says nothing until a job has found the VM there, if the uri is new or has led elsewhere.
	atHome := (s.status.Host == nil || s.status.Host.URI == ref.URI) && !s.state.otherHypervisor
	if atHome && (conditions.Get(s.machine, v1beta1.HostReachable) != nil || t == observing) {
		s.setTrue(v1beta1.HostReachable)
	}

	spec := s.spec.Config
	s.launch(log, s.key, s.state, t, func(ctx context.Context) (out outcome) {
		if out.err = at.open(ctx, session, spec); out.err == nil {
			out = work(ctx, at)
		}
		out.ran, out.err = true, at.follow(ctx, out.err)
		if !at.recorded {
			out.unrecorded = ref.Name
		}
		return out
	})
	return outcome{err: errPending}
}

// domainOf returns the UUID that the Machine's domain has, or will have.
func domainOf(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) string {
	if uuid := evidenceOf(m, status).DomainUUID(); uuid != "" {
		return uuid
	}
	location, _ := ownership.LocationOf(m)
	return cmp.Or(location.DomainUUID, string(m.UID))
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
