package engine

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// DefaultMigrationTimePerGiB lets a live migration go on while it copies about 9 MiB a second.
const DefaultMigrationTimePerGiB = 2 * time.Minute

// plannedMove is a move for which room is held on its target.
type plannedMove struct {
	mover *vm.Mover
	plan  *vm.MovePlan
	to    string
	// joinsSibling is whether the target has another member of the Machine's control plane.
	joinsSibling bool
	// release gives the two hosts' slots back.
	release func()
}

// planMove finds the best host that the VM can go to, holds room there, and takes a slot on both hosts.
func (j *jobContext) planMove(
	ctx context.Context, request vm.MoveRequest, observed hypervisor.Size,
) (*plannedMove, error) {
	refusals, err := j.refusalsInStatus(ctx, request.Live)
	if err != nil {
		return nil, err
	}
	demand := j.machine.demand()
	demand.Spec = new(*demand.Spec)
	demand.Spec.DomainMemory = max(request.Size.MemoryMiB, observed.MemoryMiB)
	demand.Spec.DomainVcpu = max(request.Size.VCPUs, observed.VCPUs)
	for {
		to, hasSibling, err := j.engine.options.Fleet.HoldRoom(ctx, demand, j.machine.domainUUID(), refusals.filterReasons())
		if err != nil {
			return nil, refusals.explain(err)
		}
		move, err := j.planMoveTo(ctx, request, to)
		if err == nil {
			move.joinsSibling = hasSibling && demand.AvoidSiblings
			return move, nil
		}
		if !isRefusal(err) {
			return nil, err
		}
		refusals.byHost[to] = err
	}
}

// isRefusal reports whether an error is about one target, so that another is worth a try.
func isRefusal(err error) bool {
	reason := problem.ReasonOf(err)
	return reason == problem.NotMovable || reason == problem.NotMovableLive || reason == problem.PoolUnavailable ||
		reason == problem.PoolFull
}

func (j *jobContext) planMoveTo(ctx context.Context, request vm.MoveRequest, to string) (*plannedMove, error) {
	link, err := j.engine.options.Fleet.Connection(ctx, fleet.Key{Namespace: j.machine.Namespace, Name: to})
	if err != nil {
		return nil, err
	}
	move := &plannedMove{mover: j.newMover(ctx, j.ref.Name, to), to: to}
	if err := cmp.Or(move.mover.Source.Err, move.mover.Target.Err); err != nil {
		return nil, err
	}
	move.release = j.engine.moveSlots.take(j.host, link.Host)
	if move.release == nil {
		return nil, problem.New(problem.Migrating, "it waits for its turn to be migrated to host %s", to)
	}
	request.Bases, request.Dial, request.Endpoint = j.engine.bases, j.host.Dial, link.Host.Endpoint()
	request.TimePerGiB = cmp.Or(j.engine.options.MigrationTimePerGiB, DefaultMigrationTimePerGiB)
	request.Report = func(percent uint64) { j.reportProgress(to, percent) }
	request.Image = func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error) {
		return j.engine.images.Ensure(ctx, image.Want{
			Waiter: j.machine.waiter(), Host: link.Host.Name(), Client: move.mover.Target.Client, Pool: pool,
			Source: *j.machine.Spec.Volume.Image,
		})
	}
	move.plan, err = move.mover.Plan(ctx, request)
	if err != nil {
		move.release()
		return nil, err
	}
	return move, nil
}

// progressStep is in percent. Each step is a write to the Machine's status.
const progressStep = 10

func (j *jobContext) reportProgress(to string, percent uint64) {
	status := problem.New(problem.Migrating, "it is being migrated to host %s: %d%%", to, percent/progressStep*progressStep)
	if j.state.moves.setProgress(status) {
		j.engine.enqueue(j.machine.Key, 0)
	}
}

// refusals holds why LibvirtHosts cannot take a VM, by their names.
type refusals struct {
	// ruledOut holds those that are no candidates, such as its own host.
	ruledOut map[string]string
	byHost   map[string]error
	// candidates counts the others that are schedulable.
	candidates int
}

// refusalsInStatus returns what can be told without a call to any host.
func (j *jobContext) refusalsInStatus(ctx context.Context, isLive bool) (refusals, error) {
	m, hostFleet := j.machine, j.engine.options.Fleet
	r := refusals{ruledOut: map[string]string{}, byHost: map[string]error{}}
	if m.SpecError != nil {
		return r, problem.New(problem.NotMovable, "its spec is not valid (%v)", m.SpecError)
	}
	link, _ := hostFleet.Connection(ctx, j.hostKey())
	if link.Object == nil || m.Spec.HostSelector == nil {
		return r, problem.New(problem.NotMovable, maintenance.NoSelector)
	}
	objects, err := fleet.Matching(ctx, hostFleet.Hosts, m.Namespace, m.Spec.HostSelector)
	if err != nil {
		return r, err
	}
	// The fleet's copy is only as new as the host's spec.
	from, err := kube.Find[v1beta1.LibvirtHost](ctx, hostFleet.Hosts, m.Namespace, j.ref.Name)
	from = cmp.Or(from, link.Object)
	target := m.Request.Target()
	for i := range objects {
		switch to := &objects[i]; {
		case ownership.HostOf(to).Is(ownership.HostOf(from)):
			r.ruledOut[to.Name] = "that it is on"
		case target != "" && to.Name != target:
			r.ruledOut[to.Name] = "not asked for"
		case to.IsSchedulable():
			r.candidates++
			if refusal := refusalInStatus(m.Spec, from, to, isLive); refusal != nil {
				r.byHost[to.Name] = refusal
			}
		}
	}
	isTarget := func(h v1beta1.LibvirtHost) bool { return h.Name == target }
	if target != "" && !slices.ContainsFunc(objects, isTarget) {
		return r, problem.Of(problem.NotMovable, "no LibvirtHost %.64q matches its hostSelector", target).
			Fix("correct the annotation %s", maintenance.ToAnnotation)
	}
	return r, err
}

// refusalInStatus leaves a host that has not been observed to placement.
func refusalInStatus(spec *v1beta1.LibvirtMachineProviderConfig, from, to *v1beta1.LibvirtHost, isLive bool) error {
	if to.Status.CPUFingerprint == "" || from.Status.CPUFingerprint == "" {
		return nil
	}
	if why := maintenance.WhyNotOffline(spec, from, to); why != "" {
		return problem.New(problem.NotMovable, "%s", why)
	}
	if why := maintenance.WhyNotLive(spec, from, to); why != "" && isLive {
		return problem.New(problem.NotMovableLive, "%s", why)
	}
	return nil
}

func (r refusals) filterReasons() map[string]string {
	reasons := maps.Clone(r.ruledOut)
	for host, err := range r.byHost {
		reasons[host] = "where " + problem.CauseOf(err)
	}
	return reasons
}

// explain replaces placement's error if every candidate has refused the VM, since more room would not help then.
func (r refusals) explain(placementErr error) error {
	if problem.ReasonOf(placementErr) != problem.NoHostFits || r.candidates == 0 || len(r.byHost) < r.candidates {
		return placementErr
	}
	// The most hopeful refusal stands for all.
	for _, reason := range []problem.Reason{
		problem.PoolFull, problem.NotMovableLive, problem.NotMovable, problem.PoolUnavailable,
	} {
		for _, host := range slices.Sorted(maps.Keys(r.byHost)) {
			if err := r.byHost[host]; problem.ReasonOf(err) == reason {
				return refusalOf(host, err)
			}
		}
	}
	return placementErr
}

func refusalOf(host string, err error) error {
	reason := problem.ReasonOf(err)
	switch reason {
	case problem.PoolFull:
		reason = problem.NoHostFits
	case problem.PoolUnavailable:
		reason = problem.NotMovable
	}
	return problem.Of(reason, "it cannot go to host %s, because %s", host, problem.CauseOf(err)).Fix("%s", problem.RemedyOf(err))
}
