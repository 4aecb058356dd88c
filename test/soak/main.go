// Command soak churns Machines on a real libvirt host while it kills the
// manager and the daemon, and then audits the host.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	namespace   = "soak"
	maxMachines = 10
	userData    = `{"ignition":{"version":"3.4.0"}}`
)

func main() {
	length := flag.Duration("duration", 15*time.Minute, "How long to churn.")
	seed := flag.Uint64("seed", uint64(time.Now().Unix()), "Seed of the random choices.")
	flag.Parse()
	fmt.Printf("Soaking for %s, with the seed %d\n", *length, *seed)
	os.Exit(rig.Main(func(ctx context.Context, dir string) error { return run(ctx, dir, *length, *seed) }))
}

type soak struct {
	cluster *rig.Cluster
	host    *rig.Host
	manager *rig.Manager
	random  *rand.Rand
	// disks holds the identity of each started Machine's root disk.
	disks map[types.UID]os.FileInfo
}

func run(ctx context.Context, dir string, length time.Duration, seed uint64) (err error) {
	s := &soak{random: rand.New(rand.NewPCG(seed, 0)), disks: map[types.UID]os.FileInfo{}}
	if s.cluster, err = rig.StartCluster(ctx, dir); err != nil {
		return err
	}
	defer s.cluster.Stop()
	if s.host, err = rig.StartHost(ctx, filepath.Join(dir, "host"), rig.HostOptions{Unprivileged: true}); err != nil {
		return err
	}
	defer s.host.Stop()
	// Someone else's volume and address, in the way of our names and our range.
	if _, err := s.host.Virsh(ctx, `vol-create-as lab m-0 1M; net-update lab add ip-dhcp-host "<host mac='52:54:00:00:00:01' ip='192.168.126.52'/>" --live --config`); err != nil {
		return err
	}
	before, err := s.host.Inventory(ctx)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.cluster.AddNamespace(ctx, namespace, rig.Account), s.cluster.Client.Create(ctx, rig.UserData(namespace, "ign", userData)), s.startManager(ctx)); err != nil {
		return err
	}
	defer func() {
		if s.manager != nil {
			s.manager.Kill()
		}
	}()
	if err := s.churn(ctx, length); err != nil {
		return err
	}
	return s.audit(ctx, before)
}

func (s *soak) startManager(ctx context.Context) (err error) {
	s.manager, err = s.cluster.StartManager(ctx, namespace, rig.ManagerOptions{})
	return err
}

func (s *soak) machines(ctx context.Context) ([]machinev1.Machine, error) {
	list := &machinev1.MachineList{}
	err := s.cluster.Client.List(ctx, list, client.InNamespace(namespace))
	return list.Items, err
}
