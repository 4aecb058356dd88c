package kube

import (
	"k8s.io/apimachinery/pkg/api/resource"
)

// Mebibytes returns a size for a status, rounded down to whole MiB so that it is easy to read.
func Mebibytes(size uint64) *resource.Quantity {
	return resource.NewQuantity(int64(size>>20<<20), resource.BinarySI)
}

// IsNear reports whether two sizes differ by no more than a tolerance.
func IsNear(a, b, tolerance uint64) bool { return max(a, b)-min(a, b) <= tolerance }
