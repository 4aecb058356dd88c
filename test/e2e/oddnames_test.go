package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestOddNamesOfOtherFilesHaveNoEffect(t *testing.T) {
	w := newWorld(t)
	ours, elsewhere := w.addPool("ours"), filepath.Join(w.host.Dir, "elsewhere")
	names := []string{
		"caf\xe9.img", "caf\xe8.img", "bell\a", "escape\x1b[0m", "line\nbreak", "return\r",
		"delete\x7f", "not\uffffa character", "half\xed\xa0\x80", "<&>'\"",
	}
	for _, poolDir := range []string{ours, w.addPool("th\u00e9irs\t\r\u0085")} {
		for i, name := range names {
			check.NoError(t, os.WriteFile(filepath.Join(poolDir, name), []byte("theirs"), 0o644))
			w.shell(`qemu-img create -q -f qcow2 -F raw -b "$1/$2" "$1/$3"`, poolDir, name, fmt.Sprint("overlay", i))
		}
	}
	w.virsh("pool-refresh", "th\u00e9irs\t\r\u0085")
	before := filesIn(t, ours)
	w.Create("imported", w.inPool("ours", w.ServeImage(w.packed("halt.qcow2", "cat")).Image))
	for _, name := range []string{"plain", "used"} {
		w.Create(name, w.onBase("ours", filepath.Join(w.host.PoolDir(), rig.HaltImage)))
	}
	w.AwaitSome(3, scene.Made)

	// This chain leads to one of our disks through a Latin-1 name outside any pool, beside one that differs in one byte.
	w.shell(`mkdir "$1"; cd "$1"; qemu-img create -q -f qcow2 "$4" 1M; qemu-img create -q -f qcow2 "$5" 1M
		qemu-img create -q -u -f qcow2 -F qcow2 -b "$2/used" "$3" 1M; qemu-img create -q -u -f qcow2 -F qcow2 -b "$1/$3" "$2/top" 1M`,
		elsewhere, ours, "caf\xe9", "caf\xe8", "caf\xea")
	w.AfterMachines(func() { check.NoError(t, os.RemoveAll(elsewhere)) })
	w.DeleteAll()
	w.AwaitEvent("used", `Volume "used" in pool "ours" is kept`)
	check.Contains(t, w.prune(0, "images", "--uri", w.host.URI()), "removed")
	check.Equal(t, filesIn(t, ours), slices.Sorted(slices.Values(append(before, "top", "used"))))
}
