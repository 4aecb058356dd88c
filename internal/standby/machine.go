package standby

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// templateAnnotation on a standby is a hash of the template that it was created from.
	templateAnnotation = v1beta1.Group + "/standby-template"
	// promotionAnnotation holds a Promotion as JSON, on a member that has been a standby.
	promotionAnnotation = v1beta1.Group + "/promoted"
)

// SetOf returns the name of the MachineSet that a standby is for, or "" if the Machine is no standby.
func SetOf(m metav1.Object) string {
	if !maintenance.IsStandby(m) {
		return ""
	}
	return m.GetAnnotations()[maintenance.StandbyKey]
}

// NewMachine returns a standby for a set.
//
// It has no owner, since the autoscaler would count it for a MachineSet, and a health check would delete it for any
// controller. So the garbage collector does not delete it with its set, and the manager has to.
func NewMachine(set *machinev1.MachineSet) *machinev1.Machine {
	template := set.Spec.Template.DeepCopy()
	ours := labels.Set{maintenance.StandbyKey: set.Name, templateAnnotation: hashOf(set)}
	if !labels.Set(template.Annotations).Has(maintenance.NoDrainAnnotation) {
		ours[maintenance.NoDrainAnnotation] = maintenance.StandbyKey
	}
	return &machinev1.Machine{Spec: template.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: set.Namespace, GenerateName: set.Name + "-",
		Labels: labelsOf(set), Annotations: labels.Merge(template.Annotations, ours),
	}}
}

// labelsOf leaves out the template's labels, by which sets and health checks select.
func labelsOf(set *machinev1.MachineSet) labels.Set {
	return labels.Set{
		machinev1.MachineClusterIDLabel: set.Spec.Template.Labels[machinev1.MachineClusterIDLabel],
		maintenance.StandbyKey:          string(set.UID),
	}
}

func hashOf(set *machinev1.MachineSet) string {
	// It has been decoded from JSON.
	text, _ := json.Marshal(set.Spec.Template)
	return fmt.Sprintf("%.8x", sha256.Sum256(text))
}

// Promotion says when a standby has joined its set. The JSON names are a stored format.
type Promotion struct {
	At metav1.Time `json:"at"`
	// WakeMillis is how long its last wake-up took. It is zero if the guest has never been saved.
	WakeMillis int64 `json:"wakeMillis,omitempty"`
}

// PromotionOf returns the zero value for a Machine that has never been a standby.
func PromotionOf(m metav1.Object) (promotion Promotion) {
	if json.Unmarshal([]byte(m.GetAnnotations()[promotionAnnotation]), &promotion) != nil {
		return Promotion{}
	}
	return promotion
}

// Promote makes a standby a member of its set.
func Promote(set *machinev1.MachineSet, m *machinev1.Machine, now time.Time) {
	replacement.Promote(set, m)
	delete(m.Annotations, templateAnnotation)
	m.Annotations = labels.Merge(set.Spec.Template.Annotations, m.Annotations)
	// A time and a number always encode.
	text, _ := json.Marshal(Promotion{At: metav1.NewTime(now), WakeMillis: maintenance.StateOf(m).WakeMillis})
	metav1.SetMetaDataAnnotation(&m.ObjectMeta, promotionAnnotation, string(text))
}

// Machine is a standby, with what has to be read from other objects. Nothing changes the object.
type Machine struct {
	*machinev1.Machine
	// MustLeaveHost is whether its host is being emptied or shut down, or the template no longer selects that.
	MustLeaveHost bool
	// OnCordonedHost is whether its host takes no new Machines for now.
	OnCordonedHost bool
	// isStale is whether it is only kept so that its successor is not created at once.
	isStale bool
}

func (m Machine) state() maintenance.State { return maintenance.StateOf(m) }

// MayBeDeleted is false for a paused standby. It is also false for a restored one until the engine has seen its VM,
// which may have been put into service since the backup.
func (m Machine) MayBeDeleted() bool {
	isKnown := !v1beta1.IsMade(m.Machine) || m.isInSight()
	return m.DeletionTimestamp == nil && isKnown && replacement.WhyMachineIsPaused(m.Machine) == ""
}

// isInSight reports whether the engine has seen the VM, and has not lost sight of it since.
func (m Machine) isInSight() bool {
	running := conditions.Get(m.Machine, v1beta1.InstanceRunning)
	return running != nil && running.Status != corev1.ConditionUnknown
}

// isReady reports whether the standby could join its set within a wake-up.
func (m Machine) isReady() bool {
	return m.isInSight() && m.state().IsReadyStandby() && !m.OnCordonedHost && !m.isStale &&
		!replacement.HasFailed(m.Machine) && replacement.WhyMachineIsPaused(m.Machine) == ""
}
