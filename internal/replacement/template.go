package replacement

import (
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ValidateTemplate refuses the labels and annotations with which every new Machine would be replaced, miscounted or
// left unguarded.
func ValidateTemplate(set *machinev1.MachineSet) field.ErrorList {
	var errs field.ErrorList
	path, template := field.NewPath("spec", "template", "metadata"), set.Spec.Template
	if template.Annotations[RequestAnnotation] == "true" {
		errs = append(errs, field.Forbidden(path.Child("annotations").Key(RequestAnnotation),
			"would have every new Machine replaced again: remove it, and run kubectl libvirt rollout restart to replace each once"))
	}
	for _, key := range []string{v1beta1.ReleaseAnnotation, v1beta1.SameHostAnnotation} {
		if template.Annotations[key] == "true" {
			errs = append(errs, field.Forbidden(path.Child("annotations").Key(key),
				"would turn off a safety check for every new Machine: remove it, and annotate the Machine that needs it"))
		}
	}
	for _, key := range []string{maintenance.ToAnnotation, maintenance.FromAnnotation} {
		if template.Annotations[key] != "" {
			errs = append(errs, field.Forbidden(path.Child("annotations").Key(key),
				"would have every new Machine migrated: remove it, and use a hostSelector"))
		}
	}
	const reserved = "is only for the manager to set: remove it"
	for _, key := range []string{
		MethodAnnotation, maintenance.EvacuateAnnotation, maintenance.GivenUpAnnotation, maintenance.StateAnnotation,
	} {
		if template.Annotations[key] != "" {
			errs = append(errs, field.Forbidden(path.Child("annotations").Key(key), reserved))
		}
	}
	for _, key := range []string{SurgeKey, maintenance.StandbyKey} {
		if template.Labels[key] != "" {
			errs = append(errs, field.Forbidden(path.Child("labels").Key(key), reserved))
		}
	}
	return errs
}
