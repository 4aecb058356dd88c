package check

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// hostCheck is the result of a dry run on one host.
type hostCheck struct {
	target.Host
	findings []Finding
	// room is how many of the replicas the host can take, leaving aside its free CPUs and memory.
	room int
	// unknown is set if the host could not be checked at all.
	unknown    bool
	needsImage bool
	// claimAddresses gives one more replica its addresses, for the rest of the check.
	claimAddresses func() error
	// network is only set if the first NIC is on a libvirt network.
	usage   fleet.Usage
	network hypervisor.Network
}

// checkHosts tests an item on each host that it could be placed on, and then places its missing replicas on them.
func (c Checker) checkHosts(
	ctx context.Context, m *manifest.Manifest, it manifest.Item, missing int,
) (findings []Finding) {
	targets, err := c.targetsOf(ctx, m, it)
	if err != nil {
		return []Finding{connectionFinding("host", err)}
	}
	var hosts []hostCheck
	for _, t := range targets {
		hosts = append(hosts, c.checkHost(ctx, m, it, t, missing))
	}
	if slices.ContainsFunc(hosts, func(h hostCheck) bool { return h.needsImage }) {
		findings = checkImageURL(ctx, *it.Spec.Volume.Image)
	}
	fits, placed := false, c.plan.place(it, hosts, missing)
	// A host that is named by its uri has no limits but those of its own findings.
	if targets[0].Object != nil {
		findings, fits = append(findings, placed), placed.Result != failed
	}
	if it.Kind() == "MachineSet" || (it.Kind() == v1alpha1.MachineTemplateKind && !it.OnOneHost) {
		findings = append(findings, checkConnectivity(hosts)...)
	}
	for _, host := range hosts {
		for _, f := range host.findings {
			// Together, the hosts are enough.
			if fits && f.Result == failed && host.room > 0 {
				f.Result, f.Message = passed, fmt.Sprintf("there is room for %d of the replicas", host.room)
			} else if fits && f.Result == failed {
				f.Result = warned
			}
			f.Host = host.String()
			findings = append(findings, f)
		}
	}
	return findings
}

func (c Checker) checkHost(
	ctx context.Context, m *manifest.Manifest, it manifest.Item, t target.Host, missing int,
) hostCheck {
	replicas := max(missing, 1)
	h := hostCheck{Host: t, room: replicas}
	v, err := c.prepareDryRun(ctx, m, it, t, missing == 0)
	if err == nil {
		h.usage, err = measure(ctx, t.Object, v.Cache)
	}
	if err != nil {
		f := connectionFinding("host", err)
		return hostCheck{Host: t, findings: []Finding{f}, unknown: f.Result == notChecked}
	}
	h.findings = describeHost(ctx, v.Cache, it.Spec)
	h.claimAddresses = func() error {
		defer v.claims.Undo()
		err := v.ClaimAddresses(ctx, v.request)
		if err == nil {
			v.claims.Keep()
		}
		return err
	}
	// Until the replicas are placed, each host is tested as if it got them all.
	defer v.claims.Undo()
	request, findImage := v.request, v.request.Image
	request.Image = func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error) {
		marker, err := findImage(ctx, pool)
		h.needsImage = err == nil && marker.Name == ""
		return marker, err
	}
	for _, result := range slices.Concat(managersView(t.Object), v.Check(ctx, request, replicas)) {
		switch {
		case missing == 0 && isOutOfRoom(result.Err):
			h.findings = append(h.findings, warning(result.Subject, "no Machine is missing, but one more would wait: %v", result.Err))
		case result.Err != nil:
			h.findings, h.room = append(h.findings, newFinding(result.Subject, result.Err)), min(h.room, result.Room)
		case result.NotChecked != "":
			h.findings = append(h.findings, unchecked(result.Subject, "%s", result.NotChecked))
		case result.Note != "":
			h.findings = append(h.findings, warning(result.Subject, "%s", result.Note))
		default:
			h.findings = append(h.findings, newFinding(result.Subject, nil))
		}
	}
	if name := it.Spec.Interfaces()[0].Network; name != "" {
		// The dry run has reported any error.
		h.network, _ = v.Cache.Network(ctx, name)
	}
	return h
}

func isOutOfRoom(err error) bool {
	reason := problem.ReasonOf(err)
	return reason == problem.AddressUnavailable || reason == problem.PoolFull
}

// describeHost names the host's security driver and what the host lacks, whether or not the spec needs it.
func describeHost(ctx context.Context, view vm.HostReader, spec *v1beta1.LibvirtMachineProviderConfig) []Finding {
	host, err := view.Host(ctx)
	if err != nil {
		return []Finding{newFinding("features", err)}
	}
	features := Finding{Check: "features", Result: passed, Message: "the security driver is " + cmp.Or(host.SecurityDriver, "not known")}
	if missing := render.MissingFeatures(host); len(missing) > 0 {
		features.Message += ", and the host lacks " + strings.Join(missing, ", ")
	}
	findings := []Finding{features}
	if !host.KVM {
		findings = append(findings, warning("kvm", "libvirt cannot use KVM, so guests are emulated and many times slower: "+
			"turn on virtualization in the firmware, and run virt-host-validate"))
	}
	if slices.Contains(host.DeprecatedMachineTypes, spec.MachineType) {
		findings = append(findings, warning("features", "the host's QEMU deprecates the machine type %q: remove machineType", spec.MachineType))
	}
	return findings
}

// measure counts a host's domains as the manager's placement does. Without a LibvirtHost, there is no limit.
func measure(ctx context.Context, host *v1beta1.LibvirtHost, view vm.HostReader) (fleet.Usage, error) {
	if host == nil {
		facts, err := view.Host(ctx)
		unlimited := placement.Size{CPUs: math.MaxInt64, MemoryMiB: math.MaxInt64}
		return fleet.Usage{Facts: facts, Host: placement.Host{Allocatable: unlimited}}, err
	}
	hosts := fleet.New()
	err := hosts.Measure(ctx, client.ObjectKeyFromObject(host), view)
	usage := hosts.Usage(host)
	usage.Machines = int(host.Status.Machines)
	return usage, err
}

// managersView reports a LibvirtHost that the plugin can use and the manager cannot.
func managersView(host *v1beta1.LibvirtHost) []vm.Finding {
	if host == nil {
		return nil
	}
	ready := meta.FindStatusCondition(host.Status.Conditions, v1beta1.HostReady)
	if ready == nil || ready.Status == metav1.ConditionTrue || ready.ObservedGeneration != host.Generation {
		return nil
	}
	return []vm.Finding{{Subject: "manager", Err: fmt.Errorf("the manager reports that the host is not ready: %s", ready.Message)}}
}

// checkConnectivity warns if a MachineSet's guests could not reach those on another host through their
// first NIC, which gives a Node its address.
func checkConnectivity(hosts []hostCheck) []Finding {
	usable := slices.DeleteFunc(slices.Clone(hosts), func(h hostCheck) bool { return h.room == 0 })
	for i, a := range usable {
		for _, b := range usable[i+1:] {
			// Two LibvirtHosts may lead to one hypervisor.
			same := a.usage.Facts.UUID == b.usage.Facts.UUID && a.network.UUID == b.network.UUID
			if why := cmp.Or(whyPrivate(a), whyPrivate(b), whyOverlapping(a, b)); why != "" && !same {
				return []Finding{
					warning("network", "guests on %s and on %s cannot reach each other, because %s: use a bridge, a routed network, or one host",
						a, b, why),
				}
			}
		}
	}
	return nil
}

func whyPrivate(h hostCheck) string {
	switch h.network.Forward {
	case hypervisor.ForwardNAT:
		return fmt.Sprintf("network %q on %s is behind NAT", h.network.Name, h)
	case hypervisor.ForwardIsolated:
		return fmt.Sprintf("network %q on %s is isolated", h.network.Name, h)
	default:
		return ""
	}
}

func whyOverlapping(a, b hostCheck) string {
	for _, subnet := range a.network.Subnets {
		if slices.ContainsFunc(b.network.Subnets, func(s hypervisor.Subnet) bool {
			return s.Gateway.Overlaps(subnet.Gateway)
		}) {
			return fmt.Sprintf("each host has its own subnet %s", subnet.Gateway.Masked())
		}
	}
	return ""
}
