package engine

import (
	"context"
	"fmt"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// specOfVM returns the spec as far as its user has written it. Under Cluster API the boot data comes from elsewhere.
func (m Machine) specOfVM() *v1beta1.LibvirtMachineProviderConfig {
	if m.Kind == MachineAPIKind {
		return m.Spec
	}
	spec := *m.Spec
	spec.CloudInit = nil
	if spec.Ignition != nil {
		spec.Ignition = &v1beta1.Ignition{PoolName: spec.Ignition.PoolName}
	}
	return &spec
}

// specSums returns nothing for a spec that is not valid, which no VM was created from.
func (m Machine) specSums() drift.Sums {
	if m.SpecError != nil {
		return ""
	}
	return drift.SumsOf(m.specOfVM())
}

// drift returns how the VM differs from a valid spec, or nil. next is its size from its next start on.
func (c *reconciliation) drift(ctx context.Context, o vm.Observation, next hypervisor.Size) error {
	spec := c.machine.Spec
	var differences []string
	if c.wantsAnotherHost(ctx) {
		differences = append(differences, "it is on host "+c.machine.HostName())
	}
	volumes := o.Resources.Volumes
	if len(volumes) > 0 && spec.Volume != nil && volumes[0].Pool != spec.Volume.PoolName {
		differences = append(differences, fmt.Sprintf("its disk is in pool %q", volumes[0].Pool))
	}
	if o.MemoryMiB != spec.DomainMemory && next.MemoryMiB != spec.DomainMemory {
		differences = append(differences, fmt.Sprintf("it has %d MiB of memory", o.MemoryMiB))
	}
	if o.VCPUs != spec.DomainVcpu && next.VCPUs != spec.DomainVcpu {
		differences = append(differences, fmt.Sprintf("it has %d virtual CPUs", o.VCPUs))
	}
	if edited := c.machine.editedFields(o); len(edited) > 0 {
		differences = append(differences, "it was created with other values of "+strings.Join(edited, " and "))
	}
	switch {
	case len(differences) > 0:
		return problem.Of(problem.Drifted, "the VM is not what the spec asks for (%s)", strings.Join(differences, ", ")).
			Fix("replace the Machine, or change the spec back")
	case o.Size() != c.machine.size():
		return problem.Of(problem.RestartPending,
			"the guest has %d MiB of memory and %d virtual CPUs until its next start", o.MemoryMiB, o.VCPUs).
			Fix(vm.RestartRemedy)
	default:
		return nil
	}
}

// editedFields names the fields that have changed since the VM was created.
func (m Machine) editedFields(o vm.Observation) []string {
	var edited []string
	if o.SpecSums != "" {
		edited = o.SpecSums.Edited(m.specSums())
	}
	// The sums of a VM that was adopted, or that an earlier release created, date from when this release first saw it.
	lacksDisks := len(o.Disks) < 1+len(m.Spec.Disks)
	if lacksDisks && len(edited) == 0 {
		edited = append(edited, "disks")
	}
	return edited
}
