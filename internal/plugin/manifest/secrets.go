package manifest

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func (m *Manifest) addSecret(obj *unstructured.Unstructured) error {
	secret := &corev1.Secret{}
	// The converter's error could quote the content.
	if runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, secret) != nil {
		return errors.New("the Secret must have base64 under data, and text under stringData: start several lines of text with |")
	}
	if errs := metadataErrors(secret); len(errs) > 0 {
		return fmt.Errorf("the Secret's %w", errs[0])
	}
	for key, value := range secret.StringData {
		if secret.Data == nil {
			secret.Data = map[string][]byte{}
		}
		secret.Data[key] = []byte(value)
	}
	m.secrets[client.ObjectKeyFromObject(secret)] = secret
	return nil
}

// HasSecret reports whether the file itself has a Secret.
func (m *Manifest) HasSecret(key client.ObjectKey) bool { return m.secrets[key] != nil }

// Get implements client.Reader.
func (m *Manifest) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	if secret, ok := obj.(*corev1.Secret); ok && m.secrets[key] != nil {
		m.secrets[key].DeepCopyInto(secret)
		return nil
	}
	return m.Reader.Get(ctx, key, obj, opts...)
}
