package libvirt

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// A volume is normally root's alone, and libvirt hands it to QEMU's user when the guest starts. On NFS with
// root_squash it cannot: root is nobody there. Nor can the volume belong to QEMU's user from the start, since
// libvirtd could then not read or upload it. So there it stays nobody's, and is shared with QEMU's group.
const (
	privateMode = "0600"
	sharedMode  = "0660"
)

// nobody is the user and the group that an NFS server maps root to by default.
const nobody = 65534

type owner struct{ user, group uint64 }

// poolDirectory is what a pool's XML says of its directory. For a running pool, that is how libvirt found it
// at the last refresh, whatever the pool was defined with.
type poolDirectory struct {
	owner
	mode uint64
	// mounted is whether libvirt mounts it from a server. It then creates files with the group that we ask for.
	mounted bool
}

// permissions holds what decides a new volume's group, so that a create needs no further call.
type permissions struct {
	// directories has a poolDirectory for the name of each pool that has been read.
	directories sync.Map
	qemu        atomic.Pointer[owner]
}

func directoryOf(def *libvirtxml.StoragePool) (dir poolDirectory) {
	if def.Target == nil || def.Target.Permissions == nil || def.Type == "logical" {
		return dir
	}
	// What libvirt leaves out counts as root's.
	dir.user, _ = strconv.ParseUint(def.Target.Permissions.Owner, 10, 32)
	dir.group, _ = strconv.ParseUint(def.Target.Permissions.Group, 10, 32)
	dir.mode, _ = strconv.ParseUint(def.Target.Permissions.Mode, 8, 32)
	dir.mounted = def.Type == "netfs"
	return dir
}

// maySquashRoot is false if libvirtd could create no file there as nobody. libvirt does not say whether a
// directory is on NFS, let alone how it is exported.
func (d poolDirectory) maySquashRoot() bool {
	if d.mounted {
		return d.user != 0 || d.mode&0o022 != 0
	}
	return d.group != 0 && (d.user != 0 || d.mode&0o002 != 0)
}

// sharesWith reports whether new volumes get QEMU's group. A directory that may as well be local must have
// been given that group by its administrator.
func (d poolDirectory) sharesWith(qemu owner) bool {
	return d.maySquashRoot() && qemu.user != 0 && qemu.group != 0 &&
		(d.mounted || (d.group == qemu.group && d.user != qemu.user))
}

// qemuOwner returns root if the host does not say whom QEMU runs as.
func (c *connection) qemuOwner() (owner, error) {
	if known := c.permissions.qemu.Load(); known != nil {
		return *known, nil
	}
	text, err := c.conn.GetCapabilities()
	if err != nil {
		return owner{}, err
	}
	var caps libvirtxml.Caps
	if err := caps.Unmarshal(text); err != nil {
		return owner{}, fmt.Errorf("read the host's capabilities: %w", err)
	}
	var qemu owner
	for _, model := range caps.Host.SecModel {
		if model.Name == "dac" && len(model.Labels) > 0 {
			_, _ = fmt.Sscanf(model.Labels[0].Value, "+%d:+%d", &qemu.user, &qemu.group)
		}
	}
	c.permissions.qemu.Store(&qemu)
	return qemu, nil
}

// squashedRoot returns who libvirtd is likely to be on a server that squashes root.
func (d poolDirectory) squashedRoot() owner {
	if d.user == 0 {
		return owner{nobody, nobody}
	}
	return d.owner
}

// volumePermissions returns the permissions to try for a new volume, in order. libvirt gives a raw volume to
// root unless it is told another owner, and a server that squashes root refuses that.
func (d poolDirectory) volumePermissions(qemu owner) []libvirtxml.StorageVolumeTargetPermissions {
	id := func(n uint64) string { return strconv.FormatUint(n, 10) }
	squashed := d.squashedRoot()
	choices := []libvirtxml.StorageVolumeTargetPermissions{{Mode: privateMode}}
	if d.sharesWith(qemu) {
		choices = []libvirtxml.StorageVolumeTargetPermissions{
			{Mode: sharedMode, Group: id(qemu.group)},
			{Mode: sharedMode, Group: id(qemu.group), Owner: id(squashed.user)},
		}
	}
	if d.maySquashRoot() {
		// A server that maps every user to one refuses QEMU's group, and QEMU needs none there.
		choices = append(choices, libvirtxml.StorageVolumeTargetPermissions{
			Mode: privateMode, Group: id(squashed.group), Owner: id(squashed.user),
		})
	}
	return choices
}

func (c *connection) volumePermissions(
	name string, pool *lv.StoragePool,
) ([]libvirtxml.StorageVolumeTargetPermissions, error) {
	if _, known := c.permissions.directories.Load(name); !known {
		if _, err := c.describePool(pool); err != nil {
			return nil, err
		}
	}
	stored, _ := c.permissions.directories.Load(name)
	dir, _ := stored.(poolDirectory)
	if !dir.maySquashRoot() {
		return dir.volumePermissions(owner{}), nil
	}
	qemu, err := c.qemuOwner()
	return dir.volumePermissions(qemu), err
}

// createWithPermissions gives create a volume's XML, with the first permissions that its pool accepts.
// libvirt removes a file whose owner it could not set.
func (c *connection) createWithPermissions(
	ctx context.Context, pool *lv.StoragePool, spec hypervisor.VolumeSpec, create func(string) error,
) error {
	attempt := func(permissions libvirtxml.StorageVolumeTargetPermissions) error {
		def := volumeXML(spec)
		def.Target.Permissions = &permissions
		text, err := def.Marshal()
		if err != nil {
			return err
		}
		if err := fence.Recheck(ctx); err != nil {
			return err
		}
		return create(text)
	}
	choices, err := c.volumePermissions(spec.Pool, pool)
	if err != nil {
		return err
	}
	for _, permissions := range choices {
		err = attempt(permissions)
		if err == nil || !strings.Contains(err.Error(), "Operation not permitted") {
			break
		}
	}
	return err
}
