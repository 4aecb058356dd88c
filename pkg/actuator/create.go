package actuator

import (
	"cmp"
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// errLeft means that the Machine has left a host, and is free to begin on another.
var errLeft = errors.New("the Machine has left its host")

// Create makes the VM. Writing the providerID commits it: until then, every call resumes.
func (a *Actuator) Create(ctx context.Context, m *machinev1.Machine) error {
	s, err := a.newScope(ctx, m)
	if err != nil {
		return err
	}
	s.reportWarnings()
	out := s.create(ctx)
	for out.err != nil && s.refusedBy(out) {
		out = s.create(ctx)
	}
	if errors.Is(out.err, errLeft) || errors.Is(out.err, errStale) {
		a.Queue.WakeAfter(s.key, firstDelay)
		out.err = errPending
	}
	if out.err != nil && !errors.Is(out.err, errPending) && !problem.ReasonOf(out.err).IsProgress() {
		s.state.refused.expire()
		if s.host() == nil && (!out.ran || out.unrecorded != "") {
			// A Machine that waits holds no room.
			a.Fleet.Release(m.UID)
		}
	}
	if out.err != nil {
		return s.requeue(ctx, ensuring, out.err)
	}
	s.state.fresh = true
	metrics.StartSeconds.Observe(time.Since(m.CreationTimestamp.Time).Seconds())
	s.describe(ctx, out)
	s.inform("Created", "Created Machine %s", m.Name)
	return s.flush(ctx, true)
}

func (s *scope) create(ctx context.Context) outcome {
	if err := s.invalid(); err != nil {
		return outcome{err: err}
	}
	if adopt, given := s.machine.Annotations[v1beta1.AdoptAnnotation]; given && v1beta1.CanonicalUUID(adopt) == "" {
		return outcome{err: problem.Of(problem.NameClash, "the annotation %s must be a domain's UUID", v1beta1.AdoptAnnotation).
			Fix("see virsh domuuid")}
	}
	if !s.Synced() {
		s.Queue.WakeAfter(s.key, soon)
		return outcome{err: errPending}
	}
	if s.moved(ctx) && !adopted(s.status.Resources) {
		return s.run(ctx, ensuring, leaveOrEnsure)
	}
	return s.run(ctx, ensuring, ensure)
}

// adopted reports whether the domain was there before its Machine, and so must never be undone.
func adopted(r *v1beta1.Resources) bool { return r != nil && r.DomainUUID != r.MachineUID }

// leaveOrEnsure is for a Machine whose spec asks for another host. A guest that may have run stays where it is.
func leaveOrEnsure(ctx context.Context, at *site) outcome {
	err := at.leave(ctx)
	if errors.Is(err, ownership.ErrStarted) {
		return ensure(ctx, at)
	}
	return outcome{err: cmp.Or(err, errLeft)}
}

func ensure(ctx context.Context, at *site) outcome {
	err := at.ensure(ctx)
	// Some things only show when they are tried, such as a missing bridge. Another host may do.
	reason := problem.ReasonOf(err)
	unfit := isCostly(reason) || (reason == problem.NameClash && at.vm.Env.Location.DomainUUID == string(at.uid))
	if unfit && at.recorded && at.ref.Name != "" && !adopted(at.vm.Resources) && at.leave(ctx) == nil {
		at.recorded = false
	}
	at.ledger.settle(at.machine, at.vm.Resources)
	if err != nil {
		return outcome{err: err}
	}
	return at.observe(ctx)
}

func (at *site) ensure(ctx context.Context) error {
	leave, err := at.host.Making.Admit(ctx)
	if err != nil {
		return err
	}
	defer leave()
	host := fleet.Key{Namespace: at.key.Namespace, Name: at.ref.Name}
	request := vm.Request{
		Type:      at.DomainType,
		UserData:  at.userData,
		Addresses: claimant{at.ledger, at.machine, at.host},
		Static:    at.static,
		Image: func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error) {
			return at.images.Ensure(ctx, image.Want{
				Waiter: at.key, Host: at.host.Name(), Client: at.vm.Client, Pool: pool, Source: *at.vm.Spec.Volume.Image, InUse: new(image.InUse(at.imageUser)),
			})
		},
		Devices: func(ctx context.Context) ([]string, error) {
			return at.Fleet.Devices(ctx, host, at.uid, at.vm.Spec.DeviceCounts(), at.vm.View)
		},
		Begin: at.begin,
	}
	if host.Name != "" {
		link, err := at.Fleet.Reach(ctx, host)
		if err != nil {
			return err
		}
		request.Guest = fleet.GuestOn(link.Object)
	}
	return at.vm.Ensure(ctx, request)
}

// imageUser returns what rests on an image's data, on any known host.
func (at *site) imageUser(ctx context.Context, data hypervisor.Volume) (string, error) {
	others, err := at.peersOf(ctx, at.key.Namespace, at.host, nil)
	if err != nil {
		return "", err
	}
	return at.files.UserOfImage(ctx, at.host.Name(), peers.Conn{Client: at.vm.Client, Cache: at.vm.View}, others, data)
}
