// Package csi holds the CSI driver's manifests, so that the manager can install the driver for a workload cluster.
package csi

import _ "embed"

// Controller has a ServiceAccount, a Role, a RoleBinding and a Deployment, in that order.
//
//go:embed controller.yaml
var Controller string

// Node has the CSIDriver and the DaemonSet.
//
//go:embed node.yaml
var Node string

// StorageClass has the class "libvirt".
//
//go:embed storageclass.yaml
var StorageClass string
