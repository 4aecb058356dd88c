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

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// soon is the wait for something in this process that sends no event.
const soon = 50 * time.Millisecond

// run returns the outcome of the Machine's job, or starts one and returns errPending.
func (s *scope) run(ctx context.Context, t task, work func(context.Context, *site) outcome) outcome {
	if out := s.collect(s.key, s.state, t); out != nil {
		return *out
	}
	if wait := s.state.retry.remaining(s.attempt(t)); wait > 0 {
		s.Queue.WakeAfter(s.key, wait)
		return outcome{err: errPending}
	}
	s.state.tried = s.attempt(t)
	ref, host, err := s.locate(ctx, t)
	var session *hosts.Session
	if err == nil {
		// Following comes before looking, so that no change falls between the two.
		s.hosts.Follow(s.key, host, cmp.Or(evidenceOf(s.machine, s.status).DomainUUID(), string(s.machine.UID)))
		session, err = host.Session()
	}
	switch {
	case errors.Is(err, fleet.ErrNotYet):
		s.Queue.WakeAfter(s.key, 2*soon)
		return outcome{err: errPending}
	case errors.Is(err, hosts.ErrConnecting):
		return outcome{err: errPending}
	case err != nil:
		return outcome{err: err, unrecorded: ref.Name}
	}
	// A connection to a LibvirtHost's new uri says nothing until the job has found the VM there.
	atHome := s.status.Host == nil || s.status.Host.URI == ref.URI
	if atHome && (conditions.Get(s.machine, v1beta1.HostReachable) != nil || t == observing) {
		s.setTrue(v1beta1.HostReachable)
	}

	at := &site{Actuator: s.Actuator, key: s.key, uid: s.machine.UID, ref: ref, host: host}
	spec := s.spec.Config
	s.launch(klog.FromContext(ctx).WithValues("machine", s.key, "host", cmp.Or(ref.Name, ref.URI)), s.key, s.state, t, func(ctx context.Context) (out outcome) {
		if out.err = at.open(ctx, session, spec); out.err == nil {
			out = work(ctx, at)
		}
		out.ran = true
		if !at.recorded {
			out.unrecorded = ref.Name
		}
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
