package machine

import (
	"cmp"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Summary is the state of a Machine of either API, as far as that can be told without decoding anything.
type Summary struct {
	// Deleting is true for a LibvirtMachine as soon as its Machine is being deleted.
	Deleting bool
	// Phase is in the words of the Machine API. It is empty until a manager has seen the Machine.
	Phase string
	// InstanceState is the guest's as it was last seen, or "" before there is one.
	InstanceState string
	Conditions    []metav1.Condition
	// Standby is the zero value unless the Machine is a standby that has a VM.
	Standby maintenance.State
}

// StateStandby is the State of a standby that has a VM.
const StateStandby = "Standby"

// State returns the Machine's state in one word: Creating, Deleting, Failed, Standby, or its guest's state.
func (s Summary) State() string {
	switch {
	case s.Deleting:
		return machinev1.PhaseDeleting
	case s.Phase == machinev1.PhaseFailed:
		return machinev1.PhaseFailed
	case s.Standby.IsUnderWay():
		return StateStandby
	default:
		return cmp.Or(s.InstanceState, "Creating")
	}
}

// Condition returns the zero value if there is no such condition.
func (s Summary) Condition(kind string) metav1.Condition {
	return ptr.Deref(meta.FindStatusCondition(s.Conditions, kind), metav1.Condition{})
}

// Problem returns the most severe of our conditions that reports one, or the zero value. For a standby that has none,
// it returns its phase.
func (s Summary) Problem() metav1.Condition {
	for _, kind := range v1beta1.ConditionsBySeverity() {
		c := s.Condition(string(kind))
		// A condition without a message only means that work is in progress.
		if c.Status != metav1.ConditionTrue && c.Message != "" && !s.isUsualForStandby(c) {
			return c
		}
	}
	if s.State() == StateStandby {
		return metav1.Condition{Reason: string(s.Standby.Phase), Message: s.Standby.Describe()}
	}
	return metav1.Condition{}
}

func (s Summary) isUsualForStandby(c metav1.Condition) bool {
	isOff := c.Type == InstanceRunning && c.Status == metav1.ConditionFalse
	return s.State() == StateStandby && (c.Type == InstanceSettled || (isOff && s.Standby.Phase != maintenance.Booting))
}

// View is a Machine of either API, as the plugin explains it.
type View struct {
	// Object is the Machine or the LibvirtMachine itself, and ObjectMeta is its metadata.
	Object client.Object
	metav1.ObjectMeta
	Summary

	// ClusterAPI is whether it is a LibvirtMachine, and Paused whether that is paused.
	ClusterAPI, Paused bool
	// Cluster is the name of its Cluster, or the Machine API's cluster ID.
	Cluster string
	// Spec is never nil, but may be invalid.
	Spec     *v1beta1.LibvirtMachineProviderConfig
	Warnings []string
	// Remedies holds, by a condition's type, the end of its message that says what to do.
	Remedies map[string]string
	// Failure is what the Machine API's controller says of a Machine in the phase Failed.
	Failure string
	// Outdated is whether it differs from the template of what it belongs to.
	Outdated bool

	Provisioned            bool
	ProviderID, InstanceID string
	Addresses              []corev1.NodeAddress
	// Host is the one that it is on or has asked for. StatusHost and Resources are nil until it has a VM.
	Host       ownership.Host
	StatusHost *v1beta1.HostReference
	Resources  *v1beta1.Resources

	// NodeName is empty until it is linked to a Node.
	NodeName string
	// WorkloadNode is a LibvirtMachine's Node as Cluster API last saw it, or nil.
	WorkloadNode *corev1.Node
	// DeletionWait says what a deletion waits for before it reaches the provider. It may be zero.
	DeletionWait metav1.Condition
}

// IsUnseen reports whether the manager cannot see the VM. InstanceState is then an old one.
func (v View) IsUnseen() bool { return v.Condition(InstanceRunning).Status == metav1.ConditionUnknown }

// HasLeftItsHost reports whether the VM may run on another host than the recorded one.
func (v View) HasLeftItsHost() bool {
	return v.IsUnseen() && v.Condition(InstanceRunning).Reason == string(problem.LocationUnknown)
}

// CurrentProblem returns what the Machine waits for now, or the zero value.
func (v View) CurrentProblem() metav1.Condition {
	ours := v.Problem()
	switch {
	case v.Paused:
		return metav1.Condition{
			Reason:  clusterv1.PausedReason,
			Message: "the LibvirtMachine or its Cluster is paused, so what it says about its VM may be stale",
		}
	case v.Deleting && ours.Type != InstanceDeleted:
		// Our conditions are stale until the drain and the hooks are done.
		return v.DeletionWait
	case v.Phase == machinev1.PhaseFailed && ours.Reason == "":
		return metav1.Condition{Reason: machinev1.PhaseFailed, Message: cmp.Or(v.Failure, "the Machine has failed")}
	default:
		return ours
	}
}

// CauseAndRemedy returns the two parts of a condition's message. Without a remedy on record, all of it is the cause.
func (v View) CauseAndRemedy(c metav1.Condition) (cause, remedy string) {
	remedy = v.Remedies[c.Type]
	cause, isCurrent := strings.CutSuffix(c.Message, ": "+remedy)
	if remedy == "" || !isCurrent {
		return c.Message, ""
	}
	return cause, remedy
}
