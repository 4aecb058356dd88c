package maintenance

import (
	"encoding/json"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// StateAnnotation holds a State as JSON, on a Machine or a LibvirtMachine whose Node is taken out of service.
const StateAnnotation = v1beta1.Group + "/maintenance"

// State is how far a Machine's maintenance has got. The zero value is none. The JSON names and the values of Goal and
// Phase are a stored format.
type State struct {
	Goal  Goal  `json:"goal"`
	Phase Phase `json:"phase"`
	// Since is when the phase began, in Unix seconds.
	Since int64 `json:"since"`
	// WasOff is whether the guest was off already. It is then not started afterwards.
	WasOff bool `json:"wasOff,omitempty"`
	// TookOver is whether it has followed on from a maintenance whose Node did not come back.
	TookOver bool `json:"tookOver,omitempty"`
	// Waits says what holds the phase up, and NeedsUser whether that will not pass by itself.
	Waits     string `json:"waits,omitempty"`
	NeedsUser bool   `json:"needsUser,omitempty"`
	// WakeBegan is when a standby's wake-up began, in Unix milliseconds. Afterwards, WakeMillis is how long it took.
	WakeBegan  int64 `json:"wakeBegan,omitempty"`
	WakeMillis int64 `json:"wakeMillis,omitempty"`
}

// Goal is what a guest is shut down for.
type Goal string

// The goals.
const (
	ToMigrate Goal = "Migrate"
	ToResize  Goal = "Resize"
	ToStayOff Goal = "StayOff"
)

// Phase is a step of a maintenance. The engine takes Off and Starting, and the maintenance controller the others.
type Phase string

// The phases, in their order. A maintenance that is called off before the guest is shut down goes straight to Ending.
const (
	// Waiting is for the Machine's turn.
	Waiting Phase = "Waiting"
	// Draining cordons the Node and evicts its pods, and Unmounting waits for their volumes to be free for other Nodes.
	Draining   Phase = "Draining"
	Unmounting Phase = "Unmounting"
	// Drained waits for the rest of a control plane to get there.
	Drained Phase = "Drained"
	// Off shuts the guest down, and then works on the goal.
	Off      Phase = "Off"
	Starting Phase = "Starting"
	// Joining waits for the Node to be Ready, and Ending uncordons it.
	Joining Phase = "Joining"
	Ending  Phase = "Ending"
)

// StateOf reads an object's annotation. One that is damaged ends the maintenance.
func StateOf(obj metav1.Object) (state State) {
	text := obj.GetAnnotations()[StateAnnotation]
	if text != "" && json.Unmarshal([]byte(text), &state) != nil {
		return State{Phase: Starting}
	}
	return state
}

// SetOn is the reverse of StateOf.
func (s State) SetOn(obj metav1.Object) {
	var text []byte
	if s.IsUnderWay() {
		// Strings, numbers and booleans always encode.
		text, _ = json.Marshal(s)
	}
	setAnnotation(obj, StateAnnotation, string(text))
}

// In returns the state at the start of another phase.
func (s State) In(phase Phase) State {
	return State{Goal: s.Goal, Phase: phase, Since: time.Now().Unix(), WasOff: s.WasOff, TookOver: s.TookOver}
}

// IsUnderWay is false for the zero value.
func (s State) IsUnderWay() bool { return s.Phase != "" }

// IsDisruptive reports whether a Node may have been taken out of service. A standby's has not been in service.
func (s State) IsDisruptive() bool {
	return s.IsUnderWay() && s.Phase != Waiting && s.Goal != ToStandBy
}

// IsBeforeShutdown reports whether the guest has not been touched yet.
func (s State) IsBeforeShutdown() bool {
	return s.Phase == Waiting || s.Phase == Draining || s.Phase == Unmounting || s.Phase == Drained
}

// joinPatience is how long a guest that has been started again is left alone to boot.
const joinPatience = 2 * time.Minute

// UntilOpenToRequests returns how much longer a new request waits for a Node to be Ready again. That may never happen,
// and the request may be the remedy. It is only meant for the phase Joining.
func (s State) UntilOpenToRequests() time.Duration {
	return time.Until(time.Unix(s.Since, 0).Add(joinPatience))
}

// Describe says in a few words what is happening.
func (s State) Describe() string {
	text := map[Phase]string{
		Waiting:    "its Node has yet to be drained",
		Draining:   "its Node is being drained",
		Unmounting: "its Node has yet to let go of its persistent volumes",
		Drained:    "its Node has been drained",
		Off:        "its guest has been asked to shut down",
		Starting:   "its guest is being started",
		Joining:    "its Node has yet to be Ready again",
		Ending:     "its Node is being uncordoned",

		Booting:    "it is a standby whose Node has yet to be Ready",
		Awake:      "it is a standby that is awake",
		Saving:     "it is a standby that is being saved",
		Saved:      "it is a standby that has been saved",
		Waking:     "it is a standby that is being woken",
		Rejoining:  "it is a standby whose Node has yet to be Ready again",
		WakeFailed: "it is a standby that has failed to wake",
	}[s.Phase]
	if s.Waits != "" {
		text += ": " + s.Waits
	}
	return text
}
