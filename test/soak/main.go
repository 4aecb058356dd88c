// Command soak churns Machines on two real libvirt hosts that share a pool. Meanwhile it kills and
// freezes the managers, kills the daemons and migrates guests, both by hand and through the manager. Then it audits
// the hosts.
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

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	namespace   = "soak"
	pool        = "shared"
	maxMachines = 10
	userData    = `{"ignition":{"version":"3.4.0"}}`
)

var hostNames = []string{"a", "b"}

func main() {
	length := flag.Duration("duration", 15*time.Minute, "How long to churn.")
	seed := flag.Uint64("seed", uint64(time.Now().Unix()), "Seed of the random choices.")
	flag.Parse()
	fmt.Printf("Soaking for %s, with the seed %d\n", *length, *seed)
	os.Exit(rig.Main(func(ctx context.Context, dir string) error { return run(ctx, dir, *length, *seed) }))
}

type soak struct {
	cluster *rig.Cluster
	hosts   map[string]*rig.Host
	poolDir string
	// managers holds a leader and a standby, in any order.
	managers [2]*rig.Manager
	// frozen is the one that has had SIGSTOP, until thawAt.
	frozen *rig.Manager
	thawAt time.Time
	random *rand.Rand
	// disks holds the identity of each started Machine's root disk.
	disks map[types.UID]os.FileInfo
	// before holds each host's inventory from before the churn.
	before map[string][]string
}

func run(ctx context.Context, dir string, length time.Duration, seed uint64) (err error) {
	s := &soak{
		random: rand.New(rand.NewPCG(seed, 0)), poolDir: filepath.Join(dir, pool),
		hosts: map[string]*rig.Host{}, disks: map[types.UID]os.FileInfo{}, before: map[string][]string{},
	}
	s.cluster, err = rig.StartCluster(ctx, dir)
	if err != nil {
		return err
	}
	defer s.stop()
	if err := cmp.Or(s.cluster.AddNamespace(ctx, namespace, rig.Account, rig.HostsRole),
		s.cluster.Client.Create(ctx, rig.UserData(namespace, "ign", userData)), s.fillPool()); err != nil {
		return err
	}
	for _, name := range hostNames {
		if err := s.addHost(ctx, name, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	if err := s.churn(ctx, length); err != nil {
		return err
	}
	return s.audit(ctx)
}

// fillPool adds the base image, and someone else's volume that is in the way of one of our names.
func (s *soak) fillPool() error {
	base, err := os.ReadFile(rig.Path("bin", "guest", "halt.qcow2"))
	return cmp.Or(err, os.Mkdir(s.poolDir, 0o755),
		os.WriteFile(filepath.Join(s.poolDir, rig.HaltImage), base, 0o644),
		os.WriteFile(filepath.Join(s.poolDir, "m-0"), []byte("theirs"), 0o644))
}

func (s *soak) addHost(ctx context.Context, name, dir string) error {
	host, err := rig.StartHost(ctx, dir, rig.HostOptions{Unprivileged: true, UUID: uuid.NewString()})
	if err != nil {
		return err
	}
	s.hosts[name] = host
	// Someone else's address, in our range.
	_, err = host.Virsh(ctx, `net-update lab add ip-dhcp-host "<host mac='52:54:00:00:00:01' ip='192.168.126.52'/>" --live --config`)
	_, bridgeErr := host.Shell(ctx, "ip link add name br0 up type bridge")
	access, sshErr := host.OpenSSH(ctx, "")
	object, secret := access.Objects(namespace, name)
	err = cmp.Or(err, bridgeErr, sshErr, host.AddPool(ctx, pool, s.poolDir),
		s.cluster.Client.Create(ctx, secret), s.cluster.Client.Create(ctx, object))
	if err != nil {
		return err
	}
	s.before[name], err = host.Inventory(ctx)
	return err
}

func (s *soak) stop() {
	for _, m := range s.managers {
		if m != nil {
			m.Kill()
		}
	}
	for _, host := range s.hosts {
		host.Stop()
	}
	s.cluster.Stop()
}

func (s *soak) machines(ctx context.Context) ([]machinev1.Machine, error) {
	list := &machinev1.MachineList{}
	err := s.cluster.Client.List(ctx, list, client.InNamespace(namespace))
	return list.Items, err
}
