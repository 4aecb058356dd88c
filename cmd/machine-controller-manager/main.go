// Command machine-controller-manager runs Machines as libvirt VMs.
package main

import (
	"os"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/manager"
)

func main() { os.Exit(manager.Main(libvirt.Connect)) }
