package vm

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm/consolelog"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// denyingLogs refuses to start a Machine's guest while it has a console log in the pool Lab, as SELinux does.
func denyingLogs(host *fake.Host, m *machine, seen func(op string)) hypervisor.Client {
	var mu sync.Mutex
	return hypervisor.Intercept(host,
		func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			mu.Lock()
			seen(call.Op)
			mu.Unlock()
			domain, _ := host.Domain(ctx, m.uid)
			if call.Op == string(hypervisor.Start) && domain.ConsoleLog == "/pools/lab/"+ConsoleVolume(m.Name) {
				return fmt.Errorf("Unable to open file: %s: Permission denied", domain.ConsoleLog)
			}
			return run(ctx)
		})
}

func TestARefusedConsoleLogCostsOneStartAndNoDisk(t *testing.T) {
	host, refusals := fake.New(), consolelog.NewRefusals()
	host.AddPool("logs", "dir")
	refused := []string{consolelog.Warning(fake.Lab)}
	for _, c := range []struct {
		name, pool string
		starts     int
		log        string
		warnings   []string
	}{
		{name: "first", starts: 2, warnings: refused},
		{name: "second", starts: 1, warnings: refused},
		{name: "elsewhere", pool: "logs", starts: 1, log: "/pools/logs/elsewhere_console"},
	} {
		m, req, calls := newMachine(c.name), request(), map[string]int{}
		m.spec.ConsoleLogPoolName = c.pool
		var warnings []string
		req.LogRefusals, req.Warn = refusals, func(found []string) { warnings = found }
		check.NoError(t, m.on(denyingLogs(host, m, func(op string) { calls[op]++ }), nil).Ensure(ctx, req))
		domain, err := host.Domain(ctx, m.uid)
		check.NoError(t, err)
		check.True(t, domain.Active(), "%s is not running", c.name)
		check.Equal(t, domain.ConsoleLog, c.log)
		check.Equal(t, warnings, c.warnings)
		check.Equal(t, []int{
			calls[string(hypervisor.Start)], calls["DefineDomain"], calls[string(hypervisor.Undefine)],
		}, []int{c.starts, 1, 0})
		check.Lacks(t, fmt.Sprint(host.Inventory(), m.Resources), "lab/"+c.name+"_console", "{lab "+c.name+"_console")
	}
}

func TestACrashAfterARefusedConsoleLogLeavesNothing(t *testing.T) {
	for _, after := range []bool{false, true} {
		for n, struck := int64(1), true; struck; n++ {
			host, m, crash := fake.New(), newMachine("a"), &fault{n: n, after: after, crash: true}
			strict := denyingLogs(host, m, func(string) {})
			_ = m.on(strict, crash).Ensure(ctx, request())
			struck = crash.struck()
			check.NoError(t, m.create(strict, nil))
			check.Equal(t, m.observe(t, host).State, hypervisor.StateRunning)
			check.NoError(t, m.on(host, nil).Destroy(ctx))
			check.Equal(t, host.Inventory(), emptyHost)
		}
	}
}
