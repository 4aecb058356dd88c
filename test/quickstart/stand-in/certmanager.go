package main

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	injectAnnotation = "cert-manager.io/inject-ca-from"
	// injectedAnnotation marks what is done.
	injectedAnnotation = "cert-manager.io/injected"
)

var injectableKinds = []schema.GroupVersionKind{
	{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "ValidatingWebhookConfiguration"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "MutatingWebhookConfiguration"},
	{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"},
}

// issueCertificates gives each Certificate a self-signed Secret, and its caBundle to each webhook that asks for that.
func issueCertificates(ctx context.Context, c client.Client) error {
	certificates := &unstructured.UnstructuredList{}
	certificates.SetGroupVersionKind(schema.GroupVersionKind{Group: "cert-manager.io", Version: "v1", Kind: "Certificate"})
	errs := []error{c.List(ctx, certificates)}
	bundles := map[string][]byte{}
	for _, certificate := range certificates.Items {
		bundle, err := issue(ctx, c, &certificate)
		errs = append(errs, err)
		if err == nil {
			bundles[client.ObjectKeyFromObject(&certificate).String()] = bundle
		}
	}
	for _, kind := range injectableKinds {
		list := &metav1.PartialObjectMetadataList{}
		list.SetGroupVersionKind(kind)
		errs = append(errs, c.List(ctx, list))
		for _, item := range list.Items {
			bundle := bundles[item.Annotations[injectAnnotation]]
			if bundle != nil && item.Annotations[injectedAnnotation] == "" {
				errs = append(errs, inject(ctx, c, kind, item.Name, bundle))
			}
		}
	}
	return errors.Join(errs...)
}

func issue(ctx context.Context, c client.Client, certificate *unstructured.Unstructured) ([]byte, error) {
	secret := &corev1.Secret{}
	secret.Namespace = certificate.GetNamespace()
	secret.Name, _, _ = unstructured.NestedString(certificate.Object, "spec", "secretName")
	if err := c.Get(ctx, client.ObjectKeyFromObject(secret), secret); !apierrors.IsNotFound(err) {
		return secret.Data[corev1.TLSCertKey], err
	}
	names, _, _ := unstructured.NestedStringSlice(certificate.Object, "spec", "dnsNames")
	chain, key, err := cert.GenerateSelfSignedCertKey(secret.Name, nil, names)
	if err != nil {
		return nil, err
	}
	secret.Data = map[string][]byte{corev1.TLSCertKey: chain, corev1.TLSPrivateKeyKey: key}
	return chain, c.Create(ctx, secret)
}

func inject(ctx context.Context, c client.Client, kind schema.GroupVersionKind, name string, bundle []byte) error {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(kind)
	if err := c.Get(ctx, client.ObjectKey{Name: name}, obj); err != nil {
		return err
	}
	webhooks, _ := obj.Object["webhooks"].([]any)
	if conversion, found, _ := unstructured.NestedFieldNoCopy(obj.Object, "spec", "conversion", "webhook"); found {
		webhooks = append(webhooks, conversion)
	}
	for _, webhook := range webhooks {
		webhook.(map[string]any)["clientConfig"].(map[string]any)["caBundle"] = bundle
	}
	annotations := obj.GetAnnotations()
	annotations[injectedAnnotation] = "true"
	obj.SetAnnotations(annotations)
	return c.Update(ctx, obj)
}
