package replacement

import (
	"encoding/json"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// TallyAnnotation holds a Tally as JSON, on a MachineSet, a MachineDeployment or a control plane.
	TallyAnnotation = v1beta1.Group + "/replacements"

	// wasteLimit is how many replacements may come to nothing, besides those that the budgets allow at one time.
	wasteLimit = 4
	// tallyLifetime is how long a Tally is kept after its last replacement, in case the new Machine does not last.
	tallyLifetime = 10 * time.Minute
)

// Tally counts the replacements that were begun for one cause. It bounds every loop, whatever drives it: each
// replacement must leave a new Machine that can stay, and after a few that did not, no more are begun.
type Tally struct {
	// Cause changes with the template, the replicas and the hosts that are being drained.
	Cause string `json:"cause"`
	// Since is when the newest Machine had been created as the count began. That needs no clock but the API server's.
	Since metav1.Time `json:"since"`
	Begun int         `json:"begun"`
	// Last is when the last replacement was begun.
	Last metav1.Time `json:"last"`
}

// TallyOf returns an object's tally for a cause. If it has none, it returns a new one, given its Machines.
func TallyOf[M metav1.Object](owner metav1.Object, cause string, machines []M) Tally {
	var stored Tally
	err := json.Unmarshal([]byte(owner.GetAnnotations()[TallyAnnotation]), &stored)
	if err == nil && stored.Cause == cause && stored.Begun >= 0 {
		return stored
	}
	tally := Tally{Cause: cause}
	for _, m := range machines {
		if m.GetCreationTimestamp().After(tally.Since.Time) {
			tally.Since = m.GetCreationTimestamp()
		}
	}
	return tally
}

// Plus returns the tally with more replacements, which were begun just now.
func (t Tally) Plus(begun int) Tally {
	t.Begun += begun
	t.Last = metav1.Now()
	return t
}

// String returns the value of the TallyAnnotation.
func (t Tally) String() string {
	// These fields always encode.
	text, _ := json.Marshal(t)
	return string(text)
}

// IsNew reports whether a Machine may be the result of one of the replacements.
func (t Tally) IsNew(m metav1.Object) bool {
	return !m.GetCreationTimestamp().Time.Before(t.Since.Time)
}

// Allowance returns how many more replacements may begin. lasting counts the new Machines that can stay, and budget
// the replacements that may be under way at once.
func (t Tally) Allowance(lasting, budget int) int {
	return wasteLimit + budget + lasting - t.Begun
}

// ExpiresIn returns how much longer the tally is needed once there is nothing to replace.
func (t Tally) ExpiresIn(now time.Time) time.Duration {
	return t.Last.Add(tallyLifetime).Sub(now)
}

// Refusal says why nothing more is replaced for an object, and how to go on.
func (t Tally) Refusal(object string) string {
	return fmt.Sprintf("after %d replacements, the new Machines still do not last: they are deleted, differ from the template, "+
		"or land on a host that is being drained. Correct that, and remove the annotation %s from %s", t.Begun, TallyAnnotation, object)
}
