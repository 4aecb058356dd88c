// Package version says which build this is.
package version

import (
	"cmp"
	"runtime/debug"
)

// stamped is set by the Makefile.
var stamped string

// String returns the release, or else what the Go tool recorded.
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(stamped, info.Main.Version, "(devel)")
	}
	return stamped
}
