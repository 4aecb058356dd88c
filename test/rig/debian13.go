package rig

import (
	"fmt"
)

// libvirt's nftables backend starts no network without tc's csum action, which the machine's kernel may lack.
// The action only fixes DHCP checksums for old clients, so a wrapper hides its failure.
const debian13Setup = `
mkdir /run/own-usr
mount --bind /usr /run/own-usr
mount --bind -o ro %q /usr
echo 'firewall_backend="nftables"' >/etc/libvirt/network.conf
mkdir /run/real
cp /usr/sbin/tc /run/real/tc
cat >/run/tc <<'END'
#!/bin/sh
/run/real/tc "$@" || case "$*" in *"action csum"*) ;; *) exit 1 ;; esac
END
chmod +x /run/tc
mount --bind /run/tc /usr/sbin/tc
`

// Debian13 returns a HostOptions.Setup that runs that release's libvirt and QEMU in place of the machine's.
// `make test-hosts` builds its root.
func Debian13() string { return fmt.Sprintf(debian13Setup, Path("bin", "guest", "_debian13", "usr")) }
