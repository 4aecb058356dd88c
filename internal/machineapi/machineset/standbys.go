package machineset

import (
	"context"
	"errors"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// poolPoll is the rate for a set that has standbys, since they age and their pauses end without an event.
const poolPoll = 5 * time.Second

// LoadPool returns a set's pool, given all Machines that may belong to the set or be its standbys.
func (l Loader) LoadPool(set *machinev1.MachineSet, machines []machinev1.Machine, standalone bool) standby.Pool {
	pool := standby.Pool{Set: l.Load(set, machines), Standalone: standalone, Now: time.Now()}
	for i := range machines {
		m := &machines[i]
		if standby.SetOf(m) == set.Name && m.DeletionTimestamp == nil {
			pool.Standbys = append(pool.Standbys, l.Hosts.standbyOf(m))
		}
	}
	if pool.Exists() {
		pool.WhyNoHost = l.Hosts.whyNoHostForStandby(set)
	}
	return pool
}

func (h Hosts) standbyOf(m *machinev1.Machine) standby.Machine {
	host, spec := machine.HostOf(m), v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config
	loaded := standby.Machine{Machine: m, MustLeaveHost: h.isOutOfService(m.Namespace, host)}
	object := h.Named(m.Namespace, host.Name)
	if object != nil && spec.HostSelector != nil {
		loaded.MustLeaveHost = loaded.MustLeaveHost || !placement.Selects(spec.HostSelector, object)
		loaded.OnCordonedHost = !h.Takes(object)
	}
	return loaded
}

func (h Hosts) isOutOfService(namespace string, host ownership.Host) bool {
	return h.Empties(namespace, host) || h.ShutDown.Have(namespace, host)
}

// whyNoHostForStandby keeps a pool from creating standbys that it would delete again. Placement sees to that for a
// hostSelector.
func (h Hosts) whyNoHostForStandby(set *machinev1.MachineSet) string {
	spec := v1beta1.DecodeSpec(set.Spec.Template.Spec.ProviderSpec.Value, nil).Config
	if spec.HostSelector == nil && h.isOutOfService(set.Namespace, ownership.HostEvidence{SpecURI: spec.URI}.Current()) {
		return "the template has the uri of a host that is out of service"
	}
	return ""
}

// AwaitsStandby returns the function that tells the actuator to hold back a new Machine's VM.
func AwaitsStandby(cache client.Reader, options Options) func(context.Context, *machinev1.Machine) bool {
	r := rolloutReconciler{options, cache}
	return func(ctx context.Context, m *machinev1.Machine) bool {
		name, _ := replacement.SetOf(m)
		if name == "" {
			return false
		}
		// A Machine is created as usual if anything cannot be read.
		set, _ := kube.Find[machinev1.MachineSet](ctx, cache, m.Namespace, name)
		if set == nil || !IsOurs(set) || set.Annotations[standby.Annotation] == "" {
			return false
		}
		pool, err := r.cachedPool(ctx, set)
		return err == nil && pool.HoldsBack(m.UID)
	}
}

// servePool makes a pool's writes. As act does, it first plans again from the API server itself.
func (r rolloutReconciler) servePool(ctx context.Context, key client.ObjectKey) error {
	set := &machinev1.MachineSet{}
	if err := r.Server.Get(ctx, key, set); err != nil || !IsOurs(set) {
		return err
	}
	// Only this reconcile promotes a standby, so none can be in both lists, or in neither.
	standbys, err := r.listStandbys(ctx, key)
	if err != nil {
		return err
	}
	members, err := ListMachines(ctx, r.Server, set)
	if err != nil {
		return err
	}
	members = slices.DeleteFunc(members, func(m machinev1.Machine) bool { return maintenance.IsStandby(&m) })
	loader, err := r.loader(ctx, set)
	if err != nil {
		return err
	}
	plan := loader.LoadPool(set, append(members, standbys...), r.Standalone).Plan()
	if err := r.wakeAndPromote(ctx, set, plan); err != nil {
		return err
	}
	return r.refill(ctx, set, plan)
}

func (r rolloutReconciler) listStandbys(ctx context.Context, set client.ObjectKey) ([]machinev1.Machine, error) {
	list := &machinev1.MachineList{}
	err := r.Server.List(ctx, list, client.InNamespace(set.Namespace), client.HasLabels{maintenance.StandbyKey})
	return slices.DeleteFunc(list.Items, func(m machinev1.Machine) bool { return standby.SetOf(&m) != set.Name }), err
}

func (r rolloutReconciler) wakeAndPromote(ctx context.Context, set *machinev1.MachineSet, plan standby.Plan) error {
	for _, m := range plan.Wake {
		next := m.DeepCopy()
		maintenance.StateOf(m).Woken().SetOn(next)
		if err := r.Server.Patch(ctx, next, kube.LockedPatch(m.Machine)); err != nil {
			return err
		}
	}
	for m, metadata := range plan.Update {
		if err := r.update(ctx, m.Machine, metadata); err != nil {
			return err
		}
	}
	for _, m := range plan.Promote {
		next := m.DeepCopy()
		standby.Promote(set, next, time.Now())
		// The lock shows that it is still awake.
		if err := r.Server.Patch(ctx, next, kube.LockedPatch(m.Machine)); err != nil {
			return err
		}
		r.record(set, "PromotedStandby", "The standby %s has joined the set, which now deletes the new Machine that waited for it", m.Name)
	}
	return nil
}

func (r rolloutReconciler) refill(ctx context.Context, set *machinev1.MachineSet, plan standby.Plan) error {
	for _, m := range plan.Delete {
		if err := r.deleteStandby(ctx, m.Machine); err != nil {
			return err
		}
		r.record(set, "DeletedStandby", "Deleted the standby %s, because %s", m.Name, m.Why)
	}
	for range plan.Create {
		m := standby.NewMachine(set)
		if err := r.Server.Create(ctx, m); err != nil {
			return err
		}
		r.record(set, "CreatedStandby", "Created the standby %s", m.Name)
	}
	return nil
}

// deleteStandby fails if the Machine has changed, since it may be no standby any more.
func (r rolloutReconciler) deleteStandby(ctx context.Context, m standby.Machine) error {
	return r.Server.Delete(ctx, m.Machine, client.Preconditions{UID: &m.UID, ResourceVersion: &m.ResourceVersion})
}

// deletePool deletes the standbys of a set that has gone, is being deleted or has become another provider's.
func (r rolloutReconciler) deletePool(ctx context.Context, key client.ObjectKey) error {
	cached, err := r.cachedMachines(ctx, key)
	if err != nil || !slices.ContainsFunc(cached, func(m machinev1.Machine) bool { return maintenance.IsStandby(&m) }) {
		return err
	}
	standbys, err := r.listStandbys(ctx, key)
	if err != nil {
		return err
	}
	set, err := kube.Find[machinev1.MachineSet](ctx, r.Server, key.Namespace, key.Name)
	if err != nil || (set != nil && IsOurs(set)) {
		return err
	}
	for i := range standbys {
		m := standby.Machine{Machine: &standbys[i]}
		if m.MayBeDeleted() {
			err = errors.Join(err, client.IgnoreNotFound(r.deleteStandby(ctx, m)))
		}
	}
	return err
}

// reportPool keeps the set's condition current. refusal is the error of the pool's last write, or nil.
func (r rolloutReconciler) reportPool(ctx context.Context, pool standby.Pool, refusal error) error {
	set := pool.Set.MachineSet
	last := conditions.Get(set, standby.ReadyCondition)
	if !pool.Exists() && last == nil {
		return nil
	}
	base, status := set.DeepCopy(), pool.Status()
	if isRefusal(refusal) {
		status = standby.Status{Reason: string(replacement.Refused), Message: refusal.Error()}
	}
	next := conditions.TrueCondition(standby.ReadyCondition)
	next.Message = status.Message
	if status.Reason != "" {
		next = conditions.FalseCondition(standby.ReadyCondition, status.Reason,
			machinev1.ConditionSeverityInfo, "%s", problem.Truncate(status.Message))
	}
	// A refusal quotes a generated name, which is another each time.
	isRefusedAgain := last != nil && last.Reason == next.Reason && isRefusal(refusal)
	switch {
	case !pool.Exists():
		set.Status.Conditions = slices.DeleteFunc(set.Status.Conditions, func(c machinev1.Condition) bool {
			return c.Type == standby.ReadyCondition
		})
	case conditions.IsEquivalentTo(last, next) || isRefusedAgain:
		return nil
	default:
		conditions.Set(set, next)
	}
	return r.Server.Status().Patch(ctx, set, kube.LockedPatch(base))
}
