package image

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestABaseThatWasOverwrittenIsReadAgain(t *testing.T) {
	located := func(name, content string) Located {
		host := fake.New()
		spec := hypervisor.VolumeSpec{Pool: fake.Lab, Name: "base", Format: hypervisor.Raw, Capacity: uint64(len(content))}
		check.NoError(t, host.CreateVolume(ctx, spec))
		check.NoError(t, host.Upload(ctx, fake.Lab, "base", 0, []byte(content)))
		volume := hypervisor.Volume{Pool: fake.Lab, Name: "base", Path: "/base", Length: spec.Capacity, Stat: "4 1 1"}
		return Located{Volume: volume, Host: name, Client: host}
	}
	bases := NewBases()
	areEqual := func(one, other Located) bool {
		are, err := bases.AreEqual(ctx, one, other)
		check.NoError(t, err)
		return are
	}
	one, same := located("a", "disk"), located("b", "disk")
	check.Equal(t, areEqual(one, same), true)
	check.Equal(t, areEqual(one, located("c", "else")), false)

	// As cp --preserve does, this keeps the length and the mtime.
	check.NoError(t, same.Client.Upload(ctx, fake.Lab, "base", 0, []byte("else")))
	same.Stat = "4 1 2"
	check.Equal(t, areEqual(one, same), false)
}
