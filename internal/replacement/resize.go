package replacement

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// isResizable reports whether a Machine would match its template with other memory and vCPUs, and larger or more disks.
func isResizable(set *machinev1.MachineSet, m *machinev1.Machine) bool {
	return v1beta1.IsMade(m) && !IsSurge(m) && !differs(set, m, resize)
}

func resize(spec, template *v1beta1.LibvirtMachineProviderConfig) {
	spec.DomainMemory, spec.DomainVcpu = template.DomainMemory, template.DomainVcpu
	if template.Volume.Size() > spec.Volume.Size() {
		spec.Volume.VolumeSize = template.Volume.VolumeSize
	}
	var disks []v1beta1.Disk
	for _, wanted := range template.Disks {
		i := slices.IndexFunc(spec.Disks, func(disk v1beta1.Disk) bool { return disk.Name == wanted.Name })
		if i < 0 {
			disks = append(disks, wanted)
			continue
		}
		disk := spec.Disks[i]
		if wanted.Size.Cmp(*disk.Size) > 0 {
			disk.Size = wanted.Size
		}
		disks = append(disks, disk)
		spec.Disks = slices.Delete(spec.Disks, i, i+1)
	}
	spec.Disks = append(disks, spec.Disks...)
}

// Resize gives a Machine its set's providerSpec, and has its guest restarted if that takes a restart.
func Resize(set *machinev1.MachineSet, m *machinev1.Machine) {
	m.Spec.ProviderSpec = *set.Spec.Template.Spec.ProviderSpec.DeepCopy()
	metav1.SetMetaDataAnnotation(&m.ObjectMeta, maintenance.ResizeAnnotation, "true")
}

// isBeingResized also counts the end of a maintenance that has begun as a resize.
func (m *Machine) isBeingResized() bool {
	state := maintenance.StateOf(m)
	return maintenance.RequestOf(m).Resize || (state.IsUnderWay() && state.Goal == maintenance.ToResize)
}

// toResize returns the members that have yet to be given the template.
func (s Set) toResize(settings Settings) []*Machine {
	return s.where(func(m *Machine) bool {
		return settings.InPlace && m.isMember() && m.Resizable && !settings.isDue(m) && WhyMachineIsPaused(m.Machine) == ""
	})
}

// beginResizes spends what the replacements have left of maxUnavailable. A restart needs at least one.
func (p *planner) beginResizes() {
	spare := p.spare + oneIf(p.MaxUnavailable == 0)
	waiting := p.toResize(p.Settings)
	slices.SortFunc(waiting, func(a, b *Machine) int { return cmp.Compare(a.Name, b.Name) })
	for _, m := range waiting {
		switch {
		case m.Down || m.isBeingResized():
		case spare >= oneIf(m.Available):
			spare -= oneIf(m.Available)
		default:
			continue
		}
		p.Resize = append(p.Resize, m)
	}
}

// waitsForResize describes the first Machine that is being resized. The reason is empty if there is none.
func (s Set) waitsForResize(settings Settings, now time.Time) (Reason, string) {
	resizing := s.where(func(m *Machine) bool { return m.isMember() && m.isBeingResized() })
	if len(resizing) == 0 {
		return "", ""
	}
	m := slices.MinFunc(resizing, func(a, b *Machine) int { return cmp.Compare(a.Name, b.Name) })
	settled := ptr.Deref(conditions.Get(m.Machine, v1beta1.InstanceSettled), machinev1.Condition{})
	state, why := maintenance.StateOf(m), problem.Reason(settled.Reason)
	switch {
	case why != "" && why != problem.Transient && !why.IsProgress():
		return Blocked, m.Name + " is not resized: " + settled.Message
	case state.Phase == maintenance.Joining && now.Sub(time.Unix(state.Since, 0)) > settings.Deadline:
		return NodeNotReady, fmt.Sprintf("%s has had no Ready Node for more than %s since its restart", m.Name, settings.Deadline)
	default:
		return Progressing, withCause("waiting for "+m.Name+" to be resized", settled.Message)
	}
}
