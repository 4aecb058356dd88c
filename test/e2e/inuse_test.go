package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// defineOn defines a stopped, unmanaged domain with one qcow2 disk.
func (w *world) defineOn(name, file string) {
	w.T.Helper()
	check.NoError(w.T, w.host.Define(w.Ctx, "define", &libvirtxml.Domain{
		Type: "qemu", Name: name, Memory: &libvirtxml.DomainMemory{Unit: "MiB", Value: 16},
		OS: &libvirtxml.DomainOS{Type: &libvirtxml.DomainOSType{Type: "hvm"}},
		Devices: &libvirtxml.DomainDeviceList{Disks: []libvirtxml.DomainDisk{{
			Driver: &libvirtxml.DomainDiskDriver{Type: "qcow2"},
			Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: file}},
			Target: &libvirtxml.DomainDiskTarget{Dev: "vda", Bus: "virtio"},
		}}},
	}))
}

func TestADiskThatAnythingRestsOnIsKept(t *testing.T) {
	m := newMigrations(t)
	outside := filepath.Join(m.a.host.Dir, "outside")
	// Each script makes the file $2 rest on the Machine's disk $1, behind libvirt's back.
	const overlay = `qemu-img create -q -u -f qcow2 -F qcow2 -b `
	users := []struct {
		name, script, file string
		on                 *world
	}{
		{"overlay", overlay + `"$1" "$2" 1M`, filepath.Join(m.poolDir, "their-overlay"), m.a},
		{"relative", overlay + `relative "$2" 1M`, filepath.Join(m.poolDir, "their-relative"), m.a},
		{"deep", overlay + `"$1" "$2.0" 1M; ` + overlay + `"$2.0" "$2" 1M`, filepath.Join(outside, "their-deep"), m.a},
		{"linked-file", `ln -s "$1" "$2"`, filepath.Join(outside, "their-link"), m.a},
		{"linked-dir", `ln -s "${1%/*}" "${2%/*}"`, filepath.Join(outside, "pool", "linked-dir"), m.a},
		{"other-host", overlay + `"$1" "$2" 1M`, filepath.Join(m.b.host.PoolDir(), "their-local"), m.b},
		{"other-host-link", `ln -s "$1" "$2"`, filepath.Join(m.b.host.PoolDir(), "their-link"), m.b},
		{"no-domain", overlay + `"$1" "$2" 1M`, filepath.Join(m.poolDir, "their-template"), nil},
	}
	names := []string{"unused", "attached"}
	for _, u := range users {
		names = append(names, u.name)
	}
	m.create(names...)
	// These guests write nothing, so disks from the same clock tick would count as one file.
	for i, name := range names {
		check.NoError(t, os.Chtimes(filepath.Join(m.poolDir, name), time.Time{}, time.Unix(int64(i+1), 0)))
	}
	check.NoError(t, os.Mkdir(outside, 0o755))
	for _, u := range users {
		m.a.shell(u.script, filepath.Join(m.poolDir, u.name), u.file)
		if u.on != nil {
			u.on.defineOn("user-of-"+u.name, u.file)
		}
	}
	// Another Machine's running guest gets this one at its next start.
	m.a.virsh("attach-disk", "unused", filepath.Join(m.poolDir, "attached"), "vdz", "--config")
	m.Delete("attached")
	m.AwaitEvent("attached", `Warning LeftBehind x1: Volume "attached" in pool "shared" is kept, because domain "unused" uses it`)

	m.DeleteAll()
	want := []string{rig.HaltImage, "attached", "their-overlay", "their-relative", "their-template"}
	for _, u := range users {
		want = append(want, u.name)
		m.AwaitEvent(u.name, fmt.Sprintf(`Warning LeftBehind x1: Volume %q in pool "shared" is kept, because`, u.name))
	}
	check.Equal(t, filesIn(t, m.poolDir), slices.Sorted(slices.Values(want)))
	check.Contains(t, m.Events("other-host"), `domain "user-of-other-host" on host b`)
	check.Lacks(t, m.Events("unused"), "LeftBehind")
	check.Equal(t, strings.Fields(m.a.virsh("pool-list", "--all", "--name")), []string{rig.Lab, sharedPool})
}

func TestADeleteWaitsForAnUnmountedPool(t *testing.T) {
	w := newWorld(t)
	disk, mountPoint := filepath.Join(w.host.Dir, "disk"), filepath.Join(w.host.Dir, "mounted")
	const mount = `mount --bind "$1" "$2"`
	w.shell(`mkdir "$1" "$2"; `+mount, disk, mountPoint)
	check.NoError(t, w.host.AddPool(w.Ctx, "mounted", mountPoint))
	spec := w.halt()
	spec.Volume = &v1beta1.Volume{PoolName: "mounted", BaseVolumeID: filepath.Join(w.host.PoolDir(), rig.HaltImage)}
	w.Create("a", spec)
	w.Create("b", spec)
	w.AwaitSome(2, scene.Made)

	w.shell(`umount -l "$1"; touch "$1/NOT_MOUNTED"`, mountPoint)
	w.BeginDelete("a")
	w.Await("a", scene.Says(v1beta1.InstanceDeleted, problem.PoolUnavailable, "looks unmounted"))
	w.shell(mount, disk, mountPoint)
	w.Delete("a")
	check.Equal(t, filesIn(t, disk), []string{"b", "b_console"})

	w.virsh("pool-destroy mounted; pool-undefine mounted")
	w.Delete("b")
	w.AwaitEvent("b",
		`Warning LeftBehind x1: The host no longer has storage pool "mounted", so the files of the volumes "b", "b_console" stay`)
	check.NoError(t, w.host.AddPool(w.Ctx, "renamed", mountPoint))
	check.Contains(t, w.prune(0, "orphans", "b"), "Leftovers", "removed")
	check.Equal(t, filesIn(t, disk), nil)
	w.virsh("pool-destroy renamed; pool-undefine renamed")
}

func TestADeleteNeverAdopts(t *testing.T) {
	w := newWorld(t)
	master := rig.ClusterID + "-master-0"
	invalid := w.halt()
	invalid.DomainMemory = -1
	for i, name := range []string{"precious", master} {
		uuid := w.addUnmanagedVM(name, 11+i)
		w.AfterMachines(func() {
			w.virsh(fmt.Sprintf(
				`destroy %[1]s; undefine %[1]s --remove-all-storage; net-update lab delete ip-dhcp-host "<host name='%[1]s'/>" --live`, name))
		})
		before := w.virsh("dumpxml", name)
		m := rig.Machine(w.Namespace, name, invalid)
		if name != master {
			m.Annotations = map[string]string{v1beta1.AdoptAnnotation: uuid}
		}
		w.Add(m)
		w.Await(name, scene.InPhase(machinev1.PhaseFailed))
		w.Delete(name)
		check.Equal(t, w.virsh("dumpxml", name), before)
		w.AwaitEvent(name, "Warning LeftBehind")
	}
}

func TestAnotherNamespacesVolumeIsRefused(t *testing.T) {
	prod := newWorld(t)
	prod.Secret("ign", ignitionConfig)
	spec := prod.halt()
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	prod.Create("prod", spec)
	prod.Await("prod", scene.Made)
	alias := filepath.Join(lab.Dir, "alias")
	prod.shell(`ln -s "$1" "$2"`, lab.PoolDir(), alias)
	check.NoError(t, lab.AddPool(prod.Ctx, "alias", alias))

	w := &world{scene.New(t, cluster), lab}
	w.Start()
	for i, id := range []string{
		"prod.ignition", filepath.Join(lab.PoolDir(), "prod.ignition"), filepath.Join(alias, "prod.ignition"), "prod", "prod_console",
	} {
		byKey, byBase := w.halt(), w.halt()
		byKey.IgnKey, byBase.Volume.BaseVolumeID = id, id
		w.Create(fmt.Sprint("key-", i), byKey)
		w.Create(fmt.Sprint("base-", i), byBase)
		w.Await(fmt.Sprint("key-", i), scene.Waits(problem.IgnKeyUnavailable, "another namespace"))
		w.Await(fmt.Sprint("base-", i), scene.Waits(problem.BaseUnavailable, "another namespace"))
	}
	w.DeleteAll()
	w.virsh("pool-destroy alias; pool-undefine alias")

	// Its own namespace may read it.
	sibling := prod.halt()
	sibling.IgnKey = "prod.ignition"
	prod.Create("sibling", sibling)
	prod.Await("sibling", scene.Made)
	prod.Delete("sibling")
}
