package tunnel

import (
	"crypto/rand"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"syscall"
	"time"
)

// greetingTimeout limits libvirt's first exchange, which happens before the health check starts.
const greetingTimeout = 30 * time.Second

// relay offers remote to libvirt on an abstract socket, which needs no
// writable directory. It serves one connection, from this process only.
func relay(remote io.ReadWriteCloser, path string) (Tunnel, error) {
	name := "@mapi-libvirt-" + rand.Text()
	// libvirt pads an abstract name with NULs to the address's full length.
	padded := name + strings.Repeat("\x00", len(syscall.RawSockaddrUnix{}.Path)-len(name))
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: padded})
	if err != nil {
		return Tunnel{}, errors.Join(err, remote.Close())
	}
	go serve(listener, remote)

	cut := func() { _ = remote.Close() }
	giveUp := time.AfterFunc(greetingTimeout, cut)
	opened := func(err error) error {
		late := !giveUp.Stop()
		_ = listener.Close()
		switch {
		case err == nil:
			return nil
		case late:
			return errors.New("the host accepted the connection, and libvirt did not answer")
		default:
			cut()
			return err
		}
	}
	return Tunnel{URI: "qemu+unix://" + path + "?socket=" + name, Opened: opened, Cut: cut}, nil
}

func serve(listener *net.UnixListener, remote io.ReadWriteCloser) {
	defer remote.Close()
	for {
		local, err := listener.AcceptUnix()
		if err != nil {
			return
		}
		if fromThisProcess(local) {
			_ = listener.Close()
			splice(local, remote)
			return
		}
		_ = local.Close()
	}
}

func splice(local, remote io.ReadWriteCloser) {
	defer local.Close()
	go func() {
		defer remote.Close()
		_, _ = io.Copy(remote, local)
	}()
	_, _ = io.Copy(local, remote)
}

func fromThisProcess(conn *net.UnixConn) (same bool) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return false
	}
	_ = raw.Control(func(fd uintptr) {
		peer, err := syscall.GetsockoptUcred(int(fd), syscall.SOL_SOCKET, syscall.SO_PEERCRED)
		same = err == nil && int(peer.Pid) == os.Getpid()
	})
	return same
}
