// Command libvirt-csi-node is the CSI driver's node plugin.
package main

import (
	"os"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi/nodeplugin"
)

func main() { os.Exit(nodeplugin.Main()) }
