package memapi

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
)

// stream is the body of a watch. It does not report an object that stops matching the watch's selectors.
type stream struct {
	ctx     context.Context
	cancel  context.CancelFunc
	store   *store
	request request
	// version is the resourceVersion up to which changes have been put in unread.
	version int
	unread  bytes.Buffer
}

func (s *store) watch(ctx context.Context, req request) io.ReadCloser {
	w := &stream{store: s, request: req}
	w.ctx, w.cancel = context.WithCancel(ctx)
	// An empty version means any, as 0 does.
	w.version, _ = strconv.Atoi(req.query.Get("resourceVersion"))
	wantsBookmark := req.query.Get("sendInitialEvents") == "true"
	if w.version == 0 || wantsBookmark {
		var objects []*unstructured.Unstructured
		objects, w.version = s.list(req.GroupVersionKind)
		for _, obj := range objects {
			w.add(change{watch.Added, obj})
		}
	}
	if wantsBookmark {
		bookmark := &unstructured.Unstructured{}
		bookmark.SetGroupVersionKind(req.GroupVersionKind)
		bookmark.SetResourceVersion(strconv.Itoa(w.version))
		bookmark.SetAnnotations(map[string]string{metav1.InitialEventsAnnotationKey: "true"})
		w.add(change{watch.Bookmark, bookmark})
	}
	return w
}

func (w *stream) add(c change) {
	if c.Type == watch.Bookmark || w.request.selects(c.Object) {
		// The object was decoded from JSON.
		_ = json.NewEncoder(&w.unread).Encode(c)
	}
}

func (w *stream) Read(p []byte) (int, error) {
	for w.unread.Len() == 0 {
		changes, next := w.store.since(w.version, w.request.GroupVersionKind)
		w.version += len(changes)
		for _, c := range changes {
			w.add(c)
		}
		if len(changes) > 0 {
			continue
		}
		select {
		case <-next:
		case <-w.ctx.Done():
			return 0, io.EOF
		}
	}
	return w.unread.Read(p)
}

func (w *stream) Close() error {
	w.cancel()
	return nil
}
