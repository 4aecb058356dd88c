package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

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
	return ctx.Err()
}

func (s *soak) pause(most time.Duration) { time.Sleep(time.Duration(s.random.Int64N(int64(most)))) }

func (s *soak) anyMachine() string { return fmt.Sprint("m-", s.random.IntN(maxMachines)) }

func (s *soak) createOrDelete(ctx context.Context) (what string, _ error) {
	spec := rig.AnyHost(rig.HaltImage)
	spec.Volume.PoolName = pool
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	spec.RestartPolicy = v1beta1.RestartAlways
	m := rig.Machine(namespace, s.anyMachine(), spec)
	if err := s.cluster.Client.Create(ctx, m); !apierrors.IsAlreadyExists(err) {
		return "creates", err
	}
	return "deletes", client.IgnoreNotFound(s.cluster.Client.Delete(ctx, m))
}

func (s *soak) step(ctx context.Context) (what string, err error) {
	which := s.random.IntN(len(hostNames))
	host, other := s.hosts[hostNames[which]], s.hosts[hostNames[1-which]]
	switch roll := s.random.IntN(100); {
	case roll < 66:
		return s.createOrDelete(ctx)
	case roll < 75:
		return s.hurtLeader(ctx)
	case roll < 91:
		// The guest may not be there, or may be deleted on its way.
		if host.Migrate(ctx, s.anyMachine(), other, "--persistent", "--undefinesource") != nil {
			return "migrations that libvirt refused", nil
		}
		return "migrations", nil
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
