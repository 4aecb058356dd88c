package rig

import "fmt"

// OfArchitecture returns the options of a host that reports an architecture such as aarch64, and emulates its guests.
// hack/build-arch.sh builds what it needs.
func OfArchitecture(arch string) HostOptions {
	return HostOptions{Unprivileged: true, Setup: fmt.Sprintf(`
mount -t overlay overlay -o 'lowerdir=%s:/usr' /usr
export LD_PRELOAD=/usr/lib/uname.so
`, Path("bin", "guest", arch, "usr"))}
}
