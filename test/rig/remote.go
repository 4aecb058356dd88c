package rig

import (
	"context"
	"fmt"
	"net"
	"path/filepath"
	"strconv"
)

// SSHUser may log in to a host that runs sshd.
const SSHUser = "virt"

// StartSSH runs OpenSSH's server inside the host, on a port, with more lines of configuration.
func (h *Host) StartSSH(ctx context.Context, port int, hostKey, userKey SSHKey, more string) error {
	unpacked := Path("bin", "unpacked", "usr")
	// Newer releases run these helpers by their full paths.
	for option, helper := range map[string]string{"SshdSessionPath": "sshd-session", "SshdAuthPath": "sshd-auth"} {
		if file := filepath.Join(unpacked, "lib", "openssh", helper); exists(file) {
			more += fmt.Sprintf("\n%s %q", option, file)
		}
	}
	// The second host key is of a kind that clients prefer, and do not know.
	_, err := h.Shell(ctx, `dir=/run/ssh-$1; mkdir -p /run/sshd "$dir"; cd "$dir"
		echo "$2" >key; chmod 600 key; echo "$3" >authorized
		# A host with another release's /usr keeps the machine's, which these programs belong to.
		own() { unshare --mount sh -ec '[ ! -d /run/own-usr ] || mount --bind /run/own-usr /usr; exec "$@"' sh "$@"; }
		own ssh-keygen -q -t ecdsa -N '' -f other
		printf 'HostKey %s\nHostKey %s\nAuthorizedKeysFile %s\nStrictModes no\nPidFile none\n%s\n' \
			"$dir/other" "$dir/key" "$dir/authorized" "$4" >config
		own "$5" -f "$dir/config" -p "$1" -E "$dir/log"`,
		strconv.Itoa(port), hostKey.Private, userKey.Public, more, filepath.Join(unpacked, "sbin", "sshd"))
	return err
}

// Forward offers one of the host's ports on the machine's loopback.
func (h *Host) Forward(port int) (*Relay, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	return StartRelay(listener, func() (net.Conn, error) {
		return h.Dial(context.Background(), "tcp", fmt.Sprint("127.0.0.1:", port))
	}), nil
}
