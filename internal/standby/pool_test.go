package standby

import (
	"fmt"
	"slices"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

const validSpec = `{"apiVersion":"libvirtproviderconfig.openshift.io/v1beta1","kind":"LibvirtMachineProviderConfig",
"hostSelector":{},"domainMemory":1024,"domainVcpu":1,"volume":{"poolName":"p","baseVolumeID":"b"}%s}`

const forStandbys = `,"cloudInit":{"userDataSecret":"s"},"networkInterfaceAddress":"192.0.2.0/24"`

const dataDisk = `,"disks":[{"name":"data","size":"1Gi"}]`

func newPool(replicas, wanted int, fields string) *Pool {
	own := labels.Set{machinev1.MachineClusterIDLabel: "lab", "set": "workers"}
	set := &machinev1.MachineSet{ObjectMeta: metav1.ObjectMeta{
		Name: "workers", UID: "set", Annotations: labels.Set{Annotation: fmt.Sprint(wanted)},
	}}
	set.Spec.Replicas, set.Spec.Selector.MatchLabels, set.Spec.Template.Labels = new(int32(replicas)), own, own
	set.Spec.Template.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: fmt.Appendf(nil, validSpec, fields)}
	return &Pool{Set: replacement.Set{MachineSet: set}, Now: time.Now()}
}

func (p *Pool) addStandby(phase maintenance.Phase, age time.Duration) *Machine {
	m := NewMachine(p.Set.MachineSet)
	m.Name, m.CreationTimestamp = fmt.Sprint("s", len(p.Standbys)), metav1.NewTime(p.Now.Add(-age))
	m.Spec.ProviderID = new("made")
	conditions.MarkTrue(m, v1beta1.InstanceRunning)
	maintenance.State{Goal: maintenance.ToStandBy}.In(phase).SetOn(m)
	p.Standbys = append(p.Standbys, Machine{Machine: m})
	return &p.Standbys[len(p.Standbys)-1]
}

func (p *Pool) addMember(hasVM bool) *replacement.Machine {
	m := &machinev1.Machine{Spec: *p.Set.Spec.Template.Spec.DeepCopy()}
	m.Name, m.CreationTimestamp = fmt.Sprint("m", len(p.Set.Machines)), metav1.NewTime(p.Now)
	m.UID = types.UID(m.Name)
	if hasVM {
		m.Spec.ProviderID = new("made")
	}
	p.Set.Machines = append(p.Set.Machines, &replacement.Machine{Machine: m})
	return p.Set.Machines[len(p.Set.Machines)-1]
}

func (p Plan) summary() (steps []string) {
	for verb, machines := range map[string][]Machine{"wake ": p.Wake, "promote ": p.Promote} {
		for _, m := range machines {
			steps = append(steps, verb+m.Name)
		}
	}
	for _, m := range p.Delete {
		steps = append(steps, "delete "+m.Name)
	}
	for range p.Create {
		steps = append(steps, "create")
	}
	slices.Sort(steps)
	return steps
}

func TestWhatAPoolOfTwoDoes(t *testing.T) {
	saved := func(p *Pool, ages ...time.Duration) {
		for _, age := range ages {
			p.addStandby(maintenance.Saved, age)
		}
	}
	scaleUp := func(p *Pool) *replacement.Machine {
		*p.Set.Spec.Replicas++
		return p.addMember(false)
	}
	for name, tc := range map[string]struct {
		arrange func(*Pool)
		want    []string
		holds   bool
	}{
		"empty":            {func(*Pool) {}, []string{"create", "create"}, false},
		"full":             {func(p *Pool) { saved(p, 0, 0) }, nil, false},
		"too full":         {func(p *Pool) { saved(p, 0, time.Hour, time.Hour) }, []string{"delete s0"}, false},
		"a scale-up":       {func(p *Pool) { saved(p, 0, time.Hour); scaleUp(p) }, []string{"wake s1"}, true},
		"one is awake":     {func(p *Pool) { saved(p, 0); p.addStandby(maintenance.Awake, 0); scaleUp(p) }, []string{"promote s1"}, true},
		"none is ready":    {func(p *Pool) { p.addStandby(maintenance.Booting, 0); scaleUp(p) }, nil, false},
		"one has failed":   {func(p *Pool) { saved(p, 0); p.addStandby(maintenance.WakeFailed, 0); scaleUp(p) }, nil, false},
		"nearly a day old": {func(p *Pool) { saved(p, renewAge+1, renewAge+2) }, []string{"create", "delete s1"}, false},
		"one at a time":    {func(p *Pool) { saved(p, renewAge+1); p.addStandby(maintenance.Booting, 0) }, nil, false},
		"a day old":        {func(p *Pool) { saved(p, maxAge+1, maxAge+1); scaleUp(p) }, []string{"delete s0", "delete s1"}, false},
		"a cordoned host":  {func(p *Pool) { p.addStandby(maintenance.Saved, 0).OnCordonedHost = true; scaleUp(p) }, nil, false},
		"from a backup":    {func(p *Pool) { saved(p, 0); p.Set.UID = "new"; scaleUp(p) }, []string{"delete s0"}, false},
		"another taint": {func(p *Pool) {
			saved(p, 0)
			p.Set.Spec.Template.Spec.Taints = []corev1.Taint{{Key: "k"}}
			scaleUp(p)
		}, []string{"delete s0"}, false},
		"a typing mistake":  {func(p *Pool) { saved(p, 0); p.Set.Annotations[Annotation] = "two" }, nil, false},
		"held for too long": {func(p *Pool) { p.addStandby(maintenance.Rejoining, 0); scaleUp(p); p.Now = p.Now.Add(maxHold) }, nil, false},
		"out of sight": {func(p *Pool) {
			p.addStandby(maintenance.Saved, maxAge+1).Status.Conditions[0].Status = corev1.ConditionUnknown
		}, []string{"create", "create"}, false},
		"stuck in its boot": {func(p *Pool) {
			saved(p, 0)
			p.addStandby(maintenance.Booting, 0)
			p.Now = p.Now.Add(maxBoot + time.Minute)
		}, []string{"create", "delete s1"}, false},
		"changed by a webhook": {func(p *Pool) {
			for _, age := range []time.Duration{0, 2 * failurePause} {
				p.addStandby(maintenance.Booting, age).Spec.ProviderSpec.Value.Raw = []byte("{}")
			}
		}, []string{"create", "delete s1"}, false},
		"a Machine lacks room": {func(p *Pool) {
			p.addStandby(maintenance.Booting, 0)
			conditions.MarkFalse(scaleUp(p).Machine, v1beta1.MachineCreated, string(problem.NoHostFits), "", "full")
		}, []string{"delete s0"}, false},
		"a standby takes the place of one that lacks room": {func(p *Pool) {
			saved(p, 0, 0)
			conditions.MarkFalse(scaleUp(p).Machine, v1beta1.MachineCreated, string(problem.NoHostFits), "", "full")
		}, []string{"wake s0"}, true},
		"not yet observed": {func(p *Pool) {
			p.addStandby(maintenance.Saved, 0).Status.Conditions = nil
			p.Set.UID = "new"
		}, []string{"create", "create"}, false},
		"a Machine is being replaced": {func(p *Pool) {
			saved(p, 0, 0)
			scaleUp(p)
			*p.Set.Spec.Replicas++
			leaving := p.addMember(true)
			leaving.DeletionTimestamp = &metav1.Time{Time: p.Now}
			leaving.Annotations = labels.Set{replacement.MethodAnnotation: string(replacement.DeleteFirst)}
		}, nil, false},
		"another Machine would be deleted": {func(p *Pool) {
			saved(p, 0, 0)
			scaleUp(p)
			*p.Set.Spec.Replicas++
			p.addMember(true).Annotations = labels.Set{replacement.DeleteAnnotation: "yes"}
		}, nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPool(0, 2, forStandbys)
			tc.arrange(p)
			check.Equal(t, p.Plan().summary(), tc.want)
			check.Equal(t, p.HoldsBack("m0"), tc.holds)
		})
	}
}

func TestAPromotionCostsNoMachineThatHasAVM(t *testing.T) {
	phases := rapid.SampledFrom([]maintenance.Phase{
		maintenance.Booting, maintenance.Awake, maintenance.Awake, maintenance.Saved,
	})
	promotions := 0
	rapid.Check(t, func(t *rapid.T) {
		members := rapid.IntRange(1, 6).Draw(t, "members")
		p := newPool(members+rapid.IntRange(-1, 1).Draw(t, "missing"), 4, forStandbys)
		p.Standalone = rapid.Bool().Draw(t, "standalone")
		for range members {
			m := p.addMember(rapid.Bool().Draw(t, "has a VM"))
			replacement.Metadata{DeleteNext: rapid.Bool().Draw(t, "is annotated")}.ApplyTo(&m.ObjectMeta)
		}
		for range 4 {
			p.addStandby(phases.Draw(t, "phase"), 0)
		}
		plan := p.Plan()
		for m, metadata := range plan.Update {
			metadata.ApplyTo(&m.ObjectMeta)
		}
		// The manager may be killed after any of them.
		for i, m := range plan.Promote {
			promotions++
			Promote(p.Set.MachineSet, m.Machine, p.Now)
			p.Set.Machines = append(p.Set.Machines, &replacement.Machine{Machine: m.Machine})
			check.Equal(t, len(p.Set.Surplus()), i+1)
			for _, other := range p.Set.Machines {
				mayGo := replacement.MetadataOf(other).DeleteNext || slices.Contains(p.Set.Surplus(), other)
				check.True(t, !mayGo || !v1beta1.IsMade(other.Machine), "%s has a VM, and may be deleted", other.Name)
			}
		}
	})
	check.True(t, promotions > 10, "only %d promotions were tried", promotions)
}

func TestANewcomerThatWasNotDisplacedLosesItsAnnotationInAPausedRollout(t *testing.T) {
	p := newPool(1, 1, forStandbys)
	p.Set.Annotations[replacement.PausedAnnotation] = "true"
	m := p.addMember(true)
	replacement.Metadata{DeleteNext: true}.ApplyTo(&m.ObjectMeta)
	want, isUpdated := p.Set.Plan(false).Update[m]
	check.True(t, isUpdated && !want.DeleteNext, "the annotation stays")
}

func TestWhichSetsMayHaveStandbys(t *testing.T) {
	for want, tc := range map[string]struct {
		fields string
		change func(*machinev1.MachineSet)
	}{
		"2 []":                       {forStandbys, func(s *machinev1.MachineSet) { s.Annotations[Annotation] = " 2\n" }},
		"0 []":                       {"", func(s *machinev1.MachineSet) { s.Annotations[Annotation] = "0" }},
		"from 0 to 100":              {forStandbys, func(s *machinev1.MachineSet) { s.Annotations[Annotation] = "20%" }},
		"reserved or static address": {`,"cloudInit":{"userDataSecret":"s"}`, func(*machinev1.MachineSet) {}},
		"cloudInit or ignition":      {`,"networkInterfaceAddress":"192.0.2.0/24"`, func(*machinev1.MachineSet) {}},
		"a valid template":           {forStandbys + `,"disks":[{}]`, func(*machinev1.MachineSet) {}},
		"data disks deleted daily":   {forStandbys + dataDisk, func(*machinev1.MachineSet) {}},
		"1 []": {forStandbys + dataDisk, func(s *machinev1.MachineSet) {
			s.Annotations[replacement.DisposableAnnotation] = "data"
		}},
		"would adopt its standbys": {forStandbys, func(s *machinev1.MachineSet) {
			s.Spec.Selector.MatchLabels = labels.Set{machinev1.MachineClusterIDLabel: "lab"}
		}},
		"not for a control plane": {forStandbys, func(s *machinev1.MachineSet) {
			s.Spec.Template.Labels["machine.openshift.io/cluster-api-machine-role"] = "master"
		}},
	} {
		set := newPool(0, 1, tc.fields).Set.MachineSet
		tc.change(set)
		wanted, errs := Wanted(set)
		check.Contains(t, fmt.Sprintf("%d %v", wanted, errs), want)
	}
}
