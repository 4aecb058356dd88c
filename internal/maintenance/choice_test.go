package maintenance

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// bridged returns a Machine that can go from the host a to the host b in every way.
func bridged() Candidate {
	host := func(name string) *v1beta1.LibvirtHost {
		return &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: v1beta1.LibvirtHostStatus{
			Architecture: "x86_64", CPUFingerprint: "same", LiveMigration: true,
			Pools:    []v1beta1.HostPool{{Name: "lab", Active: true}},
			Networks: []v1beta1.HostNetwork{{Name: "lab", Active: true, Forward: "nat"}},
		}}
	}
	return Candidate{From: host("a"), Hosts: []*v1beta1.LibvirtHost{host("b")}, Spec: &v1beta1.LibvirtMachineProviderConfig{
		HostSelector: &metav1.LabelSelector{}, Volume: &v1beta1.Volume{PoolName: "lab"},
		NetworkInterfaces: []v1beta1.NetworkInterface{{Bridge: "br0"}},
	}}
}

func refused(reason problem.Reason) func(*Candidate) {
	return func(c *Candidate) {
		c.Request.Evacuate, c.Settled = Live, metav1.Condition{Reason: string(reason), Message: "of the engine"}
	}
}

func TestAFailedMigrationEndsInAReplacementOnlyOnRequest(t *testing.T) {
	candidate := bridged()
	refused(problem.NotMovable)(&candidate)
	check.Contains(t, Choose(candidate).Describe(), "left", OnDrainAnnotation+"=Replace")
	candidate.OnlyReplace = true
	check.Equal(t, Choose(candidate).Method, Replace)
}

func TestTheGentlestMethodIsChosen(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Candidate)
		// withData is the method for a Machine whose replacement would lose something.
		method, withData Method
		why              string
	}{
		"nothing is in the way": {func(*Candidate) {}, Live, Live, ""},
		"another CPU":           {func(c *Candidate) { c.From.Status.CPUFingerprint = "other" }, Replace, Offline, "different CPU"},
		"no SSH":                {func(c *Candidate) { c.From.Status.LiveMigration = false }, Replace, Offline, "SSH"},
		"a stopped guest":       {func(c *Candidate) { c.IsOff = true }, Replace, Offline, "does not run"},
		"NAT": {
			func(c *Candidate) { c.Spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Network: "lab"}} }, Replace, Offline, "nat",
		},
		"a PCI device":            {func(c *Candidate) { c.Spec.PCIDevices = make([]v1beta1.PCIDeviceRequest, 1) }, Replace, "", "PCI"},
		"a uri":                   {func(c *Candidate) { c.Spec.HostSelector = nil }, Replace, "", "uri"},
		"no other host":           {func(c *Candidate) { c.Hosts = nil }, Replace, "", "no other"},
		"a wish for replacement":  {func(c *Candidate) { c.OnlyReplace = true }, Replace, "", ""},
		"a failed live migration": {refused(problem.NotMovableLive), Offline, Offline, "of the engine"},
		"another base image":      {refused(problem.NotMovable), "", "", "of the engine"},
		"a passing error":         {refused(problem.Transient), Live, Live, ""},
	} {
		t.Run(name, func(t *testing.T) {
			candidate := bridged()
			c.change(&candidate)
			check.Equal(t, Choose(candidate).Method, c.method)
			candidate.WhyNotReplaced = "it has data"
			check.Equal(t, Choose(candidate).Method, c.withData)
			check.Contains(t, Choose(candidate).Describe(), c.why)
		})
	}
}

func TestAFailureOnlyHoldsBackItsOwnTarget(t *testing.T) {
	stored := &metav1.ObjectMeta{}
	Request{To: "b", Offline: true, GivenUp: Failure{To: "b", Cause: `no "q35"`}}.SetOn(stored)
	check.Equal(t, RequestOf(stored).GivenUp.Cause, `no "q35"`)
	check.Equal(t, RequestOf(stored).IsGivenUp(), true)
	stored.Annotations[ToAnnotation] = "c"
	check.Equal(t, RequestOf(stored).IsGivenUp(), false)
}
