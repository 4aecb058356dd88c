package vm

import (
	"context"
	"fmt"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var (
	emptyHost = []string{"volume lab/halt"}
	oneVM     = []string{
		"dhcp lab a 192.168.126.51 {Live:true Saved:true}", "domain a", "volume lab/a", "volume lab/a.ignition",
		"volume lab/a_console", "volume lab/a_disk-data", "volume lab/halt",
	}
)

// everyFault runs a scenario with a fault before and after each of its calls, as an error and as a crash.
func everyFault(t *testing.T, leastCalls int64, scenario func(t *testing.T, f *fault)) {
	for _, kind := range []struct{ after, crash bool }{{false, false}, {true, false}, {false, true}, {true, true}} {
		for n := int64(1); ; n++ {
			f := &fault{n: n, after: kind.after, crash: kind.crash}
			t.Run(fmt.Sprintf("call %d %+v", n, kind), func(t *testing.T) { scenario(t, f) })
			if !f.struck() {
				check.True(t, n > leastCalls, "the scenario made only %d calls", n-1)
				break
			}
		}
	}
}

func TestCreateConvergesAfterAnyFault(t *testing.T) {
	everyFault(t, 5, func(t *testing.T, f *fault) {
		host, m := fake.New(), newMachine("a")
		if m.create(wholeBootData(t, host), f) != nil {
			check.NoError(t, m.create(wholeBootData(t, host), nil))
		}
		check.Equal(t, host.Inventory(), oneVM)
		check.Equal(t, m.observe(t, host).State, hypervisor.StateRunning)
	})
}

func TestDeleteCleansUpAfterAnyFaultInCreate(t *testing.T) {
	everyFault(t, 5, func(t *testing.T, f *fault) {
		host, m := fake.New(), newMachine("a")
		_ = m.create(host, f)
		m.spec = &v1beta1.LibvirtMachineProviderConfig{}
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), emptyHost)
	})
}

func TestDeleteConvergesAfterAnyFault(t *testing.T) {
	for name, prepare := range map[string]func(*testing.T, *fake.Host, *machine){
		"ours": func(t *testing.T, host *fake.Host, m *machine) { check.NoError(t, m.create(host, nil)) },
		"undefined by someone": func(t *testing.T, host *fake.Host, m *machine) {
			check.NoError(t, m.create(host, nil))
			check.NoError(t, host.Act(ctx, m.uid, hypervisor.Undefine))
		},
		"the archived provider's": func(t *testing.T, host *fake.Host, m *machine) { m.InstanceID = addArchivedVM(t, host, "a") },
		"half made by the archived provider": func(t *testing.T, host *fake.Host, m *machine) {
			check.NoError(t, host.Act(ctx, addArchivedVM(t, host, "a"), hypervisor.Undefine))
			m.Inherited = true
		},
	} {
		t.Run(name, func(t *testing.T) {
			everyFault(t, 5, func(t *testing.T, f *fault) {
				host, m := fake.New(), newMachine("a")
				prepare(t, host, m)
				if m.on(host, f).Destroy(ctx) != nil {
					check.NoError(t, m.on(host, nil).Destroy(ctx))
				}
				check.Equal(t, host.Inventory(), emptyHost)
			})
		})
	}
}

func TestAnErrorIsNeverReadAsGone(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	check.NoError(t, m.create(host, nil))
	_, err := m.on(host, &fault{n: 1, crash: true}).Observe(ctx)
	check.ErrorIs(t, err, errInjected)

	check.NoError(t, host.Act(ctx, m.uid, hypervisor.Undefine))
	_, err = m.on(host, nil).Observe(ctx)
	check.ErrorIs(t, err, ErrGone)
}

func TestAWaitingMachineHoldsNothing(t *testing.T) {
	full := func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == "Upload" {
			return hypervisor.ErrNoSpace
		}
		return run(ctx)
	}
	host := fake.New()
	check.Equal(t, problem.ReasonOf(newMachine("a").create(hypervisor.Intercept(host, full), nil)), problem.PoolFull)
	check.Equal(t, host.Inventory(), emptyHost)
}
