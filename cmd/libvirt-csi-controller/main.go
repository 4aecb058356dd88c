// Command libvirt-csi-controller is the CSI driver's controller plugin.
package main

import (
	"os"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi/controllerplugin"
)

func main() { os.Exit(controllerplugin.Main()) }
