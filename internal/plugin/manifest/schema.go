package manifest

import (
	"fmt"
	"regexp"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const maxOvercommitPercent = 100000

var pciAddress = regexp.MustCompile(`^[0-9a-f]{4}:[0-9a-f]{2}:[01][0-9a-f]\.[0-7]$`)

// schemaErrors returns what the API server would refuse, and package review therefore leaves to it.
func schemaErrors(obj client.Object) field.ErrorList {
	metadata, spec := field.NewPath("metadata"), field.NewPath("spec")
	errs := metavalidation.ValidateLabels(obj.GetLabels(), metadata.Child("labels"))
	require := func(ok bool, path *field.Path, rule string) {
		if !ok {
			errs = append(errs, field.Invalid(path, field.OmitValueType{}, rule+rejected))
		}
	}
	if obj.GetName() == "" {
		errs = append(errs, field.Required(metadata.Child("name"), "give the object a name"+rejected))
	} else {
		require(len(validation.IsDNS1123Subdomain(obj.GetName())) == 0, metadata.Child("name"),
			"must be at most 253 lower-case letters, digits, dots and dashes")
	}
	require(len(validation.IsDNS1123Label(obj.GetNamespace())) == 0, metadata.Child("namespace"),
		"must be at most 63 lower-case letters, digits and dashes")

	switch obj := obj.(type) {
	case *machinev1.MachineSet:
		require(ptr.Deref(obj.Spec.Replicas, 0) >= 0, spec.Child("replicas"), "must be 0 or more")
		errs = append(errs,
			metavalidation.ValidateLabels(obj.Spec.Template.Labels, spec.Child("template", "metadata", "labels"))...)
	case *v1beta1.LibvirtHost:
		percent := func(n int32, name string) {
			require(n >= 0 && n <= maxOvercommitPercent, spec.Child(name), fmt.Sprint("must be from 1 to ", maxOvercommitPercent))
		}
		percent(obj.Spec.CPUOvercommitPercent, "cpuOvercommitPercent")
		percent(obj.Spec.MemoryOvercommitPercent, "memoryOvercommitPercent")
		require(len(obj.Name) <= validation.DNS1123LabelMaxLength, metadata.Child("name"), "must have at most 63 characters")
		require(ptr.Deref(obj.Spec.MaxMachines, 0) >= 0, spec.Child("maxMachines"), "must be 0 or more")
		for i, device := range obj.Spec.PCIDevices {
			addresses := spec.Child("pciDevices").Index(i).Child("addresses")
			require(len(device.Addresses) > 0, addresses, "must list the device's addresses")
			for j, address := range device.Addresses {
				require(pciAddress.MatchString(address), addresses.Index(j), "must be in lower case as lspci -D prints it, such as 0000:c1:00.0")
			}
		}
	}
	return errs
}
