// Package replacement decides which of a MachineSet's Machines to replace, and which to delete when the set shrinks.
// It does no I/O. internal/machineapi/machineset carries its plans out, and the plugin shows them.
package replacement

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// StrategyAnnotation on a MachineSet says what to do about its outdated Machines.
	StrategyAnnotation = v1beta1.Group + "/rollout"
	// RollingUpdate has them replaced.
	RollingUpdate = "RollingUpdate"
	// InPlace resizes those that differ only in size, and replaces the others.
	InPlace = "InPlace"
	// MaxSurgeAnnotation is how many Machines a set may have above its replicas, as a number or a percentage.
	MaxSurgeAnnotation = v1beta1.Group + "/max-surge"
	// MaxUnavailableAnnotation is how many Ready Nodes a set may be short of, as a number or a percentage.
	MaxUnavailableAnnotation = v1beta1.Group + "/max-unavailable"
	// DeadlineAnnotation is how long a Node may take to become Ready before the rollout is reported as stalled.
	DeadlineAnnotation = v1beta1.Group + "/progress-deadline"
	// PausedAnnotation is "true" on a MachineSet in which nothing may be replaced for now.
	PausedAnnotation = v1beta1.Group + "/rollout-paused"
	// RestartedAnnotation on a MachineSet's template makes every Machine outdated that does not have the same value.
	RestartedAnnotation = v1beta1.Group + "/restarted-at"

	defaultDeadline = 10 * time.Minute
)

// SettingAnnotations are those that Settings are read from.
var SettingAnnotations = []string{
	StrategyAnnotation, MaxSurgeAnnotation, MaxUnavailableAnnotation, DeadlineAnnotation, PausedAnnotation,
	maintenance.OnDrainAnnotation,
}

// Settings are a MachineSet's annotations, with percentages turned into numbers of Machines.
type Settings struct {
	RollingUpdate, InPlace, Paused bool
	MaxSurge, MaxUnavailable       int
	Deadline                       time.Duration
}

// Replicas returns the number of Machines that a set asks for.
func Replicas(set *machinev1.MachineSet) int { return int(ptr.Deref(set.Spec.Replicas, 1)) }

// SettingsOf reads a set's settings. If there are errors, nothing may be replaced.
func SettingsOf(set *machinev1.MachineSet) (Settings, field.ErrorList) {
	r := settingsReader{set: set}
	strategy := r.oneOf(StrategyAnnotation, RollingUpdate, InPlace)
	s := Settings{
		RollingUpdate: strategy == RollingUpdate,
		InPlace:       strategy == InPlace,
		Paused:        r.oneOf(PausedAnnotation, "true", "false") == "true",
		Deadline:      defaultDeadline,
	}
	r.oneOf(maintenance.OnDrainAnnotation, string(maintenance.Replace))
	surge, unavailable := r.budget(MaxSurgeAnnotation, "1"), r.budget(MaxUnavailableAnnotation, "0")
	if text := r.value(DeadlineAnnotation); text != "" {
		var err error
		s.Deadline, err = time.ParseDuration(text)
		if err != nil || s.Deadline <= 0 {
			r.invalid(DeadlineAnnotation, "must be a duration, such as 20m")
		}
	}
	// Both have been checked, so scaling them cannot fail. They round as a Deployment's do.
	scaled := func(budget intstr.IntOrString, total int, roundUp bool) int {
		n, _ := intstr.GetScaledValueFromIntOrPercent(&budget, total, roundUp)
		return n
	}
	if len(r.errs) == 0 && scaled(surge, 100, true) == 0 && scaled(unavailable, 100, true) == 0 {
		r.invalid(MaxSurgeAnnotation, "may only be 0 if "+MaxUnavailableAnnotation+" is at least 1")
	}
	s.MaxSurge, s.MaxUnavailable = scaled(surge, Replicas(set), true), scaled(unavailable, Replicas(set), false)
	if s.MaxSurge == 0 && s.MaxUnavailable == 0 {
		s.MaxUnavailable = 1
	}
	return s, r.errs
}

type settingsReader struct {
	set  *machinev1.MachineSet
	errs field.ErrorList
}

func (r *settingsReader) value(key string) string { return strings.TrimSpace(r.set.Annotations[key]) }

func (r *settingsReader) invalid(key, detail string) {
	r.errs = append(r.errs,
		field.Invalid(field.NewPath("metadata", "annotations").Key(key), fmt.Sprintf("%.64s", r.value(key)), detail))
}

// oneOf returns the allowed word that the annotation has, in any letter case, or "".
func (r *settingsReader) oneOf(key string, allowed ...string) string {
	for _, word := range allowed {
		if strings.EqualFold(r.value(key), word) {
			return word
		}
	}
	if r.value(key) != "" {
		r.invalid(key, "must be "+strings.Join(allowed, " or ")+", or be left out")
	}
	return ""
}

var budgetPattern = regexp.MustCompile(`^([0-9]{1,6}|[0-9]{1,2}%|100%)$`)

func (r *settingsReader) budget(key, byDefault string) intstr.IntOrString {
	text := cmp.Or(r.value(key), byDefault)
	if !budgetPattern.MatchString(text) {
		r.invalid(key, "must be a number of Machines, such as 2, or a percentage up to 100%, such as 25%")
		text = byDefault
	}
	return intstr.Parse(text)
}
