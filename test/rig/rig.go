// Package rig runs the real things that the demo and the tests need: an API
// server, private libvirt hosts, and the manager. It changes nothing outside
// the directory that it is given. The Makefile builds what it finds in bin/.
package rig

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

// Patience is the timeout of every wait. It can be long because only a failing test reaches it.
// A suite may raise it before its first test.
var Patience = 3 * time.Minute

const pollInterval = 50 * time.Millisecond

// Path returns a path in the checkout, which holds the working directory.
func Path(parts ...string) string {
	dir, _ := os.Getwd()
	for dir != "/" && !exists(filepath.Join(dir, "go.mod")) {
		dir = filepath.Dir(dir)
	}
	return filepath.Join(dir, filepath.Join(parts...))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Until calls check until it returns nil, and gives up with its last error.
func Until(ctx context.Context, check func() error) error {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	for {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("gave up waiting: %w", err)
		case <-time.After(pollInterval):
		}
	}
}

// TempDir makes a directory with a short path, as sockets need, that an unprivileged QEMU can pass through.
func TempDir() (string, error) {
	dir, err := os.MkdirTemp("/tmp", "mapi-")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o711)
}

var portsGiven atomic.Int32

// FreeAddress returns a loopback address that nothing listens on. The kernel
// would offer a port again before it is used, so these lie below its own range.
func FreeAddress() (address string, err error) {
	const first, count = 20000, 12000
	for range count {
		address = fmt.Sprint("127.0.0.1:", first+(os.Getpid()*100+int(portsGiven.Add(1)))%count)
		var listener net.Listener
		listener, err = net.Listen("tcp", address)
		if err == nil {
			return address, listener.Close()
		}
	}
	return "", err
}

// Output runs a program, and returns what it printed.
func Output(ctx context.Context, stdin string, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	var stderr strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s %s: %w: %s", filepath.Base(program), strings.Join(args, " "), err, stderr.String())
	}
	return strings.TrimSpace(string(out)), err
}

// Main runs a program in a temporary directory, and returns its exit code. A
// signal ends the context, so that the program's deferred clean-ups run.
func Main(run func(ctx context.Context, dir string) error) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	dir, err := TempDir()
	if err == nil {
		defer os.RemoveAll(dir)
		err = run(ctx, dir)
	}
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "Interrupted, and cleaned up.")
	default:
		fmt.Fprintln(os.Stderr, err)
	}
	return 1
}
