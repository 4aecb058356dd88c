package libvirt

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyVolumesThatRootMayNotOwnAreShared(t *testing.T) {
	qemu := owner{user: 107, group: 107}
	for name, c := range map[string]struct {
		dir  poolDirectory
		want bool
	}{
		"the default pool":                   {poolDirectory{mode: 0o711}, false},
		"a local directory of QEMU's":        {poolDirectory{owner: qemu, mode: 0o770}, false},
		"a user's directory":                 {poolDirectory{owner: owner{1000, 1000}, mode: 0o755}, false},
		"root's, with QEMU's group":          {poolDirectory{owner: owner{0, 107}, mode: 0o770}, false},
		"a directory on NFS, as documented":  {poolDirectory{owner: owner{nobody, 107}, mode: 0o2770}, true},
		"a netfs pool, as documented":        {poolDirectory{owner: owner{nobody, 107}, mode: 0o2770, mounted: true}, true},
		"a netfs pool that all may write to": {poolDirectory{mode: 0o777, mounted: true}, true},
		"a netfs pool with no_root_squash":   {poolDirectory{mode: 0o755, mounted: true}, false},
	} {
		check.True(t, c.dir.sharesWith(qemu) == c.want, "%s: shared is not %t", name, c.want)
		check.True(t, !c.dir.sharesWith(owner{}), "%s is shared with a QEMU that runs as root", name)
	}
}

func TestAVolumeGoesToAnotherUserOnlyAfterRootWasRefused(t *testing.T) {
	qemu := owner{user: 107, group: 107}
	tried := func(dir poolDirectory) (list []string) {
		for _, p := range dir.volumePermissions(qemu) {
			list = append(list, p.Mode+" "+p.Owner+":"+p.Group)
		}
		return list
	}
	check.Equal(t, tried(poolDirectory{mode: 0o711}), []string{"0600 :"})
	check.Equal(t, tried(poolDirectory{owner: owner{1000, 1000}, mode: 0o755}), []string{"0600 :", "0600 1000:1000"})
	check.Equal(t, tried(poolDirectory{mode: 0o777, mounted: true}),
		[]string{"0660 :107", "0660 65534:107", "0600 65534:65534"})
	check.Equal(t, tried(poolDirectory{owner: owner{36, 36}, mode: 0o755, mounted: true}),
		[]string{"0660 :107", "0660 36:107", "0600 36:36"})
}
