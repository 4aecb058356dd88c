// Command demo scales a MachineSet over two private libvirt hosts, and cleans up.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const namespace = rig.HomeNamespace

func main() {
	keep := flag.Bool("keep", false, "Stay up until Ctrl-C.")
	flag.Parse()
	os.Exit(rig.Main(func(ctx context.Context, dir string) error {
		return (&demo{began: time.Now(), dir: dir, hosts: map[string]*rig.Host{}}).run(ctx, *keep)
	}))
}

type demo struct {
	began   time.Time
	dir     string
	cluster *rig.Cluster
	hosts   map[string]*rig.Host
}

func (d *demo) say(format string, args ...any) {
	fmt.Printf("%3.0fs  %s\n", time.Since(d.began).Seconds(), fmt.Sprintf(format, args...))
}

func (d *demo) run(ctx context.Context, keep bool) (err error) {
	d.say("Starting an API server, two private libvirt hosts and the manager")
	d.cluster, err = rig.StartCluster(ctx, d.dir)
	if err != nil {
		return err
	}
	defer d.cluster.Stop()
	before := map[string][]string{}
	for _, name := range hostNames {
		d.hosts[name], err = rig.StartHost(ctx, filepath.Join(d.dir, name), rig.HostOptions{})
		if err != nil {
			return err
		}
		defer d.hosts[name].Stop()
		before[name], err = d.hosts[name].Inventory(ctx)
		if err != nil {
			return err
		}
	}
	domainType := "kvm"
	if !kvmWorks(ctx) {
		d.say("KVM does not work here, so the guests are emulated")
		domainType = "qemu"
	}
	manager, err := d.cluster.StartManager(ctx, namespace,
		rig.ManagerOptions{Args: []string{"--standalone", "--domain-type=" + domainType}})
	if err != nil {
		return err
	}
	defer manager.Stop()

	if err := d.up(ctx); err != nil {
		return err
	}
	if keep {
		return d.stay(ctx)
	}
	if _, err := d.scale(ctx, 0); err != nil {
		return err
	}
	for name, host := range d.hosts {
		if err := host.Differences(ctx, before[name]); err != nil {
			return err
		}
	}
	d.say("Both hosts' domains, volumes and DHCP entries are exactly as before")
	return nil
}

// stay hands the cluster to the user who ran sudo.
func (d *demo) stay(ctx context.Context) error {
	if uid, err := strconv.Atoi(os.Getenv("SUDO_UID")); err == nil {
		if err := os.Chown(d.cluster.Kubeconfig, uid, -1); err != nil {
			return err
		}
	}
	fmt.Printf("\nIt stays up until you press Ctrl-C. In another terminal:\n\n"+
		"  export KUBECONFIG=%s PATH=%s:%s:$PATH\n  kubectl -n %s get libvirthosts,machines\n",
		d.cluster.Kubeconfig, rig.Path("bin"), rig.Path("bin", "kubernetes"), namespace)
	for _, name := range hostNames {
		fmt.Printf("  virsh -c '%s' list\n", d.hosts[name].URI())
	}
	<-ctx.Done()
	return nil
}
