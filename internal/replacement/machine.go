package replacement

import (
	"fmt"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// OutdatedLabel is "true" on a Machine that differs from its set's template.
	OutdatedLabel = v1beta1.Group + "/outdated"
	// RequestAnnotation is "true" on a Machine that is to be replaced within its set's budgets.
	RequestAnnotation = v1beta1.Group + "/replace"
	// MethodAnnotation holds the Method of a Machine whose replacement has begun.
	MethodAnnotation = v1beta1.Group + "/replacing"
	// SurgeKey is on a surge Machine as a label with its set's UID, and as an annotation with its set's name.
	SurgeKey = v1beta1.Group + "/surge-for"

	// DeleteAnnotation has the MachineSet controller delete a Machine before the others.
	DeleteAnnotation = "machine.openshift.io/delete-machine"
	// OldDeleteAnnotation is an earlier name for that, which the controller still reads.
	OldDeleteAnnotation = "machine.openshift.io/cluster-api-delete-machine"
	// DeleteValue tells our DeleteAnnotation from a user's or the autoscaler's.
	DeleteValue = "libvirt-rollout"
)

// Method is how a Machine is replaced. The values are a stored format.
type Method string

const (
	// Surge creates the new Machine first.
	Surge Method = "Surge"
	// DeleteFirst creates it once the old one has gone.
	DeleteFirst Method = "DeleteFirst"
)

// MethodOf returns "" unless the Machine is being replaced.
func MethodOf(m metav1.Object) Method { return Method(m.GetAnnotations()[MethodAnnotation]) }

// IsSurge reports whether a Machine was created to replace another, and has yet to join its set.
func IsSurge(m metav1.Object) bool { return m.GetLabels()[SurgeKey] != "" }

// SetOf returns the name and the UID of a Machine's MachineSet, or of the one that it is to join. They are empty if it
// has none.
func SetOf(m metav1.Object) (string, types.UID) {
	if IsSurge(m) {
		return m.GetAnnotations()[SurgeKey], types.UID(m.GetLabels()[SurgeKey])
	}
	if owner := metav1.GetControllerOfNoCopy(m); owner != nil && owner.Kind == "MachineSet" {
		return owner.Name, owner.UID
	}
	return "", ""
}

// Machine is one of a MachineSet's Machines, with what has to be read from other objects. Nothing changes the object.
type Machine struct {
	*machinev1.Machine
	// Resizable is whether it is Outdated only in what can be changed in place.
	Outdated, Resizable bool
	// OnDrainingHost is whether its host is being drained, the template allows another host, and it is not migrated.
	OnDrainingHost bool
	// Available is whether its guest runs and its Node has been Ready for minReadySeconds. If not, it has waited since
	// WaitingSince.
	Available    bool
	WaitingSince time.Time
	// Down is whether it is known to serve nothing. A Machine that is neither Available nor Down may well be serving.
	Down bool
	// DrainHold names the pods that hold up the drain of its Node, or is "".
	DrainHold string
}

// MachineOf compares a Machine with its set's template.
func MachineOf(set *machinev1.MachineSet, m *machinev1.Machine) *Machine {
	isOutdated := IsOutdated(set, m)
	return &Machine{Machine: m, Outdated: isOutdated, Resizable: isOutdated && isResizable(set, m)}
}

// replaces returns the UID of the Machine that a surge Machine is to replace, which is its controller.
func (m *Machine) replaces() types.UID {
	if owner := metav1.GetControllerOfNoCopy(m); owner != nil {
		return owner.UID
	}
	return ""
}

// isMember reports whether the MachineSet controller counts the Machine.
func (m *Machine) isMember() bool { return m.DeletionTimestamp == nil && !IsSurge(m) }

func (m *Machine) host() string { return m.Labels[v1beta1.HostLabel] }
func (m *Machine) zone() string { return m.Labels["machine.openshift.io/zone"] }

// HasFailed reports whether the machine controller has given a Machine up.
func HasFailed(m *machinev1.Machine) bool {
	return ptr.Deref(m.Status.Phase, "") == machinev1.PhaseFailed
}

// hasNoRoom reports whether a new Machine waits for something that deleting another one would free.
func (m *Machine) hasNoRoom() bool {
	reason := problem.Reason(v1beta1.TroubleOf(m.Machine).Reason)
	return reason == problem.NoHostFits || reason == problem.AddressUnavailable || reason == problem.PoolFull
}

func (m *Machine) isRequested() bool { return m.Annotations[RequestAnnotation] == "true" }

// hasUsersDeleteAnnotation counts the autoscaler as a user.
func (m *Machine) hasUsersDeleteAnnotation() bool {
	value := m.Annotations[DeleteAnnotation]
	return (value != "" && value != DeleteValue) || m.Annotations[OldDeleteAnnotation] != ""
}

// DeletionWait returns what the deletion of a Machine API Machine waits for, or the zero Condition. The machine
// controller does not call the provider until the drain and the hooks are done, so our own conditions are stale until
// then. drainHold is what holds up a drain, or "" if that is not known.
func DeletionWait(m *machinev1.Machine, drainHold string) machinev1.Condition {
	if ours := v1beta1.TroubleOf(m); ours.Type == v1beta1.InstanceDeleted {
		return ours
	}
	waitsFor := func(kind string, hooks []machinev1.LifecycleHook) machinev1.Condition {
		return machinev1.Condition{
			Reason: WaitingForHook, Message: fmt.Sprintf("its deletion waits for the %s hook %s of %s", kind, hooks[0].Name, hooks[0].Owner),
		}
	}
	hooks := m.Spec.LifecycleHooks
	draining := !conditions.IsTrue(m, machinev1.MachineDrained) && m.Status.NodeRef != nil
	switch {
	case draining && len(hooks.PreDrain) > 0:
		return waitsFor("preDrain", hooks.PreDrain)
	case draining && drainHold != "":
		return machinev1.Condition{Reason: Draining, Message: "its Node is being drained, and " + drainHold}
	case draining:
		return machinev1.Condition{Reason: Draining, Message: "its Node is being drained, which a PodDisruptionBudget can hold up"}
	case len(hooks.PreTerminate) > 0:
		return waitsFor("preTerminate", hooks.PreTerminate)
	default:
		return machinev1.Condition{}
	}
}

// The reasons that DeletionWait adds to those of our conditions.
const (
	Draining       = "Draining"
	WaitingForHook = "WaitingForHook"
)
