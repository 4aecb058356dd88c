// Command kubectl-libvirt is the kubectl plugin for libvirt Machines.
package main

import (
	"os"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin"
)

func main() { os.Exit(plugin.Main(libvirt.Connect, libvirt.Console)) }
