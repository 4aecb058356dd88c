package memapi

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/utils/ptr"
)

type key struct {
	kind            schema.GroupVersionKind
	namespace, name string
}

func (r request) key() key { return key{r.GroupVersionKind, r.namespace, r.name} }

// change is one write. The object of the nth has the resourceVersion n.
type change struct {
	Type   watch.EventType            `json:"type"`
	Object *unstructured.Unstructured `json:"object"`
}

// store never changes an object that it has stored. It stores a new one.
type store struct {
	newUID func() types.UID

	mu      sync.Mutex
	objects map[key]*unstructured.Unstructured
	changes []change
	// changed holds, for each kind that is watched, a channel that the next write of that kind closes.
	changed map[schema.GroupVersionKind]chan struct{}
}

func newStore(newUID func() types.UID) *store {
	return &store{
		newUID: newUID, objects: map[key]*unstructured.Unstructured{}, changed: map[schema.GroupVersionKind]chan struct{}{},
	}
}

// list also returns the resourceVersion of the list.
func (s *store) list(kind schema.GroupVersionKind) ([]*unstructured.Unstructured, int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []*unstructured.Unstructured
	for k, obj := range s.objects {
		if k.kind == kind {
			found = append(found, obj)
		}
	}
	slices.SortFunc(found, func(a, b *unstructured.Unstructured) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return found, len(s.changes)
}

func (s *store) get(req request) (*unstructured.Unstructured, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.find(req, metav1.Preconditions{})
}

// find needs the lock. An empty precondition always holds.
func (s *store) find(req request, want metav1.Preconditions) (*unstructured.Unstructured, error) {
	obj := s.objects[req.key()]
	if obj == nil {
		return nil, apierrors.NewNotFound(req.groupResource(), req.name)
	}
	uid, version := ptr.Deref(want.UID, ""), ptr.Deref(want.ResourceVersion, "")
	if (uid != "" && uid != obj.GetUID()) || (version != "" && version != obj.GetResourceVersion()) {
		return nil, apierrors.NewConflict(req.groupResource(), req.name, errors.New("the object has changed"))
	}
	return obj, nil
}

func (s *store) create(req request, obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj.SetUID(s.newUID())
	if obj.GetName() == "" {
		obj.SetName(obj.GetGenerateName() + string(obj.GetUID()[len(obj.GetUID())-5:]))
	}
	obj.SetCreationTimestamp(metav1.Now())
	obj.SetDeletionTimestamp(nil)
	obj.SetGeneration(1)
	if req.Kind != "Node" {
		delete(obj.Object, "status")
	}
	req.name = obj.GetName()

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.objects[req.key()] != nil {
		return nil, apierrors.NewAlreadyExists(req.groupResource(), req.name)
	}
	if req.query.Has("dryRun") {
		return obj, nil
	}
	return s.write(req, watch.Added, obj), nil
}

func (s *store) update(
	req request, edit func(*unstructured.Unstructured) (*unstructured.Unstructured, error),
) (*unstructured.Unstructured, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, err := s.find(req, metav1.Preconditions{})
	if err != nil {
		return nil, err
	}
	sent, err := edit(old)
	if err != nil {
		return nil, err
	}
	want := metav1.Preconditions{UID: new(sent.GetUID()), ResourceVersion: new(sent.GetResourceVersion())}
	if _, err := s.find(req, want); err != nil {
		return nil, err
	}
	next := withStatusOf(old.DeepCopy(), sent)
	if !req.isStatus {
		next = withServerFields(withStatusOf(sent, old), old)
	}
	switch {
	case reflect.DeepEqual(next.Object, old.Object):
		return old, nil
	case next.GetDeletionTimestamp() != nil && len(next.GetFinalizers()) == 0:
		s.write(req, watch.Deleted, old.DeepCopy())
		return next, nil
	default:
		return s.write(req, watch.Modified, next), nil
	}
}

func withStatusOf(obj, from *unstructured.Unstructured) *unstructured.Unstructured {
	delete(obj.Object, "status")
	if status := from.Object["status"]; status != nil {
		obj.Object["status"] = status
	}
	return obj
}

// withServerFields sets the metadata that no client can change.
func withServerFields(obj, old *unstructured.Unstructured) *unstructured.Unstructured {
	obj.SetUID(old.GetUID())
	obj.SetResourceVersion(old.GetResourceVersion())
	obj.SetCreationTimestamp(old.GetCreationTimestamp())
	obj.SetDeletionTimestamp(old.GetDeletionTimestamp())
	obj.SetGeneration(old.GetGeneration())
	if !reflect.DeepEqual(obj.Object["spec"], old.Object["spec"]) {
		obj.SetGeneration(old.GetGeneration() + 1)
	}
	return obj
}

func (s *store) delete(req request, want metav1.Preconditions) (*unstructured.Unstructured, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, err := s.find(req, want)
	if err != nil || old.GetDeletionTimestamp() != nil {
		return old, err
	}
	next := old.DeepCopy()
	if len(next.GetFinalizers()) == 0 {
		return s.write(req, watch.Deleted, next), nil
	}
	next.SetDeletionTimestamp(new(metav1.Now()))
	next.SetGeneration(old.GetGeneration() + 1)
	return s.write(req, watch.Modified, next), nil
}

// write needs the lock.
func (s *store) write(req request, kind watch.EventType, obj *unstructured.Unstructured) *unstructured.Unstructured {
	obj.SetResourceVersion(strconv.Itoa(len(s.changes) + 1))
	s.changes = append(s.changes, change{kind, obj})
	s.objects[req.key()] = obj
	if kind == watch.Deleted {
		delete(s.objects, req.key())
	}
	if waiting := s.changed[req.GroupVersionKind]; waiting != nil {
		close(waiting)
		delete(s.changed, req.GroupVersionKind)
	}
	return obj
}

// since returns the changes after a resourceVersion, and a channel that is closed at a kind's next change.
func (s *store) since(version int, kind schema.GroupVersionKind) ([]change, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changed[kind] == nil {
		s.changed[kind] = make(chan struct{})
	}
	return s.changes[version:], s.changed[kind]
}
