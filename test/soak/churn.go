package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func (s *soak) churn(ctx context.Context, length time.Duration) error {
	counts := map[string]int{}
	for end := time.Now().Add(length); time.Now().Before(end) && ctx.Err() == nil; s.pause(1200 * time.Millisecond) {
		if err := s.superviseManagers(ctx); err != nil {
			return err
		}
		what, err := s.step(ctx)
		if err = cmp.Or(err, s.checkMachines(ctx)); err != nil {
			return fmt.Errorf("after %q: %w\n%s", what, err, s.logs())
		}
		counts[what]++
	}
	for _, what := range slices.Sorted(maps.Keys(counts)) {
		fmt.Printf("%6d %s\n", counts[what], what)
	}
	fmt.Printf("%6d VMs seen whole and started\n", len(s.disks))
	moves, err := s.cluster.Kubectl(ctx, "", "get", "events", "-n", namespace, "--field-selector=reason=Migrated", "-o", "name")
	fmt.Printf("%6d migrations that the manager has reported as done\n", len(strings.Fields(moves)))
	return err
}

func (s *soak) pause(most time.Duration) { time.Sleep(time.Duration(s.random.Int64N(int64(most)))) }

func (s *soak) anyMachine() string { return fmt.Sprint("m-", s.random.IntN(maxMachines)) }

// isBridged reports whether a Machine is one that the manager can migrate live. Its disk is in its host's own
// pool. The others are in the shared pool, and are migrated by hand.
func isBridged(name string) bool { return name >= "m-6" }

func (s *soak) migrate(ctx context.Context, from, to string) (what string, _ error) {
	name := s.anyMachine()
	if isBridged(name) {
		patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, maintenance.ToAnnotation, to)
		err := s.cluster.Client.Patch(ctx, rig.Machine(namespace, name, nil), client.RawPatch(types.MergePatchType, patch))
		return "migrations asked of the manager", client.IgnoreNotFound(err)
	}
	// The guest may not be there, or may be deleted on its way.
	if s.hosts[from].Migrate(ctx, name, s.hosts[to], "--persistent", "--undefinesource") != nil {
		return "migrations that libvirt refused", nil
	}
	return "migrations by hand", nil
}

func (s *soak) createOrDelete(ctx context.Context) (what string, _ error) {
	spec := rig.AnyHost(rig.HaltImage)
	spec.Volume.PoolName = pool
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	spec.RestartPolicy = v1beta1.RestartAlways
	name := s.anyMachine()
	if isBridged(name) {
		spec.Volume.PoolName = rig.Lab
		spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
		spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0"}}
	}
	m := rig.Machine(namespace, name, spec)
	if err := s.cluster.Client.Create(ctx, m); !apierrors.IsAlreadyExists(err) {
		return "creates", err
	}
	return "deletes", client.IgnoreNotFound(s.cluster.Client.Delete(ctx, m))
}

func (s *soak) step(ctx context.Context) (what string, err error) {
	which := s.random.IntN(len(hostNames))
	host := s.hosts[hostNames[which]]
	switch roll := s.random.IntN(100); {
	case roll < 50:
		return s.createOrDelete(ctx)
	case roll < 59:
		return s.hurtLeader(ctx)
	case roll < 91:
		return s.migrate(ctx, hostNames[which], hostNames[1-which])
	case roll < 97:
		// The domain may not be there.
		_, _ = host.Virsh(ctx, "destroy", s.anyMachine())
		return "guests powered off", nil
	case roll < 99:
		return "kill -9 of libvirtd", cmp.Or(host.KillDaemon(ctx), host.StartDaemon(ctx))
	default:
		err := host.Hang(ctx)
		s.pause(12 * time.Second)
		return "hangs of libvirtd", cmp.Or(err, host.Resume(ctx))
	}
}
