package review

import (
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// MachineChange returns an error for each change that would cut a provisioned Machine off from its VM.
func MachineChange(old, m *machinev1.Machine) field.ErrorList {
	if !v1beta1.IsMade(old) {
		return nil
	}
	var errs field.ErrorList
	refuseIf := func(strands bool, path *field.Path) {
		if strands {
			errs = append(errs, field.Forbidden(path, "cannot change while the VM exists: replace the Machine"))
		}
	}
	id := ptr.Deref(old.Spec.ProviderID, "")
	refuseIf(v1beta1.DomainUUID(id) != "" && ptr.Deref(m.Spec.ProviderID, "") != id, field.NewPath("spec", "providerID"))

	// A change back to where the VM really is, or away from a broken value, is a repair.
	was := v1beta1.DecodeSpec(old.Spec.ProviderSpec.Value, nil).Config
	is := v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config
	uri, pool := canonical(was.URI), poolOf(was)
	if status, err := v1beta1.DecodeStatus(old.Status.ProviderStatus); err == nil && status.Host != nil {
		uri = status.Host.URI
		if status.Resources != nil && len(status.Resources.Volumes) > 0 {
			pool = status.Resources.Volumes[0].Pool
		}
	}
	refuseIf(uri != "" && canonical(is.URI) != canonical(was.URI) && canonical(is.URI) != uri, SpecPath.Child("uri"))
	refuseIf(pool != "" && poolOf(is) != poolOf(was) && poolOf(is) != pool, SpecPath.Child("volume", "poolName"))
	return errs
}

func canonical(raw string) string {
	if uri, err := v1beta1.ParseURI(raw); err == nil {
		return uri.String()
	}
	return ""
}

func poolOf(spec *v1beta1.LibvirtMachineProviderConfig) string {
	if spec.Volume == nil {
		return ""
	}
	return spec.Volume.PoolName
}

// HostChange refuses to point a LibvirtHost that has Machines at what looks like another host.
func HostChange(old, host *v1beta1.LibvirtHost) field.ErrorList {
	was, oldErr := v1beta1.ParseURI(old.Spec.URI)
	is, err := v1beta1.ParseURI(host.Spec.URI)
	if oldErr != nil || err != nil || old.Status.Machines == 0 || host.Annotations[v1beta1.SameHostAnnotation] == "true" ||
		(was.Hostname() == is.Hostname() && was.Path == is.Path && was.Query().Get("socket") == is.Query().Get("socket")) {
		return nil
	}
	return field.ErrorList{field.Forbidden(field.NewPath("spec", "uri"), fmt.Sprintf(
		"names another host, and this one has Machines: if it is the same host, add the annotation %s=true", v1beta1.SameHostAnnotation))}
}
