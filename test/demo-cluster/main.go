// Command demo-cluster has Cluster API make a real cluster on two private libvirt hosts, runs a pod in it, and cleans
// up.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

var hostNames = []string{"host-a", "host-b"}

func main() {
	d := &demo{began: time.Now(), told: sets.New[string]()}
	flag.IntVar(&d.controlPlanes, "control-planes", 1, "How many control plane Nodes the cluster has.")
	flag.IntVar(&d.workers, "workers", 1, "How many workers it has.")
	flag.DurationVar(&d.patience, "timeout", 30*time.Minute, "How long its Nodes may take to become Ready.")
	flag.BoolVar(&d.keep, "keep", false, "Stay up until Ctrl-C.")
	flag.Parse()
	os.Exit(rig.Main(d.run))
}

type demo struct {
	controlPlanes, workers int
	patience               time.Duration
	keep                   bool

	began      time.Time
	told       sets.Set[string]
	clusterctl *rig.Clusterctl
	management *rig.Management
	hosts      []*rig.Host
}

// say prints a line, unless it has been printed before.
func (d *demo) say(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); !d.told.Has(line) {
		d.told.Insert(line)
		fmt.Printf("%4.0fs  %s\n", time.Since(d.began).Seconds(), line)
	}
}

func (d *demo) run(ctx context.Context, dir string) (err error) {
	d.say("Starting a management cluster with Cluster API, and two private libvirt hosts on one LAN")
	if err := rig.UseOwnNetwork(ctx); err != nil {
		return err
	}
	d.clusterctl, err = rig.NewClusterctl(ctx, filepath.Join(dir, "clusterctl"))
	if err != nil {
		return err
	}
	d.management, err = rig.StartManagement(ctx, filepath.Join(dir, "management"))
	if err != nil {
		return err
	}
	defer d.management.Stop()
	var before [][]string
	for _, name := range hostNames {
		host, err := rig.StartHost(ctx, filepath.Join(dir, name), rig.HostOptions{})
		if err != nil {
			return err
		}
		defer host.Stop()
		inventory, err := host.Inventory(ctx)
		d.hosts, before = append(d.hosts, host), append(before, inventory)
		if err != nil {
			return err
		}
	}
	if err := rig.StartLAN(ctx, d.hosts...); err != nil {
		return err
	}
	// Emulated guests can starve the manager of the processor for longer than its lease lasts.
	manager, err := d.management.StartProvider(ctx, d.clusterctl, "--leader-elect=false")
	if err != nil {
		return err
	}
	defer manager.Stop()

	workload, err := d.create(ctx)
	if err == nil {
		err = d.runPod(ctx, workload)
	}
	if err != nil || d.keep {
		return d.stay(ctx, err, workload)
	}
	if err := d.delete(ctx); err != nil {
		return err
	}
	for i, host := range d.hosts {
		if err := host.Differences(ctx, before[i]); err != nil {
			return err
		}
	}
	d.say("Both hosts' domains, volumes and DHCP entries are exactly as before")
	return nil
}

// stay returns the failure, if there was one. With -keep, it first waits for Ctrl-C.
func (d *demo) stay(ctx context.Context, failure error, workload *rig.Workload) error {
	if failure != nil && ctx.Err() == nil {
		d.showConsoles()
	}
	if !d.keep || workload == nil {
		return failure
	}
	if failure != nil {
		fmt.Println(failure)
	}
	fmt.Printf("\nIt stays up until you press Ctrl-C. In another terminal:\n\n  sudo nsenter --net --target %d\n  export PATH=%s:%s:$PATH\n",
		os.Getpid(), rig.Path("bin"), rig.Path("bin", "kubernetes"))
	fmt.Printf("  kubectl libvirt --kubeconfig %s status\n  kubectl --kubeconfig %s get nodes\n", d.management.Kubeconfig, workload.Kubeconfig)
	<-ctx.Done()
	return failure
}
