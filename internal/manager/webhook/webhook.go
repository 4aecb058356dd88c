// Package webhook is the validating admission webhook for Machines, MachineSets, LibvirtHosts and
// LibvirtMachineTemplates.
package webhook

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Path is where it is served.
const Path = "/validate"

// secretTimeout keeps a slow Secret lookup within the API server's webhook timeout.
const secretTimeout = 2 * time.Second

// Validator is an admission.Handler.
type Validator struct {
	// Secrets asks the API server itself.
	Secrets client.Reader
}

// Handle validates only this provider's objects, and only what the request changes.
func (v Validator) Handle(ctx context.Context, request admission.Request) admission.Response {
	if request.SubResource != "" || (request.Operation != admissionv1.Create && request.Operation != admissionv1.Update) {
		return admission.Allowed("")
	}
	var result review.Result
	switch request.Kind.Kind {
	case "Machine":
		result = judge(request, machine)
	case "MachineSet":
		result = judge(request, machineSet)
	case "LibvirtHost":
		result = judge(request, host)
	case v1alpha1.MachineTemplateKind:
		result = judge(request, func(old, template *v1alpha1.LibvirtMachineTemplate) review.Result {
			return machineTemplate(old, template, ptr.Deref(request.DryRun, false))
		})
	}
	if result.Secret != "" {
		ctx, cancel := context.WithTimeout(ctx, secretTimeout)
		defer cancel()
		if apierrors.IsNotFound(v.Secrets.Get(ctx,
			client.ObjectKey{Namespace: request.Namespace, Name: result.Secret}, &corev1.Secret{})) {
			result.Warnings = append(result.Warnings,
				fmt.Sprintf("Secret %q is not in namespace %q yet: this waits until it is", result.Secret, request.Namespace))
		}
	}
	response := admission.Allowed("")
	if len(result.Errors) > 0 {
		invalid := apierrors.NewInvalid(schema.GroupKind{Group: request.Kind.Group, Kind: request.Kind.Kind},
			request.Name, result.Errors)
		response.Allowed, response.Result = false, &invalid.ErrStatus
	}
	return response.WithWarnings(result.Warnings...)
}

// judge decodes a request and validates it, with old as nil on a create. An object that cannot be decoded
// is left to the API server's schema validation.
func judge[T any, P interface {
	*T
	client.Object
}](request admission.Request, rule func(old, obj P) review.Result) review.Result {
	var old P
	obj := P(new(T))
	if json.Unmarshal(request.Object.Raw, obj) != nil {
		return review.Result{}
	}
	if request.Operation == admissionv1.Update {
		old = new(T)
		if json.Unmarshal(request.OldObject.Raw, old) != nil || obj.GetDeletionTimestamp() != nil ||
			len(obj.GetFinalizers()) < len(old.GetFinalizers()) {
			return review.Result{}
		}
	}
	return rule(old, obj)
}

// same compares bytes, since the API server writes both versions alike.
func same(a, b machinev1.ProviderSpec) bool { return reflect.DeepEqual(a, b) }

func machine(old, m *machinev1.Machine) (result review.Result) {
	if !v1beta1.IsForeign(m.Spec.ProviderSpec.Value) && (old == nil || !same(old.Spec.ProviderSpec, m.Spec.ProviderSpec)) {
		result = review.Machine(m)
	}
	if old != nil && v1beta1.IsOurs(old) {
		result.Errors = append(result.Errors, review.MachineChange(old, m)...)
	}
	return result
}

func machineSet(old, set *machinev1.MachineSet) review.Result {
	spec := set.Spec.Template.Spec.ProviderSpec
	switch {
	case v1beta1.IsForeign(spec.Value):
		return review.Result{}
	case old == nil || !same(old.Spec.Template.Spec.ProviderSpec, spec):
		return review.MachineSet(set)
	case len(replacement.ValidateTemplate(set)) > len(replacement.ValidateTemplate(old)):
		return review.Result{Errors: replacement.ValidateTemplate(set)}
	case slices.ContainsFunc(replacement.SettingAnnotations, func(key string) bool {
		return old.Annotations[key] != set.Annotations[key]
	}):
		_, errs := replacement.SettingsOf(set)
		return review.Result{Errors: errs}
	default:
		return review.Result{}
	}
}

func host(old, h *v1beta1.LibvirtHost) review.Result {
	if old != nil && equality.Semantic.DeepEqual(old.Spec, h.Spec) {
		return review.Result{}
	}
	result := review.Host(h)
	if old != nil {
		result.Errors = append(result.Errors, review.HostChange(old, h)...)
	}
	return result
}

// machineTemplate refuses a change to the spec, which Cluster API would not roll out. The schema cannot do that: for a
// ClusterClass, Cluster API finds out by a dry run of the change whether it has to create a new template.
func machineTemplate(old, template *v1alpha1.LibvirtMachineTemplate, dryRun bool) review.Result {
	switch {
	case old == nil:
		decoded := clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath)
		return review.Result{Errors: decoded.Errors, Warnings: decoded.Warnings}
	case equality.Semantic.DeepEqual(old.Spec.Template.Spec, template.Spec.Template.Spec),
		dryRun && metav1.HasAnnotation(template.ObjectMeta, clusterv1.TopologyDryRunAnnotation):
		return review.Result{}
	default:
		return review.Result{
			Errors: field.ErrorList{
				field.Forbidden(clusterapi.TemplateSpecPath, "cannot change: create a new template, and name that in its place"),
			},
		}
	}
}
