// Package nodeplugin is the program libvirt-csi-node. It formats and mounts the volumes that the manager has attached
// to its VM, and needs no credentials.
package nodeplugin

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"k8s.io/klog/v2"
	registration "k8s.io/kubelet/pkg/apis/pluginregistration/v1"
	mountutils "k8s.io/mount-utils"
	utilexec "k8s.io/utils/exec"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// Main runs the plugin until a signal ends it, and returns the exit code.
func Main() int {
	defer klog.Flush()
	name := flag.String("node", "", "The name of this Node.")
	socket := flag.String("socket", "/var/lib/kubelet/plugins_registry/"+volumeid.Driver+".sock",
		"Where to listen. The kubelet looks for plugins in its directory plugins_registry.")
	flag.Parse()
	if *name == "" {
		fmt.Fprintln(os.Stderr, "--node is missing")
		return 2
	}
	signalled, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, fail := context.WithCancelCause(signalled)
	defer fail(nil)

	server := csi.NewServer()
	mounter := mountutils.NewSafeFormatAndMount(mountutils.NewWithoutSystemd(""), utilexec.New())
	csipb.RegisterNodeServer(server, &service{node: *name, mounter: mounter, disks: disks{sys: "/sys", dev: "/dev"}})
	registration.RegisterRegistrationServer(server, registrar{fail: fail})
	klog.InfoS("Starting", "version", version.String())
	err := csi.Serve(ctx, server, *socket)
	if signalled.Err() != nil {
		return 0
	}
	klog.ErrorS(cmp.Or(err, context.Cause(ctx)), "The node plugin has stopped")
	return 1
}

// registrar introduces the plugin to the kubelet, which then calls it on the same socket.
type registrar struct {
	registration.UnimplementedRegistrationServer
	fail func(error)
}

func (registrar) GetInfo(context.Context, *registration.InfoRequest) (*registration.PluginInfo, error) {
	return &registration.PluginInfo{
		Type: registration.CSIPlugin, Name: volumeid.Driver, SupportedVersions: []string{"1.0.0"},
	}, nil
}

// NotifyRegistrationStatus ends the process if the kubelet has refused it, so that its pod shows the fault.
func (r registrar) NotifyRegistrationStatus(
	_ context.Context, outcome *registration.RegistrationStatus,
) (*registration.RegistrationStatusResponse, error) {
	if !outcome.GetPluginRegistered() {
		r.fail(fmt.Errorf("the kubelet has refused the plugin: %s", outcome.GetError()))
	}
	return &registration.RegistrationStatusResponse{}, nil
}
