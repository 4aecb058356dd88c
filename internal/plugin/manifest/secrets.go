package manifest

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func (m *Manifest) addSecret(raw []byte) error {
	secret := &corev1.Secret{}
	errs := typeErrors(raw, reflect.TypeOf(secret))
	// With the wrong indentation, a line of the content is a key, which the error's path would quote.
	if slices.ContainsFunc(errs, isInSecretData) {
		return errors.New("the Secret must have base64 under data, and text under stringData: start several lines of text with |")
	}
	if len(errs) == 0 {
		decoded, err := m.decode(raw, secret)
		errs = decoded.Errors
		if err != nil {
			return err
		}
	}
	if len(errs) > 0 {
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

func isInSecretData(err *field.Error) bool {
	return strings.HasPrefix(err.Field, "data") || strings.HasPrefix(err.Field, "stringData")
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
