package api

import (
	"context"
	"fmt"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAHostThatRejectsADefinitionIsUnsuitable(t *testing.T) {
	w := newFleetWorld(t)
	w.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == "DefineDomain" {
			return fmt.Errorf("no SATA: %w", hypervisor.ErrRejected)
		}
		return run(ctx)
	})
	w.Create("by-uri", w.spec())
	w.Await("by-uri", scene.Waits(problem.HostUnsuitable, "libvirt refuses the domain", "no SATA"))

	w.AddHost("old", w.host.URI)
	w.Create("placed", rig.AnyHost(rig.HaltImage))
	w.Await("placed", scene.Waits(problem.NoHostFits, "1 where libvirt refuses the domain"))
	w.AddHost("new", w.addHost().URI)
	check.Equal(t, w.Await("placed", scene.Made).Labels[v1beta1.HostLabel], "new")
}
