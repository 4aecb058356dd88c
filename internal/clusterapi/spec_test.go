package clusterapi

import (
	"encoding/json"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// fieldsOf lists a type's JSON paths, each with the kind of its value.
func fieldsOf(t reflect.Type, path string, into sets.Set[string]) sets.Set[string] {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return into.Insert(strings.TrimPrefix(path, ".") + " " + t.Kind().String())
	}
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		fieldsOf(field.Type, strings.TrimSuffix(path+"."+name, "."), into)
	}
	return into
}

// One reference page serves both, and DecodeSpec turns one into the other by its JSON.
func TestAVMSpecHasEveryFieldOfAProviderSpecButTheseAndNoOther(t *testing.T) {
	ours := fieldsOf(reflect.TypeFor[v1alpha1.VMSpec](), "", sets.New[string]())
	theirs := fieldsOf(reflect.TypeFor[v1beta1.LibvirtMachineProviderConfig](), "", sets.New[string]())
	check.Equal(t, sets.List(ours.Difference(theirs)), nil)
	check.Equal(t, sets.List(theirs.Difference(ours)), []string{
		"apiVersion string", "cloudInit.sshAccess bool", "cloudInit.userDataSecret string", "ignKey string",
		"ignition.userDataSecret string", "kind string", "metadata struct",
		"networkInterfaceAddress string", "networkInterfaceHostname string",
		"networkInterfaceName string", "networkUUID string",
		"templateUserData bool", "uri string", "volume.volumeName string",
	})
}

func TestNarrowPicksWhatBothSelectorsPick(t *testing.T) {
	check.FixSeed()
	labels := rapid.MapOf(rapid.SampledFrom([]string{"rack", "gpu"}), rapid.SampledFrom([]string{"a", "b"}))
	selectors := rapid.Ptr(rapid.Custom(func(t *rapid.T) metav1.LabelSelector {
		selector := metav1.LabelSelector{MatchLabels: labels.Draw(t, "labels")}
		if rapid.Bool().Draw(t, "expression") {
			selector.MatchExpressions = []metav1.LabelSelectorRequirement{{
				Key: "gpu", Operator: metav1.LabelSelectorOpDoesNotExist,
			}}
		}
		return selector
	}), true)
	rapid.Check(t, func(t *rapid.T) {
		a := selectors.Draw(t, "a")
		b := selectors.Draw(t, "b")
		host := &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Labels: labels.Draw(t, "host")}}
		check.Equal(t, placement.Selects(Narrow(a, b), host), placement.Selects(a, host) && placement.Selects(b, host))
	})
}

func TestAMachineKeepsToItsClustersHostsWithoutChangingItsSiblings(t *testing.T) {
	m := &v1alpha1.LibvirtMachine{}
	m.Spec.VMSpec = v1alpha1.VMSpec{
		DomainMemory: 2048,
		DomainVcpu:   2,
		Volume:       v1alpha1.Volume{PoolName: "p", BaseVolumeID: "b"},
		Ignition:     &v1alpha1.Ignition{PoolName: "files"},
	}
	cluster := &v1alpha1.LibvirtCluster{
		Spec: v1alpha1.LibvirtClusterSpec{HostSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"rack": "a"}}},
	}
	endpoint.NewReservation("only", "default", netip.MustParseAddr("192.0.2.9")).SetOn(&cluster.ObjectMeta)
	engineMachine := machineOf(m, owners{libvirtCluster: cluster})
	bootstrapSource{secret: "data", isIgnition: true}.applyTo(engineMachine.Spec)
	check.NoError(t, engineMachine.SpecError)
	check.Equal(t, []string{
		metav1.FormatLabelSelector(engineMachine.Spec.HostSelector), engineMachine.Constraints.Host,
	}, []string{"rack in (a)", "only"})
	check.Equal(t, engineMachine.Spec.Ignition, &v1beta1.Ignition{UserDataSecret: "data", PoolName: "files"})

	sibling := machineOf(m, owners{}).Spec
	kind, secret := sibling.Boot()
	check.True(t, kind == v1beta1.BootCloudInit && secret == "" && sibling.HostSelector.Size() == 0,
		"the shared spec was changed: %+v", sibling)
}
