package api

import (
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// objectIn decodes the one document of a kind in a YAML stream.
func objectIn[T any](t *testing.T, stream, kind string) (object T) {
	t.Helper()
	documents := slices.DeleteFunc(strings.Split(stream, "\n---\n"), func(d string) bool { return !strings.Contains(d, "\nkind: "+kind+"\n") })
	check.Equal(t, len(documents), 1)
	check.NoError(t, yaml.UnmarshalStrict([]byte(documents[0]), &object))
	return object
}

func TestTheOpenShiftNetworkPolicyOpensEveryPortOfTheManager(t *testing.T) {
	stream, err := cluster.Kubectl(t.Context(), "", "kustomize", rig.Path("config", "openshift"))
	check.NoError(t, err)
	deployment := objectIn[appsv1.Deployment](t, stream, "Deployment")
	policy := objectIn[networkingv1.NetworkPolicy](t, stream, "NetworkPolicy")
	check.Equal(t, policy.Namespace, deployment.Namespace)
	check.Equal(t, policy.Spec.PodSelector, *deployment.Spec.Selector)
	check.Equal(t, policy.Spec.Egress, []networkingv1.NetworkPolicyEgressRule{{}})

	served, open := sets.New[string](), sets.New[string]()
	for _, port := range deployment.Spec.Template.Spec.Containers[0].Ports {
		served.Insert(port.Name)
	}
	for _, rule := range policy.Spec.Ingress {
		check.Equal(t, rule.From, nil)
		for _, port := range rule.Ports {
			open.Insert(port.Port.String())
		}
	}
	check.Equal(t, sets.List(open), sets.List(served))
}
