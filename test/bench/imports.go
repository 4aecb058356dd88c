package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// importStage has three real hosts. It times imports by themselves, as the prefetches of a MachineSet without replicas.
type importStage struct {
	*stage
	hosts []*rig.Host
}

func benchImage(extension string) string {
	return rig.Path("bin", "guest", "bench-images", "disk"+extension)
}

func (b *bench) imports() {
	s := importStage{b.newStage("import", rig.ManagerOptions{}), []*rig.Host{b.host, b.startHost(), b.startHost()}}
	defer s.close()
	for i, host := range s.hosts {
		if i > 0 {
			defer host.Stop()
		}
		object := rig.LibvirtHost(s.namespace, fmt.Sprint("host-", i), host.URI())
		object.Labels = map[string]string{"first": fmt.Sprint(i == 0)}
		s.add(object)
	}
	s.kubectl("wait", "libvirthosts", "--all", "--for=condition=Ready")
	defer s.profileUntil("import", 5)()
	s.xz()
	s.compare("xz in one block", ".one.xz", "sha256sum beside xz -T0", 1.15,
		func() time.Duration { return s.unpackByHand("xz -T0", ".one.xz") })
	s.compare("gzip", ".gz", "sha256sum beside gzip", 1.2, func() time.Duration { return s.unpackByHand("gzip", ".gz") })
	s.compare("zstd", ".zst", "virsh vol-upload of the unpacked image", 1.2, s.uploadByHand)
	s.deleteHosts()
	b.largeImport()
}

func (s importStage) compare(packer, extension, baseName string, limit float64, byHand func() time.Duration) {
	server := rig.ServeImage(get(os.ReadFile(benchImage(extension))))
	defer server.Close()
	var ours, base []time.Duration
	inTurns(s.runs, func() {
		ours = append(ours, s.prefetch(server, s.hosts[:1], nil))
	}, func() { base = append(base, byHand()) })
	ratioRow("Importing 512 MiB, packed with "+packer, ours, base, baseName, limit)
}

func (s importStage) xz() {
	server := rig.ServeImage(get(os.ReadFile(benchImage(".xz"))))
	defer server.Close()
	var base, one, three, besideHung []time.Duration
	var downloads int32
	inTurns(s.runs, func() {
		one = append(one, s.prefetch(server, s.hosts[:1], nil))
	}, func() { base = append(base, s.unpackByHand("xz -T0", ".xz")) }, func() {
		before := server.Downloads.Load()
		three = append(three, s.prefetch(server, s.hosts, nil))
		downloads = max(downloads, server.Downloads.Load()-before)
	}, func() { besideHung = append(besideHung, s.prefetch(server, s.hosts[:2], s.hosts[2])) })
	const baseName = "sha256sum beside xz -T0"
	ratioRow("Importing 512 MiB, packed with xz in many blocks", one, base, baseName, 1.15)
	ratioRow("The same onto three hosts at once", three, base, baseName, 1.5)
	row("Downloads for those three", "1", downloads == 1, "%d", downloads)
	ratioRow("The same onto two, while the third hangs", besideHung, base, baseName, 1.5)
}

func imageFiles(host *rig.Host, pattern string) []string {
	return get(filepath.Glob(filepath.Join(host.PoolDir(), "mapi-image-"+pattern)))
}

// prefetch times an import until some hosts have the image. If hung is set, that host stops answering as its own import
// begins.
func (s importStage) prefetch(server *rig.ImageServer, hosts []*rig.Host, hung *rig.Host) time.Duration {
	spec := specFor("", "")
	spec.Volume.Image, spec.HostSelector = &server.Image, &metav1.LabelSelector{}
	if len(hosts) == 1 {
		spec.HostSelector.MatchLabels = map[string]string{"first": "true"}
	}
	set := rig.MachineSet(s.namespace, s.unique("workers"), 0, spec)
	set.Annotations = map[string]string{prefetch.Annotation: "true"}
	took := timed(func() {
		s.add(set)
		if hung != nil {
			s.await(func() bool { return len(imageFiles(hung, "*")) > 0 })
			try(hung.Hang(s.ctx))
		}
		for _, host := range hosts {
			s.await(func() bool {
				time.Sleep(10 * time.Millisecond)
				return len(imageFiles(host, server.Image.SHA256)) > 0
			})
		}
	})
	try(s.cluster.Client.Delete(s.ctx, set))
	if hung != nil {
		try(hung.Resume(s.ctx))
		s.kubectl("wait", "libvirthosts", "--all", "--for=condition=Ready")
	}
	s.await(func() bool {
		time.Sleep(100 * time.Millisecond)
		return s.metric("mapi_libvirt_image_imports_running") == 0
	})
	for _, host := range s.hosts {
		removeFiles(s.ctx, host, imageFiles(host, "*")...)
	}
	return took
}

// removeFiles also waits for the disk, so that one measurement's writes do not slow the next.
func removeFiles(ctx context.Context, host *rig.Host, files ...string) {
	for _, file := range files {
		try(os.Remove(file))
	}
	get(host.Virsh(ctx, "pool-refresh", rig.Lab))
	syscall.Sync()
}

func (s importStage) unpackByHand(packer, extension string) time.Duration {
	file := filepath.Join(s.host.PoolDir(), "by-hand")
	defer removeFiles(s.ctx, s.host, file)
	return timed(func() {
		get(rig.Output(s.ctx, "", "sh", "-ec", `sha256sum "$2" & $1 -dc "$2" >"$3"; wait $!`, "sh", packer, benchImage(extension), file))
	})
}

func (s importStage) uploadByHand() time.Duration {
	defer removeFiles(s.ctx, s.host, filepath.Join(s.host.PoolDir(), "by-hand"))
	return timed(func() {
		get(s.host.Virsh(s.ctx, "vol-create-as", rig.Lab, "by-hand", "0"))
		get(s.host.Virsh(s.ctx, "vol-upload", "--pool", rig.Lab, "by-hand", benchImage("")))
	})
}

// largeImport shows that an import's memory does not grow with its image.
func (b *bench) largeImport() {
	const size = 1 << 30
	s := b.newStage("imported", rig.ManagerOptions{})
	defer s.close()
	server := rig.ServeImage(bytes.Repeat([]byte("disk"), size/4))
	defer server.Close()
	spec := specFor(b.host.URI(), "")
	spec.Volume.Image = &server.Image

	var took []time.Duration
	for range b.runs {
		took = append(took, timed(func() {
			s.create(1, "m", spec)
			s.awaitCount(1, "m", scene.Made)
		}))
		s.down(1, "m")
		removeFiles(b.ctx, b.host, imageFiles(b.host, "*")...)
	}
	reportRow("A Machine from an image of 1 GiB", "%s, with peak memory of %.0f MiB", spread(took), s.peakMiB())
}
