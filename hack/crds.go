//go:build tools

// Package hack keeps the Machine API's CRDs in vendor/, for `make generate`.
package hack

import _ "github.com/openshift/api/machine/v1beta1/zz_generated.crd-manifests"
