package libvirtvolume

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// pass is one reconcile of one LibvirtVolume.
type pass struct {
	*reconciler
	memory *memory
	object *v1beta1.LibvirtVolume
	me     volumeid.Holder
	// hosts are the namespace's, by name.
	hosts []v1beta1.LibvirtHost
	// libvirtCluster is nil for the Machine API, and if the volume's cluster has gone.
	libvirtCluster *v1alpha1.LibvirtCluster

	// held is nil until the current copy has been seen with our marker.
	held *volume.Held
	// These problems do not keep the volume from being used.
	resizeErr, cleanUpErr error
}

// newPass returns nil if the volume is another manager's.
func (r *reconciler) newPass(ctx context.Context, object *v1beta1.LibvirtVolume) (*pass, error) {
	p := &pass{reconciler: r, object: object, me: r.holderOf(object)}
	if !r.Engine.Serves(p.machineKind()) {
		return nil, nil
	}
	var err error
	p.hosts, err = fleet.Matching(ctx, r.cache, object.Namespace, &metav1.LabelSelector{})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(p.hosts, func(a, b v1beta1.LibvirtHost) int { return cmp.Compare(a.Name, b.Name) })
	for i := range p.hosts {
		link, err := r.Fleet.Connection(ctx, client.ObjectKeyFromObject(&p.hosts[i]))
		if errors.Is(err, fleet.ErrNotYet) {
			return nil, err
		}
		if link.CheckManager(p.machineKind()) != nil {
			return nil, nil
		}
	}
	cluster, err := p.cluster(ctx)
	if cluster != nil {
		name := clusterapi.LibvirtClusterName(cluster)
		p.libvirtCluster, err = kube.Find[v1alpha1.LibvirtCluster](ctx, r.cache, object.Namespace, name)
	}
	if err != nil || (p.libvirtCluster != nil && !r.WatchFilter.Allows(p.libvirtCluster)) {
		return nil, err
	}
	p.memory = r.memoryOf(object)
	return p, nil
}

// holderOf goes by the object where the installation is not known, since two clusters would otherwise be one holder.
func (r *reconciler) holderOf(object *v1beta1.LibvirtVolume) volumeid.Holder {
	return volumeid.HolderOf(cmp.Or(r.Installation, string(object.UID)), object.Namespace)
}

// machineKind is that of the Machines whose VMs may have the volume.
func (p *pass) machineKind() string {
	if p.object.Spec.Cluster == "" {
		return engine.MachineAPIKind
	}
	return v1alpha1.MachineKind
}

func (p *pass) cluster(ctx context.Context) (*clusterv1.Cluster, error) {
	if p.object.Spec.Retained {
		return nil, nil
	}
	return kube.Find[clusterv1.Cluster](ctx, p.cache, p.object.Namespace, p.object.Spec.Cluster)
}

func (p *pass) isPaused(ctx context.Context) bool {
	// The cache only fails as the manager stops.
	cluster, _ := p.cluster(ctx)
	return clusterapi.IsPaused(cluster, p.object) || clusterapi.HasMoved(p.object)
}

func (p *pass) record() v1beta1.VolumeRecord { return p.object.Spec.Record }

// isChecked reports whether this very object holds the volume, as far as the record knows.
func (p *pass) isChecked() bool { return p.record().CheckedBy == p.object.UID }

// change patches the object, if anything changes, with an optimistic lock.
func (p *pass) change(ctx context.Context, change func(*v1beta1.LibvirtVolume)) error {
	next := p.object.DeepCopy()
	change(next)
	if equality.Semantic.DeepEqual(p.object, next) {
		return nil
	}
	if err := p.Server.Patch(ctx, next, kube.LockedPatch(p.object)); err != nil {
		return err
	}
	p.object = next
	return nil
}

func (p *pass) changeRecord(ctx context.Context, change func(*v1beta1.VolumeRecord)) error {
	return p.change(ctx, func(v *v1beta1.LibvirtVolume) { change(&v.Spec.Record) })
}

// converge takes every step that is needed, and returns what keeps the volume from being as its spec asks.
func (p *pass) converge(ctx context.Context) error {
	isDeleting := p.object.DeletionTimestamp != nil
	switch {
	case isDeleting && p.mayLetGo():
		return p.removeFinalizer(ctx)
	case isDeleting && p.hasNoData():
		return p.destroy(ctx)
	}
	err := p.change(ctx, func(v *v1beta1.LibvirtVolume) {
		if !isDeleting {
			controllerutil.AddFinalizer(v, v1beta1.VolumeFinalizer)
		}
	})
	if err != nil {
		return err
	}
	holdErr := p.hold(ctx)
	if errors.Is(holdErr, volume.ErrHeldByOther) {
		return p.giveWay(ctx)
	}
	if !p.isChecked() {
		return holdErr
	}
	// A VM must be able to let go of a volume whose host is dead, or its Machine could never be deleted.
	if err := p.detach(ctx); err != nil {
		return err
	}
	if p.isBeingDestroyed() && (holdErr == nil || p.isLostWithHost(holdErr)) {
		return p.destroy(ctx)
	}
	if holdErr != nil {
		return holdErr
	}
	err = p.provide(ctx)
	p.cleanUpErr = p.removeOthers(ctx)
	if isDeleting {
		// The volume goes on working, since its object may have been deleted by mistake.
		p.cleanUpErr = p.awaitDecision()
	}
	return err
}

// provide brings a volume that we hold to its host, to its size and to its VM.
func (p *pass) provide(ctx context.Context) error {
	machine, err := p.wantedMachine(ctx)
	if err != nil {
		return err
	}
	if machine == nil {
		err = p.leaveHostIfAsked(ctx)
	} else {
		err = p.moveTo(ctx, hostOf(machine))
	}
	if err != nil {
		return err
	}
	p.resizeErr = p.grow(ctx)
	// A logical volume grows by a copy, which may have ended halfway.
	if errors.Is(p.resizeErr, errWithdrawn) || p.held == nil {
		return p.resizeErr
	}
	if machine == nil {
		return nil
	}
	return p.attach(ctx, machine)
}
