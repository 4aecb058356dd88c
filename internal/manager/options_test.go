package manager

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/golang/glog"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func parse(env map[string]string, args ...string) (*options, error) {
	return parseOptions(args, func(name string) string { return env[name] }, io.Discard)
}

func TestTheDefaults(t *testing.T) {
	o, err := parse(nil)
	check.NoError(t, err)
	check.Equal(t, []string{o.healthAddr, o.serving.metricsAddr, o.election.name},
		[]string{":9440", ":8081", "cluster-api-provider-libvirt-leader"})
	check.Equal(t, o.election.lease, 15*time.Second)
	check.Equal(t, o.workers, 10)
	check.Equal(t, o.domainType, render.Auto)
	check.True(t, o.election.enabled, "there is no election")
}

func TestAFlagWinsOverItsVariable(t *testing.T) {
	env := map[string]string{
		"MAPI_LIBVIRT_HEALTH_ADDR": ":1", "MAPI_LIBVIRT_METRICS_BIND_ADDRESS": ":2", "MAPI_LIBVIRT_V": "3",
	}
	o, err := parse(env, "--health-addr=:9", "-logtostderr", "--feature-gates=Unknown=true, MachineAPIMigration=true,")
	check.NoError(t, err)
	check.Equal(t, []string{o.healthAddr, o.serving.metricsAddr}, []string{":9", ":2"})
	check.True(t, bool(glog.V(3)) && klog.V(3).Enabled() && !klog.V(4).Enabled(), "the loggers do not share -v")
	gate, err := o.gates.build()
	check.NoError(t, err)
	check.True(t, gate.Enabled(migrationGate), "the gate is off")

	_, err = parse(map[string]string{"MAPI_LIBVIRT_LEADER_ELECT": "maybe"})
	check.ErrorSays(t, err, "MAPI_LIBVIRT_LEADER_ELECT")
}

func TestBadOptionsAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"--leader-elect-renew-deadline=15s": "--leader-elect-lease-duration",
		"--leader-elect-retry-period=9s":    "--leader-elect-renew-deadline",
		"--leader-elect-retry-period=0":     "more than 0",
		"--max-concurrent-reconciles=0":     "at least 1",
		"--bootstrap-join-timeout=0":        "from 10s",
		"--domain-type=xen":                 "[auto kvm qemu]",
		"--feature-gates=A":                 "Name=true",
		"--namespace=a,b":                   "one namespace",
		"--leader-elect true":               "--name=value",
	} {
		_, err := parse(nil, strings.Fields(args)...)
		check.ErrorSays(t, err, want)
	}
}
