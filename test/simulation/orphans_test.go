package simulation

import (
	"cmp"
	"context"
	"slices"
	"testing/synctest"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// apiServer serves a management cluster's objects to the real search for orphans. With a job, each list waits for its turn.
type apiServer struct {
	client.Reader
	cluster *cluster
	job     *job
}

func (a apiServer) List(_ context.Context, list client.ObjectList, _ ...client.ListOption) error {
	if a.job == nil {
		return a.fill(list)
	}
	return a.job.world.scheduler.call(a.job, "API list", func() error { return a.fill(list) })
}

func (a apiServer) fill(into client.ObjectList) error {
	switch list := into.(type) {
	case *clusterv1.ClusterList:
		if object := a.cluster.object; object != nil {
			list.Items = []clusterv1.Cluster{{ObjectMeta: metav1.ObjectMeta{Name: "lab", UID: types.UID(object.uid)}, Spec: clusterv1.ClusterSpec{Paused: new(object.paused)}}}
		}
	case *v1alpha1.LibvirtMachineList:
		for _, m := range sorted(a.cluster.machines) {
			item := v1alpha1.LibvirtMachine{ObjectMeta: metav1.ObjectMeta{Name: m.name, UID: types.UID(m.uid)}}
			if m.location.SetOn(&item.ObjectMeta); m.evidence.ProviderUUID != "" {
				item.Spec.ProviderID = v1beta1.ProviderID(m.evidence.ProviderUUID)
			}
			list.Items = append(list.Items, item)
		}
	default:
		return &meta.NoKindMatchError{}
	}
	return nil
}

// reported returns the domains that a management cluster's orphan report lists.
func (c *cluster) reported(h *host) []orphans.Orphan {
	inventory := &orphans.Census{Installation: c.name}
	// Without a job, nothing fails.
	_ = inventory.Count(ctx, apiServer{cluster: c})
	return slices.Concat(inventory.Find(h.domains()), inventory.FindForeign(h.domains()))
}

// collectOrphans starts a sweep of one host, as under --orphan-policy=delete with no grace period.
func (w *world) collectOrphans(mgr *manager) {
	const name = "orphans"
	h, _ := pick(w, w.hosts)
	if old := mgr.jobs[name]; (old != nil && !old.done.Load()) || mgr.paused || mgr.killed.Load() {
		return
	}
	mgr.listen()
	j := w.newJob(mgr, &machine{name: name})
	w.note("job %d: %s looks for orphans on %s", j.id, mgr.cluster.name, h.name)
	go j.collectOrphans(h)
	synctest.Wait()
}

func (j *job) collectOrphans(h *host) {
	defer j.done.Store(true)
	inventory, server := &orphans.Census{Installation: j.manager.cluster.name}, apiServer{cluster: j.manager.cluster, job: j}
	if inventory.Count(ctx, server) != nil {
		return
	}
	domains, _ := j.connect(h).AllDomains(ctx)
	found := inventory.Find(domains)
	slices.SortFunc(found, func(a, b orphans.Orphan) int { return cmp.Compare(a.Domain.UUID, b.Domain.UUID) })
	for _, o := range found {
		if may, _ := o.MayRemove(ctx, server); !may {
			continue
		}
		j.machine.name = o.Domain.Name
		v := j.vmFor(machine{name: o.Domain.Name, uid: o.Mark.MachineUID, home: h.name, evidence: vm.Evidence{
			ProviderUUID: o.Domain.UUID, Resources: &v1beta1.Resources{DomainUUID: o.Domain.UUID, MachineUID: o.Mark.MachineUID},
		}})
		v.Owner, v.Save, v.Env.SaveLocation = o.Mark.Owner, nil, nil
		if v.Destroy(ctx) == nil {
			j.world.warnings = append(j.world.warnings, orphanRemoved)
		}
	}
}

const orphanRemoved = "an orphan is removed"
