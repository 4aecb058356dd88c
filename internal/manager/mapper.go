package manager

import (
	"net/http"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
)

// mapper remembers each kind's resource. A cache of one namespace asks for it
// on every read, and the search costs more than the read.
type mapper struct {
	meta.RESTMapper
	known      sync.Map
	config     *rest.Config
	httpClient *http.Client
}

func newMapper(config *rest.Config, httpClient *http.Client) (meta.RESTMapper, error) {
	inner, err := apiutil.NewDynamicRESTMapper(config, httpClient)
	return &mapper{RESTMapper: inner, config: config, httpClient: httpClient}, err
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

// discover asks the API server in which version it serves a kind now. controller-runtime reads a group's versions only
// once, and so would miss a control plane provider that is installed or upgraded later.
func (m *mapper) discover(kind schema.GroupKind) (*meta.RESTMapping, error) {
	fresh, err := apiutil.NewDynamicRESTMapper(m.config, m.httpClient)
	if err != nil {
		return nil, err
	}
	return fresh.RESTMapping(kind)
}
