// Command machine-controller-manager runs Machines as libvirt VMs.
package main

import (
	"os"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/manager"
)

func main() { os.Exit(manager.Main(libvirt.Connect)) }
