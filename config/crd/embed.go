// Package crd holds the CustomResourceDefinitions, so that the plugin can validate a manifest without a cluster.
package crd

import "embed"

// Files has one CRD in each file.
//
//go:embed *_*.yaml cluster-api/*_*.yaml machine-api/machines.yaml machine-api/machinesets.yaml
var Files embed.FS
