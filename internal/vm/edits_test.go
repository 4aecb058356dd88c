package vm

import (
	"context"
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// resizable is a running VM whose metadata has the sums of its spec.
func resizable(t *testing.T) (*fake.Host, *machine) {
	t.Helper()
	host, m := fake.New(), newMachine("a")
	check.NoError(t, m.create(host, nil))
	check.NoError(t, m.applyEdits(host, nil))
	return host, m
}

func (m *machine) applyEdits(host hypervisor.Client, f *fault) error {
	v := m.on(host, f)
	v.SpecSums = drift.SumsOf(m.spec)
	o, err := v.Observe(ctx)
	for _, edit := range v.Edits(o, func(context.Context, hypervisor.Size) error { return nil }) {
		err = errors.Join(err, v.Apply(ctx, edit))
	}
	return err
}

func (m *machine) addDisk(name string) {
	m.spec.Disks = append(m.spec.Disks, v1beta1.Disk{Name: name, Size: new(resource.MustParse("3Gi"))})
}

func (m *machine) growEverything() {
	m.spec.DomainMemory, m.spec.Volume.VolumeSize = 128, new(resource.MustParse("40Gi"))
	m.spec.Disks[0].Size = new(resource.MustParse("2Gi"))
	m.addDisk("logs")
}

func gibibytesOf(t *testing.T, host *fake.Host, names ...string) (sizes []uint64) {
	t.Helper()
	for _, name := range names {
		volume, err := host.Volume(ctx, fake.Lab, name)
		check.NoError(t, err)
		sizes = append(sizes, volume.Capacity>>30)
	}
	return sizes
}

func TestEditsAreAppliedAfterAnyFault(t *testing.T) {
	everyFault(t, 20, func(t *testing.T, f *fault) {
		host, m := resizable(t)
		m.growEverything()
		_ = m.applyEdits(host, f)
		check.NoError(t, m.applyEdits(host, nil))
		o := m.observe(t, host)
		next, err := host.NextSize(ctx, m.uid)
		check.NoError(t, err)
		check.Equal(t, []int64{o.MemoryMiB, next.MemoryMiB, int64(len(o.Disks))}, []int64{64, 128, 3})
		check.Equal(t, gibibytesOf(t, host, "a", "a_disk-data", "a_disk-logs"), []uint64{40, 2, 3})
		check.Equal(t, len(o.SpecSums.Edited(drift.SumsOf(m.spec))), 0)
		check.Equal(t, len(host.Inventory()), len(oneVM)+1)
	})
}

func TestDeleteCleansUpAfterAnyFaultInAnEdit(t *testing.T) {
	everyFault(t, 10, func(t *testing.T, f *fault) {
		host, m := resizable(t)
		host.AddPool("other", "dir")
		m.addDisk("logs")
		m.spec.Disks[1].PoolName = "other"
		_ = m.applyEdits(host, f)
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), emptyHost)
	})
}

func TestAnEditNeverLosesOrTakesData(t *testing.T) {
	host, m := resizable(t)
	m.spec.Volume.VolumeSize, m.spec.Disks = new(resource.MustParse("1Gi")), nil
	check.ErrorSays(t, m.applyEdits(host, nil), "never shrinks")
	check.Equal(t, gibibytesOf(t, host, "a", "a_disk-data"), []uint64{16, 1})

	check.NoError(t, addVolume(host, "a_disk-theirs", ""))
	m.addDisk("theirs")
	check.ErrorSays(t, m.applyEdits(host, nil), "was not made for this Machine")
	check.Equal(t, len(m.observe(t, host).Disks), 2)
	check.NoError(t, m.on(host, nil).Destroy(ctx))
	check.Equal(t, gibibytesOf(t, host, "a_disk-theirs"), []uint64{0})
}

func TestASizeThatWasSetWithVirshStaysUntilItsFieldIsEdited(t *testing.T) {
	host, m := resizable(t)
	check.NoError(t, host.SetNextSize(ctx, m.uid, hypervisor.Size{MemoryMiB: 512, VCPUs: 1}))
	m.spec.DomainVcpu = 2
	check.NoError(t, m.applyEdits(host, nil))
	next, err := host.NextSize(ctx, m.uid)
	check.NoError(t, err)
	check.Equal(t, next, hypervisor.Size{MemoryMiB: 512, VCPUs: 2})
}
