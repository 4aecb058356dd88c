package e2e

import (
	"encoding/json"
	"runtime"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// manifestOf returns a file with a MachineSet and other objects.
func (w *world) manifestOf(replicas int32, spec *v1beta1.LibvirtMachineProviderConfig, others ...client.Object) string {
	w.T.Helper()
	var text []byte
	for _, obj := range append(others, rig.MachineSet(w.Namespace, "workers", replicas, spec)) {
		kind, err := w.Cluster.Client.GroupVersionKindFor(obj)
		check.NoError(w.T, err)
		obj.GetObjectKind().SetGroupVersionKind(kind)
		document, err := json.Marshal(obj)
		check.NoError(w.T, err)
		text = append(text, document...)
	}
	return string(text)
}

// check runs the plugin's check, and returns its output with one space between the columns.
func (w *world) check(code int, manifest string, args ...string) string {
	w.T.Helper()
	return singleSpaced(w.plugin(code, manifest, append([]string{"check", "-f", "-"}, args...)...))
}

func TestCheckFindsWhatTheManagerWould(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.AddHost("a", lab.URI(), func(h *v1beta1.LibvirtHost) {
		h.Spec.CPUOvercommitPercent = 100
		h.Spec.MaxMachines = new(int32(1))
	})
	with := func(change func(*v1beta1.LibvirtMachineProviderConfig)) *v1beta1.LibvirtMachineProviderConfig {
		spec := rig.AnyHost(rig.HaltImage)
		spec.DomainMemory = 128
		change(spec)
		return spec
	}
	plain := with(func(*v1beta1.LibvirtMachineProviderConfig) {})
	clean := w.check(0, w.manifestOf(1, plain))
	check.Contains(t, clean, "ok placement", "ok domain", "the security driver is none")
	check.Contains(t, clean, "warning kvm")
	const noManager = "not checked manager no manager has been seen"
	check.Contains(t, clean, noManager)
	check.Lacks(t, strings.Replace(scene.WithoutKVMWarning(clean), noManager, "", 1), "warning", "not checked")
	check.Contains(t, w.check(0, w.manifestOf(1, plain), "--offline"), "not checked host")

	server := w.ServeImage(w.packed("halt.qcow2", "gzip"))
	from := func(url string) string {
		return w.manifestOf(1, with(func(s *v1beta1.LibvirtMachineProviderConfig) {
			s.Volume = &v1beta1.Volume{PoolName: rig.Lab, Image: &v1beta1.Image{URL: url, SHA256: server.Image.SHA256}}
		}))
	}
	check.Contains(t, w.check(0, from(server.URL+"/file")), "ok image", "not checked checksum")
	missing := w.check(1, from(server.URL+"/none?token=t0ps3cr3t"))
	check.Contains(t, missing, "FAILED image", "404")
	check.Lacks(t, missing, "t0ps3cr3t")
	server.Close()
	check.Contains(t, w.check(0, from(server.URL+"/file")), "not checked image")

	w.shell("ip link add name br7 type bridge")
	w.AfterMachines(func() { w.shell("ip link del br7") })
	on := func(nic v1beta1.NetworkInterface) string {
		return w.manifestOf(1, with(func(s *v1beta1.LibvirtMachineProviderConfig) {
			s.NetworkInterfaceName, s.NetworkInterfaceAddress, s.NetworkInterfaces = "", "", []v1beta1.NetworkInterface{nic}
			s.CloudInit = &v1beta1.CloudInit{}
		}))
	}
	check.Contains(t, w.check(0, on(v1beta1.NetworkInterface{Bridge: "br7"})), "ok bridge")
	check.Contains(t, w.check(1, on(v1beta1.NetworkInterface{Bridge: "br8"})), `FAILED bridge the host has no network interface "br8"`)
	check.Contains(t, w.check(1, on(v1beta1.NetworkInterface{Direct: "eno9"})), `FAILED direct the host has no network interface "eno9"`)
	check.Contains(t, w.check(1, on(v1beta1.NetworkInterface{Bridge: "br7", AddressesFromPools: scene.FromPool})),
		"FAILED ipam the cluster has no kind InClusterIPPool")

	large := with(func(s *v1beta1.LibvirtMachineProviderConfig) { s.DomainVcpu = int64(runtime.NumCPU()) + 62 })
	check.Contains(t, w.check(1, w.manifestOf(1, large)), "FAILED placement 0 of 1 can be placed", "1 short of CPU")
	large.HostSelector, large.URI = nil, lab.URI()
	check.Contains(t, w.check(0, w.manifestOf(1, large)), "warning host domainVcpu is")
	check.Contains(t, w.check(1, w.manifestOf(3, plain)), "FAILED placement 1 of 3 can be placed", "1 at maxMachines")

	other := rig.LibvirtHost(w.Namespace, "b", newHost(t, rig.HostOptions{}).URI())
	few := with(func(s *v1beta1.LibvirtMachineProviderConfig) { s.NetworkInterfaceAddress = "192.168.126.8/30" })
	check.Contains(t, w.check(0, w.manifestOf(4, few, other)), "ok placement",
		"warning network guests on a and on b cannot reach each other", "behind NAT")
	// The manager keeps a namespace's addresses unique, even where each host has a network of its own.
	check.Contains(t, w.check(1, w.manifestOf(5, few, other)), "FAILED placement 4 of 5", "FAILED addresses 4 of 5 are free")
}

func TestUserDataThatWouldNeverJoinGetsAWarning(t *testing.T) {
	w := newWorld(t)
	for name, tc := range map[string]struct {
		ignition   bool
		data, want string
	}{
		"butane":      {true, "variant: fcos\nversion: 1.5.0\n", "Butane"},
		"swapped":     {false, `{"ignition":{"version":"3.4.0"}}`, "Ignition"},
		"placeholder": {false, "#cloud-config\nruncmd:\n  - echo '{{ .ProviderID }} hunter2'\n", "templateUserData"},
		"unfilled":    {false, "#!/bin/sh\nkubeadm join api:6443 --token TOKEN --discovery-token-ca-cert-hash sha256:HASH # hunter2\n", "TOKEN"},
	} {
		spec := w.halt()
		spec.DomainMemory = 128
		if tc.ignition {
			spec.Ignition = &v1beta1.Ignition{UserDataSecret: name}
		} else {
			spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: name}
		}
		offline := w.check(0, w.manifestOf(1, spec, rig.UserData(w.Namespace, name, tc.data)), "--offline")
		w.Secret(name, tc.data)
		for _, out := range []string{offline, w.check(0, w.manifestOf(1, spec))} {
			check.Contains(t, out, "warning secret", tc.want)
			check.Lacks(t, out, "ok secret", "hunter2")
		}

		w.Create(name, spec)
		warnings := strings.Join(rig.Status(w.Await(name, scene.Made)).Warnings, "\n")
		check.Contains(t, warnings, tc.want)
		w.AwaitEvent(name, "Warning SpecWarning")
		check.Lacks(t, warnings+w.Events(name)+w.Manager.Log(), "hunter2")
	}

	// The warnings outlive the manager that found them.
	w.Manager.Kill()
	w.Start()
	w.virsh("destroy", "butane")
	check.Contains(t, strings.Join(rig.Status(w.Await("butane", scene.InState(hypervisor.StateShutoff))).Warnings, "\n"), "Butane")
	check.Contains(t, w.plugin(1, "", "explain", "butane"), "Warnings:", "Butane")
}
