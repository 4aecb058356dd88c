package e2e

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAnEditOfAMachineIsReportedUntilItIsUndone(t *testing.T) {
	w := newWorld(t)
	w.Create("edited", w.halt())
	w.Await("edited", scene.Is(v1beta1.InstanceUpToDate))
	// What the VM was created from must outlast the manager.
	w.Manager.Kill()
	w.Start()

	type spec = v1beta1.LibvirtMachineProviderConfig
	for field, edit := range map[string]func(*spec){
		"volume.baseVolumeID": func(s *spec) { s.Volume.BaseVolumeID = rig.GuestImage },
		"firmware":            func(s *spec) { s.Firmware = v1beta1.UEFI },
		"networkInterfaces":   func(s *spec) { s.NetworkInterfaceAddress = "192.168.126.99" },
		"autostart":           func(s *spec) { s.Autostart = !s.Autostart },
	} {
		edited := w.halt()
		edit(edited)
		w.ChangeSpec("edited", edited)
		w.Await("edited", scene.Says(v1beta1.InstanceUpToDate, problem.Drifted, "other values of "+field+")"))
		w.ChangeSpec("edited", w.halt())
		w.Await("edited", scene.Is(v1beta1.InstanceUpToDate))
	}
}
