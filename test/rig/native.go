package rig

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
)

//go:embed native.sh
var nativeScript string

// NativeOptions describe the computer that a NativeNode stands in for.
type NativeOptions struct {
	UUID, MAC string
	// Seed has cloud-init's NoCloud files, by name.
	Seed map[string]string
	// CA is the only certificate authority that the Node and its containers trust.
	CA *Certificate
	// Host has the bridge br0 that the Node is on. Without it, the Node is on the LAN itself.
	Host *Host
}

// NativeNode is a Debian with cloud-init and containerd that runs in namespaces, at the speed of this
// computer. hack/build-native-node.sh builds its files.
type NativeNode struct {
	dir, cgroup string
	init        *Process
}

var nativeNodes atomic.Int32

// StartNativeNode boots a Node in a new directory. It needs StartLAN.
func StartNativeNode(ctx context.Context, dir string, options NativeOptions) (*NativeNode, error) {
	n := &NativeNode{dir: dir}
	if err := n.boot(ctx, options); err != nil {
		return nil, errors.Join(err, n.Stop())
	}
	return n, nil
}

func (n *NativeNode) boot(ctx context.Context, options NativeOptions) error {
	files := map[string]string{"uuid": options.UUID + "\n", "upper/etc/ssl/certs/ca-certificates.crt": options.CA.Cert}
	for name, text := range options.Seed {
		files["upper/var/lib/cloud/seed/nocloud/"+name] = text
	}
	if err := WriteFiles(n.dir, files); err != nil {
		return err
	}
	cgroups, err := Output(ctx, "", "findmnt", "--first-only", "--noheadings", "--types=cgroup2", "--output=target")
	if err != nil {
		return err
	}
	n.cgroup, err = os.MkdirTemp(cgroups, "mapi-")
	if err != nil {
		return err
	}
	n.init, err = startProcess(filepath.Join(n.dir, "init.log"), nil,
		"unshare", "--mount", "--net", "--pid", "--uts", "--ipc", "--fork", "--kill-child",
		"sh", "-c", nativeScript, "native", n.dir, Path("bin", "quickstart", "_node"), n.cgroup)
	if err != nil {
		return err
	}
	err = Until(ctx, func() error {
		if n.init.Ended() || exists(filepath.Join(n.dir, "waiting")) {
			return nil
		}
		return errors.New("it has not mounted its files")
	})
	if err != nil || n.init.Ended() {
		return errors.Join(fmt.Errorf("the Node did not start:\n%s", n.init.Log()), err)
	}
	return n.plugIn(ctx, options)
}

func (n *NativeNode) plugIn(ctx context.Context, options NativeOptions) error {
	network, bridge := os.Getpid(), lanBridge
	if options.Host != nil {
		network, bridge = options.Host.init.PID(), "br0"
	}
	command := fmt.Sprintf("link add name native%d up master %s type veth peer name eth0 address %s netns /proc/%d/ns/net",
		nativeNodes.Add(1), bridge, options.MAC, n.init.PID())
	_, err := Output(ctx, command+"\n", "nsenter", "--net", "--target", strconv.Itoa(network), "ip", "-batch", "-")
	return err
}

// Shell runs a script inside the Node.
func (n *NativeNode) Shell(ctx context.Context, script string, args ...string) (string, error) {
	ns := fmt.Sprintf("/proc/%d/ns/", n.init.PID())
	enter := []string{
		"--mount=" + ns + "mnt", "--net=" + ns + "net", "--pid=" + ns + "pid_for_children",
		"env", "-i", "PATH=/usr/local/bin:/usr/sbin:/usr/bin", "sh", "-ec", script, "sh",
	}
	return Output(ctx, "", "nsenter", append(enter, args...)...)
}

// Diagnosis returns the ends of the logs that show why a Node does not work.
func (n *NativeNode) Diagnosis(ctx context.Context) string {
	text, err := n.Shell(ctx, `set +e; exec 2>&1; tail -n 12 /var/log/cloud-init-output.log
		grep ^E /var/log/kubelet.log | tail -n 6 | cut -c -400; true`)
	if err != nil {
		return fmt.Sprintf("%v\n%s", err, n.init.Log())
	}
	return text
}

// Stop is a power cut. It also removes the Node's files.
func (n *NativeNode) Stop() error {
	if n.init != nil {
		n.init.Kill()
	}
	var err error
	if n.cgroup != "" {
		// A cgroup can be removed once its last process has ended.
		ctx := context.Background()
		err = Until(ctx, func() error {
			_, err := Output(ctx, "", "find", n.cgroup, "-depth", "-type", "d", "-delete")
			return err
		})
	}
	return errors.Join(err, os.RemoveAll(n.dir))
}

// WriteFiles writes files, and the directories that they need, below a directory.
func WriteFiles(dir string, files map[string]string) error {
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
