package manager

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAKindIsReadInItsHighestVersion(t *testing.T) {
	kindOf := map[string]string{"v1": "Other", "v1alpha1": "Plane", "v1beta1": "Plane", "v1beta2": "Plane"}
	routes, asked := http.NewServeMux(), 0
	group := metav1.APIGroup{Name: "example.com", PreferredVersion: metav1.GroupVersionForDiscovery{Version: "v1"}}
	for version, kind := range kindOf {
		name := group.Name + "/" + version
		group.Versions = append(group.Versions, metav1.GroupVersionForDiscovery{GroupVersion: name, Version: version})
		routes.HandleFunc("/apis/"+name, func(w http.ResponseWriter, _ *http.Request) {
			resources := []metav1.APIResource{{Name: "things", Kind: kind}}
			check.NoError(t, json.NewEncoder(w).Encode(metav1.APIResourceList{GroupVersion: name, APIResources: resources}))
		})
	}
	routes.HandleFunc("/apis", func(w http.ResponseWriter, _ *http.Request) {
		asked++
		check.NoError(t, json.NewEncoder(w).Encode(metav1.APIGroupList{Groups: []metav1.APIGroup{group}}))
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	const managers = 20
	for range managers {
		m, err := newMapper(&rest.Config{Host: server.URL}, server.Client())
		check.NoError(t, err)
		for range 2 {
			mapping, err := m.RESTMapping(schema.GroupKind{Group: group.Name, Kind: "Plane"})
			check.NoError(t, err)
			check.Equal(t, mapping.GroupVersionKind.Version, "v1beta2")
		}
	}
	check.Equal(t, asked, managers)
}
