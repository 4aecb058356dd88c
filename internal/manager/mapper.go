package manager

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilcache "k8s.io/apimachinery/pkg/util/cache"
	apiversion "k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
)

// rediscoverAfter is how soon an upgrade of another provider is noticed.
const rediscoverAfter = time.Minute

// mapper remembers each kind's resource. A cache of one namespace asks for it
// on every read, and the search costs more than the read.
type mapper struct {
	meta.RESTMapper
	known      sync.Map
	discovered *utilcache.Expiring
	config     *rest.Config
	httpClient *http.Client
}

func newMapper(config *rest.Config, httpClient *http.Client) (meta.RESTMapper, error) {
	inner, err := apiutil.NewDynamicRESTMapper(config, httpClient)
	return &mapper{RESTMapper: inner, discovered: utilcache.NewExpiring(), config: config, httpClient: httpClient}, err
}

func (m *mapper) RESTMapping(kind schema.GroupKind, versions ...string) (*meta.RESTMapping, error) {
	if len(versions) == 0 {
		return m.discover(kind)
	}
	key := kind.WithVersion(strings.Join(versions, ","))
	if known, ok := m.known.Load(key); ok {
		return known.(*meta.RESTMapping), nil
	}
	mapping, err := m.RESTMapper.RESTMapping(kind, versions...)
	if err == nil {
		m.known.Store(key, mapping)
	}
	return mapping, err
}

// discover returns the highest version in which the API server serves a kind. controller-runtime reads a group's
// versions only once, and so would miss a control plane provider that is installed or upgraded later. It also picks one
// at random if the kind lacks its group's preferred version.
func (m *mapper) discover(kind schema.GroupKind) (*meta.RESTMapping, error) {
	if recent, ok := m.discovered.Get(kind); ok {
		return recent.(*meta.RESTMapping), nil
	}
	fresh, err := apiutil.NewDynamicRESTMapper(m.config, m.httpClient)
	if err != nil {
		return nil, err
	}
	mappings, err := fresh.RESTMappings(kind)
	if err != nil {
		return nil, err
	}
	highest := slices.MaxFunc(mappings, func(a, b *meta.RESTMapping) int {
		return apiversion.CompareKubeAwareVersionStrings(a.GroupVersionKind.Version, b.GroupVersionKind.Version)
	})
	m.discovered.Set(kind, highest, rediscoverAfter)
	return highest, nil
}
