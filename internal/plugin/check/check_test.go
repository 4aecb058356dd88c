package check

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestWhichNetworksKeepGuestsOnTwoHostsApart(t *testing.T) {
	on := func(name string, forward hypervisor.ForwardMode, gateway string) hostCheck {
		h := hostCheck{Host: target.Host{Object: &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Name: name}}}, room: 1}
		h.usage.Facts.UUID, h.network = name, hypervisor.Network{Name: "lan", Forward: forward}
		if gateway != "" {
			h.network.Subnets = []hypervisor.Subnet{{Gateway: netip.MustParsePrefix(gateway)}}
		}
		return h
	}
	routed, natted := on("a", hypervisor.ForwardRoute, "10.0.1.1/24"), on("b", hypervisor.ForwardNAT, "10.0.2.1/24")
	unusable := natted
	unusable.room = 0
	for _, hosts := range [][]hostCheck{
		{routed, on("b", hypervisor.ForwardRoute, "10.0.2.1/24")}, {on("a", hypervisor.ForwardBridge, ""), on("b", hypervisor.ForwardBridge, "")},
		{natted}, {natted, natted}, {routed, unusable},
	} {
		check.Equal(t, checkConnectivity(hosts), nil)
	}
	for want, other := range map[string]hostCheck{
		`network "lan" on b is behind NAT`:         natted,
		`network "lan" on b is isolated`:           on("b", hypervisor.ForwardIsolated, "10.0.2.1/24"),
		"each host has its own subnet 10.0.1.0/24": on("b", hypervisor.ForwardOpen, "10.0.1.1/24"),
	} {
		check.Contains(t, fmt.Sprint(checkConnectivity([]hostCheck{routed, other})), want)
	}
}

// forbidding is a cluster in which the user may read nothing.
type forbidding struct{ client.Reader }

func (forbidding) Get(_ context.Context, key client.ObjectKey, _ client.Object, _ ...client.GetOption) error {
	return apierrors.NewForbidden(corev1.Resource("secrets"), key.Name, errors.New("no role allows it"))
}

func TestSecretsThatTheUserMayNotReadAreNotChecked(t *testing.T) {
	m := &manifest.Manifest{Reader: forbidding{}}
	it := manifest.Item{Result: review.Result{Secret: "join"}, Namespace: "ns"}
	check.Equal(t, checkUserData(t.Context(), m, it)[0].Result, notChecked)
	it.Host = &v1beta1.LibvirtHost{Spec: v1beta1.LibvirtHostSpec{URI: "qemu+ssh://virt@hypervisor.example/system", CredentialsSecret: "ssh"}}
	check.Equal(t, (Checker{}).checkLive(t.Context(), m, it)[0].Result, notChecked)
}

func TestAMachineSetThatIsCompleteNeedsNoMoreRoom(t *testing.T) {
	it := manifest.Item{
		Result: review.Result{Spec: &v1beta1.LibvirtMachineProviderConfig{DomainVcpu: 4, DomainMemory: 1024}},
	}
	place := (&plan{}).place
	full := hostCheck{room: 1}
	full.usage.Allocatable = placement.Size{CPUs: 4, MemoryMiB: 1024}
	full.usage.Allocated = full.usage.Allocatable
	check.Equal(t, place(it, []hostCheck{full}, 0).Result, passed)
	check.Equal(t, place(it, []hostCheck{full}, 1).Result, failed)
	check.Equal(t, place(it, []hostCheck{full, {unknown: true}}, 1).Result, notChecked)
	it.Spec.DomainVcpu++
	check.Equal(t, place(it, []hostCheck{full}, 0).Result, failed)
}

func TestTheCommandsSuitTheDistribution(t *testing.T) {
	for osRelease, want := range map[string][]string{
		"NAME=Ubuntu\nID=ubuntu\nID_LIKE=debian\n":       {"apt-get"},
		"ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n": {"dnf"},
		"NAME=\"Not debian\"\nID=arch\n":                 {"apt-get", "dnf"},
	} {
		commands := DistributionOf(osRelease).LibvirtCommands("virt")
		check.Equal(t, regexp.MustCompile(`(?m)^(apt-get|dnf)`).FindAllString(commands, -1), want)
		check.Contains(t, commands, "--groups libvirt virt")
	}
}
