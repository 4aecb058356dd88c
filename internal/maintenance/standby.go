package maintenance

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// StandbyKey is on a standby as a label with its MachineSet's UID, and as an annotation with that set's name.
	StandbyKey = v1beta1.Group + "/standby-for"
	// NoDrainAnnotation keeps the machine controller from draining a deleted Machine's Node. A standby has it, with
	// StandbyKey as its value, since the Node of one from an old backup may be in service. The actuator takes it off
	// once the VM has shown otherwise.
	NoDrainAnnotation = "machine.openshift.io/exclude-node-draining"
	// WakeTimeout is how long a standby's Node may take to be Ready again. It outlasts the 45 seconds in which a kubelet
	// notices a dead connection.
	WakeTimeout = 90 * time.Second
)

// IsStandby reports whether a Machine waits outside its MachineSet. One that anything has adopted does not.
func IsStandby(m metav1.Object) bool {
	return m.GetLabels()[StandbyKey] != "" && metav1.GetControllerOfNoCopy(m) == nil
}

// EndStandby makes a standby an ordinary Machine.
func EndStandby(m metav1.Object) {
	delete(m.GetLabels(), StandbyKey)
	delete(m.GetAnnotations(), StandbyKey)
	if m.GetAnnotations()[NoDrainAnnotation] == StandbyKey {
		delete(m.GetAnnotations(), NoDrainAnnotation)
	}
}

// ToStandBy is the goal of a standby, from its first boot until it has joined its set and its Node is uncordoned.
const ToStandBy Goal = "StandBy"

// The phases of a standby. It goes from Booting to Awake, then round from Saving to Awake any number of times, and from
// there to Ending. Its Node is cordoned in all of them.
const (
	Booting Phase = "Booting"
	// Awake means that its Node is Ready.
	Awake  Phase = "Awake"
	Saving Phase = "Saving"
	Saved  Phase = "Saved"
	// Waking restores the guest, and Rejoining waits for its Node to be Ready with the right time.
	Waking    Phase = "Waking"
	Rejoining Phase = "Rejoining"
	// WakeFailed lasts until the standby is replaced.
	WakeFailed Phase = "WakeFailed"
)

// Woken returns the state at the start of a wake-up.
func (s State) Woken() State {
	next := s.In(Waking)
	next.WakeBegan = time.Now().UnixMilli()
	return next
}

// IsWaking reports whether a standby's wake-up has begun, and has not ended.
func (s State) IsWaking() bool { return s.Phase == Waking || s.Phase == Rejoining }

// FailedToWake returns the state of a standby that is of no use any more.
func (s State) FailedToWake(why string) State {
	next := s.In(WakeFailed)
	next.Waits = problem.Truncate(why)
	return next
}

// IsReadyStandby reports whether a scale-up would not have to wait for a standby's first boot, or for its save.
func (s State) IsReadyStandby() bool { return s.Phase == Saved || s.Phase == Awake || s.IsWaking() }
