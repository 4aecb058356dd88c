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
		what, err := s.step(ctx)
		if err = cmp.Or(err, s.checkMachines(ctx)); err != nil {
			return fmt.Errorf("after %q: %w\n%s", what, err, s.manager.Log())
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

func (s *soak) step(ctx context.Context) (what string, err error) {
	spec := rig.Spec(s.host.URI(), rig.HaltImage)
	spec.Ignition, spec.RestartPolicy = &v1beta1.Ignition{UserDataSecret: "ign"}, v1beta1.RestartAlways
	m := rig.Machine(namespace, fmt.Sprint("m-", s.random.IntN(maxMachines)), spec)
	switch roll := s.random.IntN(100); {
	case roll < 78:
		if err := s.cluster.Client.Create(ctx, m); !apierrors.IsAlreadyExists(err) {
			return "creates", err
		}
		return "deletes", client.IgnoreNotFound(s.cluster.Client.Delete(ctx, m))
	case roll < 90:
		s.manager.Kill()
		return "kill -9 of the manager", s.startManager(ctx)
	case roll < 93:
		if code := s.manager.Stop(); code != 0 {
			return "SIGTERM", fmt.Errorf("the manager's exit code is %d", code)
		}
		return "SIGTERM of the manager", s.startManager(ctx)
	case roll < 97:
		// The domain may not be there.
		_, _ = s.host.Virsh(ctx, "destroy", m.Name)
		return "guests powered off", nil
	case roll < 99:
		return "kill -9 of libvirtd", cmp.Or(s.host.KillDaemon(ctx), s.host.StartDaemon(ctx))
	default:
		err := s.host.Hang(ctx)
		s.pause(12 * time.Second)
		return "hangs of libvirtd", cmp.Or(err, s.host.Resume(ctx))
	}
}
