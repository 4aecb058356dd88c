package replacement

import (
	"strings"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestSettings(t *testing.T) {
	for _, tc := range []struct {
		annotations []string
		want        Settings
	}{
		{nil, Settings{MaxSurge: 1, Deadline: 10 * time.Minute}},
		{
			[]string{StrategyAnnotation, " rollingupdate\n", PausedAnnotation, "True", DeadlineAnnotation, "1h"},
			Settings{true, false, true, 1, 0, time.Hour},
		},
		{
			[]string{MaxSurgeAnnotation, "25%", MaxUnavailableAnnotation, "25%"},
			Settings{MaxSurge: 3, MaxUnavailable: 2, Deadline: 10 * time.Minute},
		},
		// A percentage that rounds down to nothing must not stop the rollout.
		{[]string{MaxSurgeAnnotation, "0", MaxUnavailableAnnotation, "5%"}, Settings{MaxUnavailable: 1, Deadline: 10 * time.Minute}},
	} {
		got, errs := SettingsOf(newModel(10, tc.annotations...).MachineSet)
		check.Equal(t, len(errs), 0)
		check.Equal(t, got, tc.want)
	}
}

func TestBadSettingsNameTheAnnotationAndTheFix(t *testing.T) {
	for _, tc := range [][3]string{
		{StrategyAnnotation, "true", "must be RollingUpdate"},
		{MaxSurgeAnnotation, "-1", "such as 2"},
		{MaxSurgeAnnotation, "0%", "may only be 0 if"},
		{MaxUnavailableAnnotation, "101%", "up to 100%"},
		{MaxUnavailableAnnotation, strings.Repeat("9", 30), "such as 2"},
		{DeadlineAnnotation, "10", "such as 20m"},
		{PausedAnnotation, "yes", "true or false"},
	} {
		_, errs := SettingsOf(newModel(3, tc[0], tc[1]).MachineSet)
		check.ErrorSays(t, errs.ToAggregate(), tc[:]...)
	}
}

func TestWhatMakesAMachineOutdated(t *testing.T) {
	spec := string(specWith("old").Value.Raw)
	with := func(fields string) string { return "{" + fields + "," + spec[1:] }
	for template, want := range map[string]bool{
		spec:                                false,
		strings.ReplaceAll(spec, ",", ", "): false,
		strings.Replace(spec, "domainVcpu", "DomainVCPU", 1):     false,
		with(`"kind":"` + v1beta1.ConfigKind + `"`):              false,
		with(`"autostart":false,"networkInterfaceHostname":"x"`): false,
		strings.Replace(spec, "512", "513", 1):                   true,
		with(`"autostart":true`):                                 true,
		with(`"fieldOfALaterRelease":1`):                         true,
	} {
		w := newModel(1)
		w.Spec.Template.Spec.ProviderSpec = rawSpec(template)
		check.True(t, IsOutdated(w.MachineSet, w.Machines[0].Machine) == want, "outdated is %t for %s", !want, template)
	}

	w := newModel(1)
	w.Spec.Template.Annotations = map[string]string{RestartedAnnotation: "today"}
	check.True(t, IsOutdated(w.MachineSet, w.Machines[0].Machine), "a restart leaves it up to date")
	w.Machines[0].Annotations = w.Spec.Template.Annotations
	check.True(t, !IsOutdated(w.MachineSet, w.Machines[0].Machine), "a Machine from after the restart is outdated")
}
