// Package memapi is a Kubernetes API server in memory, for the simulation. It needs no socket, so it works under the
// fake clock of testing/synctest. It has no schemas, no admission and no garbage collector.
//
// test/api runs the same contract suite against it and against kube-apiserver.
package memapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Resource is a kind that the server stores.
type Resource struct {
	schema.GroupVersionKind
	Plural        string
	ClusterScoped bool
}

// Server is an http.RoundTripper that answers as an API server does.
type Server struct {
	resources []Resource
	store     *store
}

// New returns an empty server, which takes the UIDs of new objects from newUID.
func New(newUID func() types.UID, resources ...Resource) *Server {
	return &Server{resources: resources, store: newStore(newUID)}
}

// Objects returns all objects of a kind, sorted by namespace and name. Callers must not change them.
func (s *Server) Objects(kind schema.GroupVersionKind) []*unstructured.Unstructured {
	objects, _ := s.store.list(kind)
	return objects
}

// RoundTrip implements http.RoundTripper.
func (s *Server) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Body != nil {
		defer r.Body.Close()
	}
	if document := s.discovery(r.URL.Path); document != nil {
		return respond(r, http.StatusOK, document)
	}
	req, err := s.parse(r)
	if err == nil && r.URL.Query().Get("watch") == "true" {
		return response(r, http.StatusOK, s.store.watch(r.Context(), req)), nil
	}
	var result runtime.Object
	if err == nil {
		result, err = s.serve(req)
	}
	if failure, ok := errors.AsType[*apierrors.StatusError](err); ok {
		status := failure.Status()
		status.APIVersion, status.Kind = "v1", "Status"
		return respond(r, int(status.Code), &status)
	}
	if err != nil {
		return nil, err
	}
	return respond(r, http.StatusOK, result)
}

func (s *Server) serve(req request) (runtime.Object, error) {
	switch {
	case req.method == http.MethodGet && req.name == "":
		return s.list(req), nil
	case req.method == http.MethodGet:
		return s.store.get(req)
	case req.method == http.MethodPost:
		obj, err := req.object()
		if err != nil {
			return nil, err
		}
		return s.store.create(req, obj)
	case req.method == http.MethodPut:
		return s.store.update(req,
			func(*unstructured.Unstructured) (*unstructured.Unstructured, error) { return req.object() })
	case req.method == http.MethodPatch:
		return s.store.update(req, req.patched)
	default:
		preconditions, err := req.preconditions()
		if err != nil {
			return nil, err
		}
		return s.store.delete(req, preconditions)
	}
}

func (s *Server) list(req request) *unstructured.UnstructuredList {
	objects, version := s.store.list(req.GroupVersionKind)
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(req.GroupVersion().WithKind(req.Kind + "List"))
	list.SetResourceVersion(strconv.Itoa(version))
	for _, obj := range objects {
		if req.selects(obj) {
			list.Items = append(list.Items, *obj)
		}
	}
	return list
}

func respond(r *http.Request, code int, body runtime.Object) (*http.Response, error) {
	data, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	return response(r, code, io.NopCloser(bytes.NewReader(data))), nil
}

func response(r *http.Request, code int, body io.ReadCloser) *http.Response {
	header := http.Header{"Content-Type": {runtime.ContentTypeJSON}}
	return &http.Response{StatusCode: code, Header: header, Body: body, Request: r}
}
