package memapi

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/kubernetes/scheme"
)

// request is a request for one resource.
type request struct {
	Resource
	method, namespace, name string
	isStatus                bool
	query                   url.Values
	labels                  labels.Selector
	fields                  fields.Selector
	contentType             string
	body                    []byte
}

func (s *Server) parse(r *http.Request) (request, error) {
	req, found := s.route(r.URL.Path)
	if !found {
		return req, apierrors.NewNotFound(schema.GroupResource{}, r.URL.Path)
	}
	req.method, req.query, req.contentType = r.Method, r.URL.Query(), r.Header.Get("Content-Type")
	var labelsErr, fieldsErr, bodyErr error
	req.labels, labelsErr = labels.Parse(req.query.Get("labelSelector"))
	req.fields, fieldsErr = fields.ParseSelector(req.query.Get("fieldSelector"))
	if r.Body != nil {
		req.body, bodyErr = io.ReadAll(r.Body)
	}
	return req, errors.Join(labelsErr, fieldsErr, bodyErr)
}

// route reads a path of the form GROUP-VERSION[/namespaces/NAMESPACE]/PLURAL[/NAME[/status]].
func (s *Server) route(path string) (request, bool) {
	for _, r := range s.resources {
		rest, found := strings.CutPrefix(path, pathOf(r.GroupVersion())+"/")
		if !found {
			continue
		}
		req := request{Resource: r}
		parts := strings.Split(rest, "/")
		if len(parts) > 2 && parts[0] == "namespaces" {
			req.namespace, parts = parts[1], parts[2:]
		}
		if parts[0] != r.Plural {
			continue
		}
		if len(parts) > 1 {
			req.name = parts[1]
		}
		req.isStatus = len(parts) > 2
		return req, !req.isStatus || parts[2] == "status"
	}
	return request{}, false
}

func (r request) groupResource() schema.GroupResource {
	return schema.GroupResource{Group: r.Group, Resource: r.Plural}
}

// selects reports whether a list or a watch includes an object.
func (r request) selects(obj *unstructured.Unstructured) bool {
	if obj.GroupVersionKind() != r.GroupVersionKind || (r.namespace != "" && obj.GetNamespace() != r.namespace) {
		return false
	}
	values := fields.Set{}
	for _, requirement := range r.fields.Requirements() {
		values[requirement.Field], _, _ = unstructured.NestedString(obj.Object, strings.Split(requirement.Field, ".")...)
	}
	return r.labels.Matches(labels.Set(obj.GetLabels())) && r.fields.Matches(values)
}

// json returns the body as JSON. Clients send Kubernetes' own kinds as protobuf.
func (r request) json() ([]byte, error) {
	if r.contentType != runtime.ContentTypeProtobuf {
		return r.body, nil
	}
	typed, _, err := scheme.Codecs.UniversalDeserializer().Decode(r.body, nil, nil)
	if err != nil {
		return nil, err
	}
	return json.Marshal(typed)
}

func (r request) object() (*unstructured.Unstructured, error) {
	data, err := r.json()
	if err != nil {
		return nil, err
	}
	return r.decode(data)
}

func (r request) decode(data []byte) (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(data, &obj.Object); err != nil {
		return nil, err
	}
	obj.SetGroupVersionKind(r.GroupVersionKind)
	obj.SetNamespace(r.namespace)
	return obj, nil
}

// patched applies the body to an object. A strategic merge patch is taken as a merge patch, which is right for one
// that changes no list.
func (r request) patched(old *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	kind := types.PatchType(r.contentType)
	if kind != types.MergePatchType && kind != types.StrategicMergePatchType {
		return nil, fmt.Errorf("patches of type %s are not supported", kind)
	}
	before, err := old.MarshalJSON()
	if err != nil {
		return nil, err
	}
	after, err := jsonpatch.MergePatch(before, r.body)
	if err != nil {
		return nil, err
	}
	return r.decode(after)
}

func (r request) preconditions() (metav1.Preconditions, error) {
	options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{}}
	data, err := r.json()
	if err == nil && len(data) > 0 {
		err = json.Unmarshal(data, &options)
	}
	return *options.Preconditions, err
}
