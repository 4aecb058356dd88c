package plugin

import (
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

type hostRow struct {
	Namespace    string              `json:"namespace"`
	Name         string              `json:"name"`
	URI          string              `json:"uri"`
	Zone         string              `json:"zone,omitempty"`
	Ready        bool                `json:"ready"`
	Reason       string              `json:"reason"`
	Message      string              `json:"message,omitempty"`
	Machines     int32               `json:"machines"`
	Free         corev1.ResourceList `json:"free,omitempty"`
	Architecture string              `json:"architecture,omitempty"`
	// SecurityDriver is apparmor, selinux or none.
	SecurityDriver string `json:"securityDriver,omitempty"`
	// Stale is whether Free is from an earlier time, when the manager could still read the host.
	Stale   bool           `json:"stale,omitempty"`
	Manager liveness.State `json:"manager"`
	// Drain is the reason of the condition Drained, if the host has it.
	Drain string `json:"drain,omitempty"`
	// Pools are those in which our disks or volumes are.
	Pools []v1beta1.HostPool `json:"pools,omitempty"`
}

func rowOfHost(h *v1beta1.LibvirtHost, manager liveness.State) hostRow {
	row := hostRow{
		Namespace: h.Namespace, Name: h.Name, URI: target.Host{URI: h.Spec.URI}.String(),
		Zone:   h.Labels[corev1.LabelTopologyZone],
		Reason: "NotSeenYet", Machines: h.Status.Machines, Free: h.Status.Free, Architecture: h.Status.Architecture,
		SecurityDriver: h.Status.SecurityDriver, Manager: manager, Drain: drainedCondition(h).Reason,
	}
	switch c := meta.FindStatusCondition(h.Status.Conditions, v1beta1.HostReady); {
	case manager == liveness.Stopped:
		row.Reason, row.Message = "NoManager", "no manager is running"
	case manager == liveness.Unwatched:
		row.Reason, row.Message = "NoManager", "no manager watches its namespace"
	case c == nil:
	case c.ObservedGeneration != h.Generation:
		row.Message = "no manager has seen the last change to its spec"
	default:
		row.Ready, row.Reason, row.Message = c.Status == metav1.ConditionTrue, c.Reason, c.Message
	}
	row.Stale = !row.Ready && row.Free != nil
	for _, pool := range h.Status.Pools {
		if placement.SpaceOf(pool).Promised > 0 {
			row.Pools = append(row.Pools, pool)
		}
	}
	return row
}

func (h hostRow) status() string {
	text := strings.TrimSuffix(h.Reason+","+h.Drain, ",")
	if h.Ready && h.Manager == liveness.Unknown {
		return text + " (unconfirmed)"
	}
	return text
}

func (h hostRow) free(name corev1.ResourceName) string {
	quantity, known := h.Free[name]
	if !known {
		return ""
	}
	return markStale(quantity.String(), h.Stale)
}

func markStale(figure string, stale bool) string {
	if stale {
		return figure + " (stale)"
	}
	return figure
}

type machineRow struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Cluster is only set for a LibvirtMachine.
	Cluster string `json:"cluster,omitempty"`
	Phase   string `json:"phase"`
	// State is the VM's, and says nothing about the Node.
	State string `json:"state"`
	// Stale is whether no manager keeps State, Addresses and Reason current.
	Stale      bool      `json:"stale,omitempty"`
	Host       string    `json:"host,omitempty"`
	Addresses  []string  `json:"addresses,omitempty"`
	Node       string    `json:"node,omitempty"`
	NodeState  string    `json:"nodeState"`
	Reason     string    `json:"reason,omitempty"`
	Message    string    `json:"message,omitempty"`
	ProviderID string    `json:"providerID,omitempty"`
	Created    time.Time `json:"created"`
	// Outdated is whether it differs from the template of what it belongs to.
	Outdated bool `json:"outdated,omitempty"`

	// owner is the UID of its MachineSet.
	owner  types.UID
	labels labels.Set
	// isControlPlane is only set for a LibvirtMachine.
	isControlPlane bool
}

func (m machineRow) reason() string {
	if m.Reason == "" && m.Outdated {
		return "Outdated"
	}
	return m.Reason
}

const stateUnknown = "Unknown"

func rowOfMachine(m machine.View) machineRow {
	condition := m.CurrentProblem()
	row := machineRow{
		Namespace: m.Namespace, Name: m.Name, Phase: m.Phase, State: m.State(),
		Addresses: ipsOf(m.Addresses), Reason: condition.Reason, Message: condition.Message,
		ProviderID: m.ProviderID, Node: m.NodeName, Created: m.CreationTimestamp.Time, labels: m.Labels,
		Outdated: m.Outdated,
	}
	if m.IsUnseen() && !m.Deleting {
		row.State = stateUnknown
	}
	// A Machine that only asks for a host has not been placed there yet.
	isPlaced := m.Provisioned || m.StatusHost != nil
	if isPlaced && !m.HasLeftItsHost() {
		row.Host = ownership.NameOf(m.Host.HostReference)
	}
	_, row.owner = replacement.SetOf(m.Object)
	if m.ClusterAPI {
		row.Cluster, row.isControlPlane = m.Cluster, metav1.HasLabel(m.ObjectMeta, clusterv1.MachineControlPlaneLabel)
	}
	return row
}

const nodeReady = "Ready"

func isReady(node *corev1.Node) bool {
	return slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}

// nodeState returns the state of a Machine's Node. nodes is nil if they could not be read.
func nodeState(m machine.View, nodes map[string]*corev1.Node) string {
	node := nodes[m.NodeName]
	object, isMachineAPI := m.Object.(*machinev1.Machine)
	if !isMachineAPI {
		node = m.WorkloadNode
	} else if node != nil && !machinenode.Owns(object, node) {
		// Another computer has taken the name.
		node = nil
	}
	switch {
	case m.NodeName == "":
		return "NoNode"
	case nodes == nil && !m.ClusterAPI:
		return stateUnknown
	case node == nil:
		return "Gone"
	case isReady(node):
		return nodeReady
	default:
		return "NotReady"
	}
}

// machineSetRow counts the Machines itself, since a MachineSet's status is stale if its controller is down.
type machineSetRow struct {
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
	Desired    int32  `json:"desired"`
	Machines   int    `json:"machines"`
	RunningVMs int    `json:"runningVMs"`
	ReadyNodes int    `json:"readyNodes"`
	Outdated   int    `json:"outdated"`
	// Rollout and Message are from the condition MachinesUpToDate, while that is false.
	Rollout string `json:"rollout,omitempty"`
	Message string `json:"message,omitempty"`
	// Standbys is nil unless the set has some, or asks for some.
	Standbys *standbysRow `json:"standbys,omitempty"`
	// Stale is whether RunningVMs is.
	Stale   bool      `json:"stale,omitempty"`
	Created time.Time `json:"created"`
}

func rowOfMachineSet(set *machinev1.MachineSet, machines []machineRow) machineSetRow {
	row := machineSetRow{
		Namespace: set.Namespace,
		Name:      set.Name,
		Desired:   ptr.Deref(set.Spec.Replicas, 1),
		Created:   set.CreationTimestamp.Time,
	}
	row.Machines, row.RunningVMs, row.ReadyNodes = count(machines, func(m machineRow) bool { return m.owner == set.UID })
	row.Outdated, _, _ = count(machines, func(m machineRow) bool { return m.owner == set.UID && m.Outdated })
	if c := conditions.Get(set, replacement.UpToDateCondition); c != nil {
		row.Rollout, row.Message = c.Reason, c.Message
	}
	return row
}

func count(machines []machineRow, belongs func(machineRow) bool) (all, runningVMs, readyNodes int) {
	for _, m := range machines {
		if !belongs(m) {
			continue
		}
		all++
		if m.State == string(hypervisor.StateRunning) {
			runningVMs++
		}
		if m.NodeState == nodeReady {
			readyNodes++
		}
	}
	return all, runningVMs, readyNodes
}
