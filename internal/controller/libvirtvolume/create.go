package libvirtvolume

import (
	"context"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// maxPerCluster bounds the volumes of a workload cluster, whose quota could otherwise be spent on countless tiny ones.
const maxPerCluster = 1000

func (p *pass) wantedBytes() int64 { return v1beta1.VolumeBytes(p.object.Spec.Size.Value()) }

// isUnfinished reports whether the volume is being created. No guest has had it yet.
func (p *pass) isUnfinished() bool {
	current := p.record().Current
	return current != nil && current.Number == 1 && current.Marker == ""
}

// place chooses a new volume's host, and records it.
func (p *pass) place(ctx context.Context) error {
	// A cluster learns nothing about a pool that it may not use.
	if err := p.checkAllowed(); err != nil {
		return err
	}
	if err := p.checkSelected(nil); problem.ReasonOf(err) == problem.InvalidSpec {
		return err
	}
	size := uint64(p.wantedBytes())
	site, err := p.firstThatFits(ctx, p.destinations(p.object.Spec.PreferredHost), func(site volume.Site) error {
		return site.CheckSpace(ctx, site.SpaceFor(hypervisor.Volume{Allocation: emptyBytes}, size))
	})
	if err != nil {
		return err
	}
	p.memory.hasSurveyed = true
	return p.grant(ctx, func(record *v1beta1.VolumeRecord) {
		record.ID, record.CheckedBy = string(p.object.UID), p.object.UID
		record.Current, record.LastNumber = &v1beta1.VolumeCopy{Host: site.Host, Number: 1}, 1
	})
}

// emptyBytes is more than an empty qcow2 file takes.
const emptyBytes = 2 << 20

// create makes the files of an unfinished volume. listing is what an earlier attempt has left.
func (p *pass) create(ctx context.Context, first volume.Copy, listing volume.Listing) error {
	if err := p.remove(ctx, first, listing); err != nil {
		return err
	}
	size := uint64(p.record().GrantedBytes)
	if !first.IsBlock() {
		return first.Disk().Create(ctx, size, &volume.Progress{})
	}
	if !p.copies.TryAcquire(1) {
		return errQueued
	}
	defer p.copies.Release(1)
	return p.runLong(ctx, "filling the new logical volume with zeros", func(ctx context.Context, progress *volume.Progress) error {
		return first.Disk().Create(ctx, size, progress)
	})
}

// checkAllowed returns a problem unless the volume's cluster may use its pool.
func (p *pass) checkAllowed() error {
	spec := p.object.Spec
	switch {
	case spec.Size.CmpInt64(v1beta1.MaxVolumeBytes) > 0:
		return problem.Of(problem.InvalidSpec, "the size is more than %s", kube.Mebibytes(v1beta1.MaxVolumeBytes)).Fix("ask for less")
	case spec.Cluster == "":
		return nil
	case p.libvirtCluster == nil:
		return problem.New(problem.WaitingForCluster, "waiting for the Cluster %q and its LibvirtCluster", spec.Cluster)
	case !slices.Contains(p.libvirtCluster.Spec.Volumes.Pools(), spec.PoolName):
		return problem.Of(problem.NotAllowed, "the cluster may not use the pool %q", spec.PoolName).
			Fix("correct the StorageClass's poolName, or add it to the LibvirtCluster's volumes.poolNames")
	default:
		return nil
	}
}

// grant records the wanted size together with another change, if the cluster's quota allows it.
func (p *pass) grant(ctx context.Context, change func(*v1beta1.VolumeRecord)) error {
	if err := p.admitting.Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.admitting.Release(1)
	if err := p.checkAllowed(); err != nil {
		return err
	}
	if err := p.checkQuota(ctx); err != nil {
		return err
	}
	return p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) {
		record.GrantedBytes = p.wantedBytes()
		change(record)
	})
}

func (p *pass) checkQuota(ctx context.Context) error {
	if p.libvirtCluster == nil {
		return nil
	}
	// The cache may lack the last grant.
	list := &v1beta1.LibvirtVolumeList{}
	if err := p.Server.List(ctx, list, client.InNamespace(p.object.Namespace)); err != nil {
		return err
	}
	granted, count := int64(0), 0
	for _, other := range list.Items {
		if other.BelongsTo(p.object.Spec.Cluster) && other.UID != p.object.UID && other.Spec.Record.GrantedBytes > 0 {
			granted += other.Spec.Record.GrantedBytes
			count++
		}
	}
	quota := p.libvirtCluster.Spec.Volumes.QuotaBytes()
	switch {
	case count >= maxPerCluster:
		return problem.Of(problem.QuotaExceeded, "the cluster has %d volumes, which is the most that it can have", count).Fix("delete one")
	case granted+p.wantedBytes() > quota:
		return problem.Of(problem.QuotaExceeded, "%s does not fit in the cluster's quota of %s, of which its other volumes have %s",
			kube.Mebibytes(uint64(p.wantedBytes())), kube.Mebibytes(uint64(quota)), kube.Mebibytes(uint64(granted))).
			Fix("ask for less, or raise the LibvirtCluster's volumes.quota")
	default:
		return nil
	}
}
