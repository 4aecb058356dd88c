package vm

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm/consolelog"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// minFreeBytes is about what a guest writes in its first minutes.
const minFreeBytes = 1 << 30

// Finding is the result of one check of a host.
type Finding struct {
	Subject string
	Err     error
	// Note is a warning that does not fail the check.
	Note string
	// NotChecked says why the result is not known, or is "".
	NotChecked string
	// Room is how many of the replicas the host can take in spite of Err.
	Room int
}

// Check is a dry run of creating replicas Machines. It runs each planning step separately, so that one
// failure does not hide the next.
func (v *VM) Check(ctx context.Context, req Request, replicas int) []Finding {
	findings := slices.Concat([]Finding{v.checkHost(ctx, req)},
		v.checkStorage(ctx, req, replicas), v.checkHostInterfaces(ctx))
	if len(v.Spec.PCIDevices) > 0 {
		findings = append(findings, Finding{Subject: "devices", Err: v.planDevices(ctx, v.emptyPlan(), req)})
	}
	findings = append(findings, v.checkNetworks(ctx, req, replicas)...)
	if slices.ContainsFunc(findings, func(f Finding) bool { return f.Err != nil && f.Room == 0 }) {
		return findings
	}
	// The whole plan finds whatever the separate steps leave out.
	req.Addresses = noAllocations{}
	_, err := v.plan(ctx, req)
	return append(findings, Finding{Subject: "domain", Err: err})
}

// noAllocations is an IP allocator that knows of no other Machine.
type noAllocations struct{}

func (noAllocations) Claim(netip.Addr) bool { return true }
func (noAllocations) Released(string) bool  { return false }

func (v *VM) emptyPlan() *plan {
	return &plan{meta: v.newMetadata(v.UID), pools: map[string]hypervisor.Pool{}}
}

// findingsOf returns a step's result, with one finding for each of its warnings.
func findingsOf(result Finding, warnings []string) (findings []Finding) {
	if result.Err != nil || len(warnings) == 0 {
		findings = append(findings, result)
	}
	for _, warning := range warnings {
		findings = append(findings, Finding{Subject: result.Subject, Note: warning})
	}
	return findings
}

func (v *VM) checkHost(ctx context.Context, req Request) Finding {
	host, err := v.Cache.Host(ctx)
	if err != nil {
		return Finding{Subject: "host", Err: err}
	}
	finding := Finding{Subject: "host", Err: render.Check(v.Spec, host, req.Type)}
	if finding.Err == nil && v.Spec.DomainVcpu > host.CPUs {
		finding.Note = fmt.Sprintf("domainVcpu is %d, and the host has only %d CPUs, so the guest would be slow: lower domainVcpu",
			v.Spec.DomainVcpu, host.CPUs)
	}
	return finding
}

func (v *VM) checkStorage(ctx context.Context, req Request, replicas int) []Finding {
	p := v.emptyPlan()
	// checkHost reports the error.
	p.input.Host, _ = v.Cache.Host(ctx)
	err := v.planPools(ctx, p, req)
	findings := []Finding{{Subject: "pool", Err: err}}
	if err == nil {
		base := Finding{Subject: "base", Err: v.planRoot(ctx, p, req)}
		findings = append(findings, findingsOf(base, p.warnings)...)
		v.planDisks(p)
		findings = append(findings, p.space(uint64(replicas)), Finding{Subject: "name", Err: v.checkName(ctx, p)})
	} else {
		findings = append(findings, Finding{Subject: "base", NotChecked: "the base image, the free space and the volume names need the pool"})
	}
	p.warnings = nil
	switch kind, _ := v.Spec.Boot(); {
	case kind == v1beta1.BootSharedIgnition:
		shared := Finding{Subject: "ignKey", Err: v.planBootData(ctx, p, nil)}
		findings = append(findings, findingsOf(shared, p.warnings)...)
	case kind == v1beta1.BootIgnition && err == nil:
		p.input.BootData.Block = !p.pools[v.ignitionPool()].HoldsFiles()
		p.warnOfIgnitionDevice(kind)
		if len(p.warnings) > 0 {
			findings = append(findings, Finding{Subject: "ignition", Note: p.warnings[0]})
		}
	}
	return append(findings, v.checkConsoleLog(p)...)
}

// checkConsoleLog foresees what a create only learns when the guest fails to start.
func (v *VM) checkConsoleLog(p *plan) []Finding {
	pool := p.pools[v.consoleLogPool()]
	if p.input.Host.SecurityDriver != "selinux" || !pool.HoldsFiles() || strings.HasPrefix(pool.Path, "/var/log/") {
		return nil
	}
	return []Finding{{Subject: "console log", Note: fmt.Sprintf(
		"SELinux will probably not let virtlogd write to pool %q, and the VMs then have no console log: %s", pool.Name, consolelog.Remedy)}}
}

// checkHostInterfaces looks for the bridges and devices that the NICs attach to. A create only notices a
// missing one when the guest fails to start.
func (v *VM) checkHostInterfaces(ctx context.Context) (findings []Finding) {
	for _, nic := range v.Spec.Interfaces() {
		subject, name := "bridge", nic.Bridge
		if nic.Direct != "" {
			subject, name = "direct", nic.Direct
		} else if nic.Network != "" {
			// libvirt makes the bridge of any other kind of network. checkNetworks reports a missing network.
			if network, err := v.Client.Network(ctx, nic.Network); err == nil && network.Forward == hypervisor.ForwardBridge {
				name = network.Bridge
			}
		}
		if name == "" {
			continue
		}
		finding := Finding{Subject: subject}
		if err := v.Client.LookUpInterface(ctx, name); isNotFound(err) {
			finding.Err = problem.Of(problem.NetworkUnavailable, "the host has no network interface %q", name).
				Fix("create that interface, or correct its name in the spec")
		} else if err != nil {
			finding.NotChecked = fmt.Sprintf("libvirt cannot say whether the host has the network interface %q: %v", name, err)
		}
		findings = append(findings, finding)
	}
	return findings
}

func (v *VM) checkNetworks(ctx context.Context, req Request, replicas int) []Finding {
	addresses, warnings := Finding{Subject: "addresses"}, sets.New[string]()
	p := v.emptyPlan()
	for i := 0; i < replicas && addresses.Err == nil; i++ {
		// Each replica finds the leases of the earlier ones taken.
		p = &plan{meta: v.newMetadata(v.UID), newLeases: p.newLeases}
		if err := v.planInterfaces(ctx, p, req); problem.ReasonOf(err) == problem.AddressUnavailable {
			addresses.Err, addresses.Room = fmt.Errorf("%d of %d are free: %w", i, replicas, err), i
		} else if err != nil {
			return []Finding{{Subject: "network", Err: err}, {Subject: "addresses", NotChecked: "they need the network"}}
		}
		// Later replicas would repeat the warnings with other addresses in them.
		if warnings.Len() == 0 {
			warnings.Insert(p.warnings...)
		}
	}
	return append([]Finding{{Subject: "network"}}, findingsOf(addresses, sets.List(warnings))...)
}

// ClaimAddresses is a dry run of giving one more Machine its addresses, which it claims from the request's allocator.
func (v *VM) ClaimAddresses(ctx context.Context, req Request) error {
	return v.planInterfaces(ctx, v.emptyPlan(), req)
}

func (v *VM) checkName(ctx context.Context, p *plan) error {
	_, err := v.Client.DomainByName(ctx, v.Owner.Name)
	if err == nil {
		return problem.Of(problem.NameClash, "the host has a domain %q already", v.Owner.Name).Fix("use another name, or adopt it")
	}
	return cmp.Or(ignoreNotFound(err), v.checkFree(ctx, p))
}

// space compares each pool's free space with the initial and the maximum size of the disks.
func (p *plan) space(replicas uint64) Finding {
	finding := Finding{Subject: "space"}
	for _, name := range slices.Sorted(maps.Keys(p.pools)) {
		initial, maximum := uint64(minFreeBytes), uint64(0)
		for _, volume := range p.volumes {
			switch {
			case volume.Pool != name:
				continue
			case volume.Block:
				initial += replicas * volume.Capacity
			case volume.copyOf != nil:
				initial += replicas * volume.copyOf.Allocation
			}
			maximum += replicas * volume.Capacity
		}
		if free := p.pools[name].Available; free < initial {
			finding.Err = problem.Of(problem.PoolFull, "pool %q has %d MiB free, and needs %d", name, free>>20, initial>>20).
				Fix("free some space in it")
		} else if free < maximum {
			finding.Note = fmt.Sprintf("pool %q has %d GiB free, and the disks can grow to %d", name, free>>30, maximum>>30)
		}
	}
	return finding
}
