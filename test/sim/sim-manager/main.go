// Command sim-manager is the real manager, with simulated hosts in place of libvirt.
package main

import (
	"os"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/manager"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

func main() { os.Exit(manager.Main(sim.Connect)) }
