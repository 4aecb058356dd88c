package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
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
	// usage is only set for a LibvirtHost, and network only if the first NIC is on a libvirt network.
	usage   fleet.Usage
	network hypervisor.Network
}

// checkHosts tests an item on each host that it could be placed on, and then on all of them together.
func (c Checker) checkHosts(ctx context.Context, m *manifest.Manifest, it manifest.Item) (findings []Finding) {
	targets, err := c.targetsOf(ctx, m, it)
	if err != nil {
		return []Finding{connectionFinding("host", err)}
	}
	missing := min(c.missingReplicas(ctx, it), manifest.MaxReplicas)
	var hosts []hostCheck
	for _, t := range targets {
		hosts = append(hosts, c.checkHost(ctx, m, it, t, max(missing, 1)))
	}
	if slices.ContainsFunc(hosts, func(h hostCheck) bool { return h.needsImage }) {
		findings = checkImageURL(ctx, *it.Spec.Volume.Image)
	}
	fits := false
	if targets[0].Object != nil {
		placed := checkPlacement(it, hosts, missing)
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

// missingReplicas returns how many Machines applying the item would create.
func (c Checker) missingReplicas(ctx context.Context, it manifest.Item) int {
	if it.Kind() == v1alpha1.MachineTemplateKind {
		return max(it.Replicas-c.countClones(ctx, it), 0)
	}
	applied := &machinev1.MachineSet{}
	if it.Kind() != "MachineSet" ||
		c.Get(ctx, client.ObjectKey{Namespace: it.Namespace, Name: it.Name()}, applied) != nil {
		return it.Replicas
	}
	machines := &machinev1.MachineList{}
	if c.List(ctx, machines, client.InNamespace(it.Namespace)) != nil {
		return it.Replicas
	}
	created := slices.DeleteFunc(machines.Items, func(m machinev1.Machine) bool {
		return !metav1.IsControlledBy(&m, applied) || !v1beta1.IsMade(&m)
	})
	return max(it.Replicas-len(created), 0)
}

func (c Checker) checkHost(
	ctx context.Context, m *manifest.Manifest, it manifest.Item, t target.Host, replicas int,
) hostCheck {
	h := hostCheck{Host: t, room: replicas}
	v, request, err := c.prepareDryRun(ctx, m, it, t)
	if err == nil && t.Object != nil {
		h.usage, err = measure(ctx, t.Object, v.Cache)
	}
	if err != nil {
		f := connectionFinding("host", err)
		return hostCheck{Host: t, findings: []Finding{f}, unknown: f.Result == notChecked}
	}
	h.findings = describeHost(ctx, v.Cache, it.Spec)
	findImage := request.Image
	request.Image = func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error) {
		marker, err := findImage(ctx, pool)
		h.needsImage = err == nil && marker.Name == ""
		return marker, err
	}
	for _, result := range slices.Concat(managersView(t.Object), v.Check(ctx, request, replicas)) {
		switch {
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

// measure counts a host's domains as the manager's placement does.
func measure(ctx context.Context, host *v1beta1.LibvirtHost, view vm.HostReader) (fleet.Usage, error) {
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

// checkPlacement places the missing replicas one by one, as the manager would.
func checkPlacement(it manifest.Item, hosts []hostCheck, missing int) Finding {
	need := placement.Need{
		Size: placement.Size{CPUs: it.Spec.DomainVcpu, MemoryMiB: it.Spec.DomainMemory}, Devices: it.Spec.DeviceCounts(),
	}
	candidates := make([]placement.Host, len(hosts))
	for i, host := range hosts {
		candidates[i] = host.usage.Host
		if missing == 0 {
			// The template is only used when a Machine is replaced, so it is enough that it fits an empty host.
			candidates[i].Allocated, candidates[i].Machines = placement.Size{}, 0
		}
	}
	replicas := max(missing, 1)
	for placed := range replicas {
		for i := range candidates {
			if candidates[i].Siblings >= hosts[i].room {
				candidates[i].FilterReason = "with a failed check"
			}
		}
		chosen, err := placement.Choose(need, candidates)
		if err != nil && slices.ContainsFunc(hosts, func(h hostCheck) bool { return h.unknown }) {
			return unchecked("placement", "%d of %d fit on the hosts that could be checked", placed, replicas)
		} else if err != nil {
			return newFinding("placement", fmt.Errorf("%d of %d can be placed, and then %w", placed, replicas, err))
		}
		chosen.Allocated = chosen.Allocated.Plus(need.Size)
		chosen.Machines = chosen.Machines + 1
		chosen.Siblings = chosen.Siblings + 1
		for name, count := range need.Devices {
			chosen.FreeDevices[name] -= count
		}
	}
	return newFinding("placement", nil)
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
