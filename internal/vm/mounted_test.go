package vm

import (
	"context"
	"errors"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestADeleteWaitsWhateverTheMountPointHolds(t *testing.T) {
	for name, litter := range map[string]func(*testing.T, *fake.Host){
		"nothing":                  func(*testing.T, *fake.Host) {},
		"a note":                   func(t *testing.T, host *fake.Host) { check.NoError(t, addVolume(host, "NOT_MOUNTED", "")) },
		"a copy of the base image": func(t *testing.T, host *fake.Host) { check.NoError(t, addVolume(host, fake.BaseImage, "")) },
		"a log from a failed start": func(t *testing.T, host *fake.Host) {
			check.NoError(t,
				host.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: fake.Lab, Name: "a_console", Format: hypervisor.Raw}))
		},
	} {
		for _, undefined := range []bool{false, true} {
			t.Run(name, func(t *testing.T) {
				host, m := fake.New(), newMachine("a")
				check.NoError(t, m.create(host, nil))
				if undefined {
					check.NoError(t, host.Act(ctx, m.uid, hypervisor.Undefine))
				}
				dir := host.Mount("/pools/lab", nil)
				check.NoError(t, host.RefreshPool(ctx, fake.Lab))
				litter(t, host)
				err := m.on(host, nil).Destroy(ctx)
				check.Equal(t, problem.ReasonOf(err), problem.PoolUnavailable)
				check.ErrorSays(t, err, "looks unmounted", "mount its directory")

				host.Mount("/pools/lab", dir)
				check.NoError(t, m.on(host, nil).Destroy(ctx))
				check.Equal(t, host.Inventory(), emptyHost)
			})
		}
	}
}

func TestADeleteEndsIfTheDisksWereRemovedByHand(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	check.NoError(t, m.create(host, nil))
	// As virsh undefine --remove-all-storage does for a guest with cloud-init, this leaves only the console log.
	check.NoError(t, host.Act(ctx, m.uid, hypervisor.Undefine))
	for _, name := range []string{"a", "a_disk-data", "a.ignition"} {
		check.NoError(t, host.DeleteVolume(ctx, fake.Lab, name))
	}
	check.NoError(t, m.on(host, nil).Destroy(ctx))
	check.Equal(t, host.Inventory(), emptyHost)
}

// The first release made no lock, and a second pool has no base image, that would show it to be mounted.
func TestAnUnfinishedCreateWithASecondPoolGoesOnWithoutItsLock(t *testing.T) {
	for n := int64(1); ; n++ {
		host, m := fake.New(), newMachine("a")
		host.AddPool("data", "dir")
		m.spec.Disks[0].PoolName = "data"
		crash := &fault{n: n, crash: true}
		if err := m.create(host, crash); !crash.struck() {
			check.NoError(t, err)
			return
		}
		check.NoError(t, ignoreNotFound(host.DeleteVolume(ctx, "data", "a_mapi-lock")))
		check.NoError(t, m.create(host, nil))
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), emptyHost)
	}
}

func TestAKeptVolumeIsRecordedBeforeTheMachineForgetsIt(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	check.NoError(t, m.create(host, nil))
	_, err := addDomain(host, "theirs", theirMAC, "a_disk-data")
	check.NoError(t, err)

	v, refused := m.on(host, nil), errors.New("the API server is down")
	v.RecordLeftovers = func(context.Context, ownership.Leftovers) error { return refused }
	check.ErrorIs(t, v.Destroy(ctx), refused)

	var recorded ownership.Leftovers
	v = m.on(host, nil)
	v.RecordLeftovers = func(_ context.Context, left ownership.Leftovers) error {
		recorded = left
		return nil
	}
	check.NoError(t, v.Destroy(ctx))
	check.Equal(t, recorded.Volumes, []v1beta1.VolumeReference{{Pool: fake.Lab, Name: "a_disk-data"}})
	check.Contains(t, recorded.Cause, `domain "theirs" uses it`)
}
