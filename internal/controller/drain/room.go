package drain

import (
	"cmp"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// successor is what needs room on another host: a VM that is migrated, or the Machine that replaces one.
type successor struct {
	hosts []*v1beta1.LibvirtHost
	// plane names the host of each member of its control plane.
	plane []string
	// group is shared by the Machines that are spread over the hosts together.
	group types.UID
	spec  *v1beta1.LibvirtMachineProviderConfig
}

// hostChoice is where a new Machine may go.
type hostChoice struct {
	namespace string
	selector  *metav1.LabelSelector
	// failureDomain is "" for any.
	failureDomain string
}

func (c hostChoice) among(hosts machineset.Hosts) []*v1beta1.LibvirtHost {
	return slices.DeleteFunc(hosts.Open(c.namespace, c.selector), func(h *v1beta1.LibvirtHost) bool {
		return c.failureDomain != "" && fleet.FailureDomainOf(h) != c.failureDomain
	})
}

// successorIn returns nil if no set would place a new Machine, or if it has begun to.
func (p hostPlan) successorIn(set *machinev1.MachineSet, m *machinev1.Machine) *successor {
	if set == nil || m.DeletionTimestamp != nil || replacement.MethodOf(m) != "" {
		return nil
	}
	decoded := v1beta1.DecodeSpec(set.Spec.Template.Spec.ProviderSpec.Value, nil)
	if len(decoded.Errors) > 0 || decoded.Config.HostSelector == nil {
		return nil
	}
	return &successor{
		hosts: p.hosts.Open(set.Namespace, decoded.Config.HostSelector), group: set.UID, spec: decoded.Config,
	}
}

// successorOf is successorIn for Cluster API.
func (p clusterPlan) successorOf(m member, o owners) *successor {
	if o.group == nil || m.isDeleting() || m.isMarked() {
		return nil
	}
	spec := clusterapi.DecodeSpec(m.vm.Spec.VMSpec, clusterapi.MachineSpecPath).Config
	return &successor{
		hosts: m.hostsOfSuccessor(o).among(p.hosts), group: o.group.GetUID(), spec: spec, plane: hostsOf(p.controlPlaneOf(m)),
	}
}

func (m member) hostsOfSuccessor(o owners) hostChoice {
	infrastructure := cmp.Or(o.infrastructure, &v1alpha1.LibvirtCluster{})
	choice := hostChoice{
		namespace: m.Namespace, selector: clusterapi.Narrow(infrastructure.Spec.HostSelector, m.vm.Spec.HostSelector),
	}
	// A control plane chooses a failure domain for each Machine.
	if !m.isControlPlane() {
		choice.failureDomain = m.Spec.FailureDomain
	}
	return choice
}

// forecast places the successors one by one, and notes those for which no room is left.
func (p hostPlan) forecast(steps []Step) {
	type groupOnHost struct {
		group types.UID
		host  string
	}
	var forecast placement.Forecast
	siblings := map[groupOnHost]int{}
	for i := range steps {
		next := steps[i].successor
		if next == nil || steps[i].Blocked {
			continue
		}
		open, need := next.hosts, placement.NeedOf(next.spec)
		candidates := forecast.Candidates(next.spec, open)
		for j := range candidates {
			candidates[j].Siblings = siblings[groupOnHost{next.group, candidates[j].Name}]
			candidates[j].LastResort = slices.Contains(next.plane, candidates[j].Name)
		}
		chosen, err := placement.Choose(need, candidates)
		switch {
		case len(open) == 0:
			steps[i].NoRoom = "no other schedulable host matches its hostSelector"
		case err != nil:
			steps[i].NoRoom = err.Error()
		default:
			if chosen.LastResort {
				steps[i].JoinsSibling = chosen.Name
			}
			forecast.Take(need, chosen.Name, open)
			siblings[groupOnHost{next.group, chosen.Name}]++
		}
	}
}
