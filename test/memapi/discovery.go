package memapi

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

func pathOf(version schema.GroupVersion) string {
	if version.Group == "" {
		return "/api/" + version.Version
	}
	return "/apis/" + version.String()
}

// discovery returns the discovery document at a path, or nil if the path is not one of those.
func (s *Server) discovery(path string) runtime.Object {
	switch path {
	case "/api":
		return &metav1.APIVersions{Versions: []string{"v1"}}
	case "/apis":
		return s.groups()
	}
	list := &metav1.APIResourceList{}
	for _, r := range s.resources {
		if pathOf(r.GroupVersion()) == path {
			list.GroupVersion = r.GroupVersion().String()
			list.APIResources = append(list.APIResources,
				metav1.APIResource{Name: r.Plural, Kind: r.Kind, Namespaced: !r.ClusterScoped})
		}
	}
	if len(list.APIResources) == 0 {
		return nil
	}
	return list
}

// groups serves one version of each group.
func (s *Server) groups() *metav1.APIGroupList {
	list := &metav1.APIGroupList{}
	listed := sets.New("")
	for _, r := range s.resources {
		if listed.Has(r.Group) {
			continue
		}
		listed.Insert(r.Group)
		version := metav1.GroupVersionForDiscovery{GroupVersion: r.GroupVersion().String(), Version: r.Version}
		list.Groups = append(list.Groups, metav1.APIGroup{
			Name: r.Group, Versions: []metav1.GroupVersionForDiscovery{version}, PreferredVersion: version,
		})
	}
	return list
}
