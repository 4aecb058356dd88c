package e2e

import (
	"fmt"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestWhatLibvirtWouldAlwaysRefuse(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.Grant(rig.HostsRole)
	w.Start()
	w.AddHost("lab", lab.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.CPUOvercommitPercent = 100000 })
	for name, tc := range map[string]struct {
		machineType string
		cpus        int64
		cause       string
	}{
		"pc":    {"", 256, `the machine type "pc" allows at most 255 virtual CPUs`},
		"q35":   {"q35", 4096, "virtual CPUs"},
		"isapc": {"isapc", 1, `the machine type "isapc" has no PCI bus`},
	} {
		spec := w.halt()
		spec.MachineType, spec.DomainVcpu = tc.machineType, tc.cpus
		w.Create(name, spec)
		w.Await(name, scene.Waits(problem.HostUnsuitable, tc.cause))
		check.Contains(t, w.plugin(1, string(rig.Encode(spec).Value.Raw), "check", "-f", "-"), "FAILED   host", tc.cause)
	}
	placed := rig.AnyHost(rig.HaltImage)
	placed.DomainVcpu = 256
	w.Create("placed", placed)
	w.Await("placed", scene.Waits(problem.NoHostFits, `1 where the machine type "pc" allows at most 255`))
}

func TestLikelyMistakesReachTheMachine(t *testing.T) {
	w := newWorld(t)
	w.pruneAtTheEnd()
	image := w.ServeImage(w.packed("halt.qcow2", "cat")).Image
	spec := fmt.Sprintf(`kind: LibvirtMachineProviderConfig
uri: %s
domainMemory: "16"
domainVcpu: "2"
volume: {poolName: lab, volumeSize: 20, image: {url: "%s", sha256: "%s"}}
disks: [{name: a, size: 20}, {name: b, size: 500m}]
networkInterfaceName: lab
networkInterfaceAddress: 192.168.126.80/24
`, w.host.URI(), image.URL, image.SHA256)
	want := []string{
		"domainMemory is in MiB", "volume.volumeSize is in bytes", "disks[0].size is in bytes", "disks[1].size is in bytes",
		`volume.image.url has "latest" in it`, "networkInterfaceAddress is read as the whole subnet 192.168.126.0/24",
	}
	check.Contains(t, w.plugin(0, spec, "check", "--offline", "-f", "-"), want...)
	w.CreateFromYAML("a", spec)
	status := rig.Status(w.Await("a", scene.Made))
	check.Contains(t, strings.Join(status.Warnings, "\n"), want...)
	w.AwaitEvent("a", "SpecWarning")
	check.Equal(t, status.Resources.Reservations[0].IP, "192.168.126.51")
	check.Contains(t, w.virsh("dumpxml", "a"), ">16384</memory>", ">2</vcpu>")
}

func TestCheckSaysWhatApplyRejects(t *testing.T) {
	w := newIdleWorld(t, lab)
	set := rig.MachineSet(w.Namespace, "workers", 1, w.halt())
	set.TypeMeta = metav1.TypeMeta{APIVersion: machinev1.GroupVersion.String(), Kind: "MachineSet"}
	encoded, err := yaml.Marshal(set)
	check.NoError(t, err)
	good := string(encoded) + "---\napiVersion: " + v1beta1.GroupVersion.String() +
		"\nkind: LibvirtHost\nmetadata: {name: h}\nspec: {uri: 'qemu:///system'}\n"
	apply := func(manifest string) error {
		_, err := w.Cluster.Kubectl(w.Ctx, manifest, "-n", w.Namespace, "apply", "--dry-run=server", "-f", "-")
		return err
	}
	check.NoError(t, apply(good))
	for _, tc := range []struct {
		from, to string
		code     int
	}{
		{"\n  replicas: 1", "\n  replicas: \"1\"", 1},
		{"\n  name: workers", "", 1},
		{"spec: {uri", "spec: {reservedMemory: 2GB, uri", 1},
		// The cluster may have a newer CRD, with fields that the plugin does not know.
		{"\n  replicas: 1", "\n  replica: 1", 0},
	} {
		bad := strings.Replace(good, tc.from, tc.to, 1)
		check.Contains(t, w.plugin(tc.code, bad, "check", "--offline", "-f", "-"), "kubectl apply will reject it")
		check.True(t, apply(bad) != nil, "kubectl accepts %q", tc.to)
	}
}
