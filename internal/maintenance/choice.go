package maintenance

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// OnDrainAnnotation is "Replace" on a Machine, or on what it belongs to, if a drain or a rebalance is not to
// migrate it.
const OnDrainAnnotation = v1beta1.Group + "/on-drain"

// AsksForReplacement reports whether one of the objects has the OnDrainAnnotation.
func AsksForReplacement(objects ...metav1.Object) bool {
	return slices.ContainsFunc(objects, func(obj metav1.Object) bool {
		return strings.EqualFold(strings.TrimSpace(obj.GetAnnotations()[OnDrainAnnotation]), string(Replace))
	})
}

// Candidate is a Machine of either API that is to leave its host.
type Candidate struct {
	Request Request
	Spec    *v1beta1.LibvirtMachineProviderConfig
	// IsOff is whether its guest is known not to run.
	IsOff bool
	// Settled is its condition InstanceSettled, in which the engine says what only the hosts can show.
	Settled metav1.Condition
	// From is its LibvirtHost, or nil. Hosts are the others that its selectors and its failure domain allow.
	From  *v1beta1.LibvirtHost
	Hosts []*v1beta1.LibvirtHost
	// WhyNotReplaced is "" if it can be replaced without a loss.
	WhyNotReplaced string
	// OnlyReplace is whether its user wants it replaced, or it has no VM yet, or its replacement has begun.
	OnlyReplace bool
}

// KeepsItsVM reports whether a drain has set out to migrate it. Its user was then shown no losses, so it is not
// replaced if the migration fails.
func (c Candidate) KeepsItsVM() bool {
	return !c.OnlyReplace && (c.Request.Evacuate == Live || c.Request.Evacuate == Offline)
}

// Choice is how a Machine leaves its host.
type Choice struct {
	// Method is empty if it cannot leave.
	Method Method
	// Why is the reason against a live migration or, without a Method, against all three. It may be empty.
	Why string
	// Hosts are those that a migration could go to.
	Hosts []*v1beta1.LibvirtHost
}

// Migrates reports whether the Machine keeps its VM.
func (c Choice) Migrates() bool { return c.Method == Live || c.Method == Offline }

// Describe says what becomes of the Machine, and why.
func (c Choice) Describe() string {
	return c.Because(map[Method]string{
		"": "left", Live: "migrated live", Replace: "replaced", Offline: "shut down, copied and started again",
	}[c.Method])
}

// Because adds to an action why it is not a live migration.
func (c Choice) Because(action string) string {
	if c.Why == "" {
		return action
	}
	return action + ", because " + c.Why
}

// Choose prefers a live migration, then a replacement, and then an offline migration. It keeps to a method that has
// been asked of the engine until that refuses it, so a host that is silent for a moment costs no Machine.
func Choose(c Candidate) Choice {
	if c.KeepsItsVM() {
		c.WhyNotReplaced = cmp.Or(c.WhyNotReplaced,
			"it is only replaced now if you annotate it with "+OnDrainAnnotation+"="+string(Replace))
	}
	refusal, asked := problem.Reason(c.Settled.Reason), c.Request.Evacuate
	offlineHosts, whyNotOffline := c.hostsWhere(WhyNotOffline)
	liveHosts, whyNotLive := c.hostsWhere(WhyNotLive)
	switch {
	case c.OnlyReplace:
		return c.replaceOr(Choice{Why: c.WhyNotReplaced}, "")
	case asked != "" && refusal == problem.NotMovable:
		return c.replaceOrBlock(c.Settled.Message)
	case asked == Offline:
		return Choice{Method: Offline, Why: whyNotLive, Hosts: offlineHosts}
	case asked == Live && refusal == problem.NotMovableLive:
		whyNotLive = c.Settled.Message
	case asked == Live && refusal != problem.NoHostFits:
		return Choice{Method: Live, Hosts: liveHosts}
	case len(liveHosts) == 0:
	case c.IsOff:
		whyNotLive = "its guest does not run"
	case !c.hasRoomOn(liveHosts) && c.hasRoomOn(c.Hosts):
		whyNotLive = "the hosts that it could migrate to live are full"
	default:
		return Choice{Method: Live, Hosts: liveHosts}
	}
	if len(offlineHosts) == 0 {
		return c.replaceOrBlock(whyNotOffline)
	}
	return c.replaceOr(Choice{Method: Offline, Why: whyNotLive, Hosts: offlineHosts}, whyNotLive)
}

func (c Candidate) replaceOr(otherwise Choice, why string) Choice {
	if c.WhyNotReplaced == "" {
		return Choice{Method: Replace, Why: why}
	}
	return otherwise
}

func (c Candidate) replaceOrBlock(whyNotMigrated string) Choice {
	blocked := Choice{Why: "it cannot be migrated (" + whyNotMigrated + "), and " + c.WhyNotReplaced}
	return c.replaceOr(blocked, whyNotMigrated)
}

// Obstacle returns why a VM cannot migrate between two hosts, as far as their status shows, or "".
type Obstacle func(spec *v1beta1.LibvirtMachineProviderConfig, from, to *v1beta1.LibvirtHost) string

// hostsWhere returns the hosts without an obstacle or, if there are none, the first obstacle.
func (c Candidate) hostsWhere(obstacle Obstacle) (hosts []*v1beta1.LibvirtHost, why string) {
	if c.From == nil || c.Spec.HostSelector == nil || c.Spec.Volume == nil {
		return nil, NoSelector
	}
	for _, host := range c.Hosts {
		found := obstacle(c.Spec, c.From, host)
		if found == "" {
			hosts = append(hosts, host)
		}
		why = cmp.Or(why, found)
	}
	if len(hosts) > 0 {
		return hosts, ""
	}
	return nil, cmp.Or(why, "no other schedulable host matches its hostSelector and its failure domain")
}

// NoSelector is why a Machine that is tied to its host cannot be migrated.
const NoSelector = "its spec has a uri in place of a hostSelector"

// hasRoomOn counts a host that does not answer just now.
func (c Candidate) hasRoomOn(objects []*v1beta1.LibvirtHost) bool {
	var forecast placement.Forecast
	return slices.ContainsFunc(forecast.Candidates(c.Spec, objects), func(host placement.Host) bool {
		host.FilterReason = ""
		return host.FilterReasonFor(placement.NeedOf(c.Spec)) == ""
	})
}

// WhyNotOffline is an Obstacle.
func WhyNotOffline(spec *v1beta1.LibvirtMachineProviderConfig, from, to *v1beta1.LibvirtHost) string {
	switch {
	case len(spec.PCIDevices) > 0:
		return "it has a PCI device"
	case to.Status.Architecture != from.Status.Architecture || !placement.HostHasAllFor(to, spec):
		return "host " + to.Name + " lacks a pool, a network or a feature that it needs"
	}
	for _, nic := range spec.Interfaces() {
		if !slices.Equal(networkOn(from, nic.Network).Subnets, networkOn(to, nic.Network).Subnets) {
			return fmt.Sprintf("network %q has other subnets on host %s", nic.Network, to.Name)
		}
	}
	return ""
}

// WhyNotLive is an Obstacle.
func WhyNotLive(spec *v1beta1.LibvirtMachineProviderConfig, from, to *v1beta1.LibvirtHost) string {
	if why := WhyNotOffline(spec, from, to); why != "" {
		return why
	}
	for _, nic := range spec.Interfaces() {
		forward := networkOn(from, nic.Network).Forward
		if nic.Network != "" && forward != string(hypervisor.ForwardBridge) {
			return fmt.Sprintf("it is on the %s network %q, which ends at its host", cmp.Or(forward, "libvirt"), nic.Network)
		}
	}
	for _, host := range []*v1beta1.LibvirtHost{from, to} {
		if !host.Status.LiveMigration {
			return "host " + host.Name + " is not reached by SSH with a credentialsSecret"
		}
	}
	hasHostsCPU := spec.CPU.Model == "" && spec.CPU.Mode != v1beta1.HostModel
	if hasHostsCPU && from.Status.CPUFingerprint != to.Status.CPUFingerprint {
		return "host " + to.Name + " has a different CPU, microcode or QEMU"
	}
	return ""
}

// networkOn returns the zero value if the host has no such network.
func networkOn(host *v1beta1.LibvirtHost, name string) v1beta1.HostNetwork {
	for _, network := range host.Status.Networks {
		if network.Name == name {
			return network
		}
	}
	return v1beta1.HostNetwork{}
}
