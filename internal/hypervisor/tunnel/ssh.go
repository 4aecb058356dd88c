package tunnel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// systemSockets are those of libvirtd, and of the modular daemons that replace it.
var systemSockets = []string{"/var/run/libvirt/libvirt-sock", "/var/run/libvirt/virtqemud-sock"}

func dialSSH(ctx context.Context, u *url.URL, endpoint hypervisor.Endpoint) (io.ReadWriteCloser, error) {
	return logIn(ctx, u, endpoint, func(remote *ssh.Client) (io.ReadWriteCloser, error) { return openDaemon(remote, u) })
}

func sshAddress(u *url.URL) string { return net.JoinHostPort(hostOf(u), cmp.Or(u.Port(), "22")) }

// logIn opens a stream on a host, under the deadline of the handshake.
func logIn(
	ctx context.Context, u *url.URL, endpoint hypervisor.Endpoint, open func(*ssh.Client) (io.ReadWriteCloser, error),
) (io.ReadWriteCloser, error) {
	key, err := ssh.ParsePrivateKey([]byte(endpoint.Credentials.SSHKey))
	if err != nil {
		return nil, hypervisor.Refusal("%s in Secret %s must be an SSH private key with no passphrase", v1beta1.SSHKeyKey, endpoint.Secret)
	}
	address := sshAddress(u)
	config := &ssh.ClientConfig{User: cmp.Or(u.User.Username(), "root"), Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}}
	if endpoint.Insecure {
		config.HostKeyCallback = ssh.InsecureIgnoreHostKey()
	} else if err := pinHostKeys(config, address, endpoint); err != nil {
		return nil, err
	}
	return dial(ctx, u, "22", func(conn net.Conn) (io.ReadWriteCloser, error) {
		secured, channels, requests, err := ssh.NewClientConn(conn, address, config)
		if err != nil && strings.Contains(err.Error(), "unable to authenticate") {
			return nil, hypervisor.Refusal("the host refused the SSH key in Secret %s: add it to the authorized_keys of %s",
				endpoint.Secret, config.User)
		}
		if err != nil {
			return nil, err
		}
		return open(ssh.NewClient(secured, channels, requests))
	})
}

// openDaemon forwards to libvirt's socket, or else runs libvirt's own helper, which finds it.
func openDaemon(remote *ssh.Client, u *url.URL) (io.ReadWriteCloser, error) {
	if socket := u.Query().Get("socket"); socket != "" {
		conn, err := remote.Dial("unix", socket)
		if err != nil {
			return nil, fmt.Errorf("open %s over SSH (is libvirt running, and forwarding allowed?): %w", socket, err)
		}
		return conn, nil
	}
	command := "virt-ssh-helper qemu:///session"
	if u.Path == "/system" {
		command = "virt-ssh-helper qemu:///system"
		for _, socket := range systemSockets {
			if conn, err := remote.Dial("unix", socket); err == nil {
				return conn, nil
			}
		}
	}
	session, err := remote.NewSession()
	if err != nil {
		return nil, err
	}
	in, inErr := session.StdinPipe()
	out, outErr := session.StdoutPipe()
	return tunneledStream{out, in, session}, errors.Join(inErr, outErr, session.Start(command))
}
