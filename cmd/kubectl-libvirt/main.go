// Command kubectl-libvirt is the kubectl plugin for libvirt Machines.
package main

import (
	"os"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/cli"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/libvirt"
)

func main() { os.Exit(cli.Main(libvirt.Connect, libvirt.Console)) }
