package kube

import (
	"context"
	"errors"
	"strconv"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"pgregory.net/rapid"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

func secretAt(version int) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{ResourceVersion: strconv.Itoa(version)}}
}

// laggingCache has one version of a Secret, or none if that is 0.
type laggingCache struct {
	client.Reader
	version int
}

func (c *laggingCache) Get(_ context.Context, _ client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if c.version == 0 {
		return apierrors.NewNotFound(schema.GroupResource{}, "")
	}
	secretAt(c.version).DeepCopyInto(into.(*corev1.Secret))
	return nil
}

func TestAReadIsNeverOlderThanTheCacheOrAnyOwnWrite(t *testing.T) {
	ctx := context.Background()
	rapid.Check(t, func(t *rapid.T) {
		cache, written := &laggingCache{version: 1}, 0
		w := NewOwnWrites[corev1.Secret](cache)
		t.Repeat(map[string]func(*rapid.T){
			"the cache advances": func(*rapid.T) { cache.version++ },
			"a write returns": func(t *rapid.T) {
				version := rapid.IntRange(1, cache.version+10).Draw(t, "version")
				w.Remember(ctx, secretAt(version))
				written = max(written, version)
			},
			"a read": func(t *rapid.T) {
				got := &corev1.Secret{}
				check.NoError(t, w.Get(ctx, client.ObjectKey{}, got))
				check.Equal(t, got.ResourceVersion, strconv.Itoa(max(written, cache.version)))
				check.Equal(t, len(w.written) > 0, written > cache.version)
			},
		})
	})
}

func TestAnObjectIsGoneAsSoonAsItsLastFinalizerIsRemoved(t *testing.T) {
	cache, got := &laggingCache{version: 1}, &corev1.Secret{}
	w, last := NewOwnWrites[corev1.Secret](cache), secretAt(1)
	last.DeletionTimestamp = &metav1.Time{}
	w.Remember(t.Context(), last)
	check.NoError(t, w.Get(t.Context(), client.ObjectKey{}, got))
	check.True(t, IsGone(got), "the cache's copy was returned")
	cache.version = 0
	check.True(t, apierrors.IsNotFound(w.Get(t.Context(), client.ObjectKey{}, got)), "it outlasts the cache's copy")
	check.Equal(t, len(w.written), 0)
}

func TestTheServerIsReadOnlyAfterAWriteThatFailed(t *testing.T) {
	lost, missing := errors.New("the answer was lost"), apierrors.NewNotFound(schema.GroupResource{}, "")
	results := []error{apierrors.NewConflict(schema.GroupResource{}, "", lost), nil, lost, missing, nil}
	var r ConflictRetrier
	var reads []bool
	for _, want := range results[1:] {
		check.ErrorIs(t, r.Do(client.ObjectKey{}, func(fromServer bool) error {
			reads = append(reads, fromServer)
			return results[len(reads)-1]
		}), want)
	}
	check.Equal(t, reads, []bool{false, true, false, true, false})
}

func TestALockedPatchCarriesTheVersionThatWasRead(t *testing.T) {
	changed := secretAt(7)
	changed.Type = "new"
	data, err := LockedPatch(secretAt(7)).Data(changed)
	check.NoError(t, err)
	check.Contains(t, string(data), `"resourceVersion":"7"`, `"type":"new"`)
}
