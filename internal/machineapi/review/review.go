// Package review validates a manifest before it is applied. It reports the errors that the actuator would,
// and warns of likely mistakes. The webhook and the plugin share it.
package review

import (
	"cmp"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Result holds the errors and warnings for an object.
type Result struct {
	Errors   field.ErrorList
	Warnings []string
	// Spec is the providerSpec, if the object has one.
	Spec *v1beta1.LibvirtMachineProviderConfig
	// Secret is the one that the object needs, or "".
	Secret string
}

// generatedSuffix stands for what a MachineSet adds to its name.
const generatedSuffix = "-xxxxx"

// SpecPath is where a Machine has its providerSpec.
var SpecPath = field.NewPath("spec", "providerSpec", "value")

// Machine reviews a Machine.
func Machine(m *machinev1.Machine) Result {
	r := providerSpec(m.Spec.ProviderSpec.Value, SpecPath, m.Name, false)
	r.requireCluster(m.Labels, field.NewPath("metadata", "labels"))
	return r
}

// MachineSet reviews a MachineSet.
func MachineSet(set *machinev1.MachineSet) Result {
	template := field.NewPath("spec", "template")
	r := providerSpec(set.Spec.Template.Spec.ProviderSpec.Value,
		template.Child("spec", "providerSpec", "value"), MachineName(set), true)
	r.requireCluster(set.Spec.Template.Labels, template.Child("metadata", "labels"))
	selector, err := metav1.LabelSelectorAsSelector(&set.Spec.Selector)
	if err != nil || selector.Empty() || !selector.Matches(labels.Set(set.Spec.Template.Labels)) {
		r.Errors = append(r.Errors,
			field.Invalid(field.NewPath("spec", "selector"), field.OmitValueType{}, "must select the labels of spec.template"))
	}
	_, errs := replacement.SettingsOf(set)
	_, standbyErrs := standby.Wanted(set)
	r.Errors = slices.Concat(r.Errors, errs, standbyErrs, replacement.ValidateTemplate(set))
	for _, key := range append([]string{standby.Annotation}, replacement.SettingAnnotations...) {
		worksOnAMachine := key == maintenance.OnDrainAnnotation
		r.warnIf(set.Spec.Template.Annotations[key] != "" && !worksOnAMachine,
			template.Child("metadata", "annotations").Key(key),
			"has no effect there: move it to the MachineSet's own metadata.annotations")
	}
	return r
}

// MachineName returns a name like those of a MachineSet's Machines, which the API server cuts to a label's length.
func MachineName(set *machinev1.MachineSet) string {
	return set.Name[:min(len(set.Name), validation.DNS1123LabelMaxLength-len(generatedSuffix))] + generatedSuffix
}

// Host reviews a LibvirtHost.
func Host(host *v1beta1.LibvirtHost) Result {
	r := Result{Errors: host.Spec.Validate(), Warnings: host.Spec.Warnings(), Secret: host.Spec.CredentialsSecret}
	r.connection(host.Spec.URI, field.NewPath("spec", "uri"))
	r.warnIf(host.Spec.InsecureSkipHostVerification, field.NewPath("spec", "insecureSkipHostVerification"), unverified)
	return r
}

func (r *Result) requireCluster(given map[string]string, path *field.Path) {
	if given[machinev1.MachineClusterIDLabel] == "" {
		r.Errors = append(r.Errors, field.Required(path.Key(machinev1.MachineClusterIDLabel), "give the cluster's ID, or any name for it"))
	}
}

func (r *Result) warnIf(suspicious bool, path *field.Path, text string) {
	if suspicious {
		r.Warnings = append(r.Warnings, path.String()+" "+text)
	}
}

func providerSpec(value *runtime.RawExtension, path *field.Path, name string, replicated bool) Result {
	decoded := v1beta1.DecodeSpec(value, path)
	spec := decoded.Config
	r := Result{
		Errors: slices.Concat(v1beta1.ValidateName(name, spec), decoded.Errors), Warnings: decoded.Warnings, Spec: spec,
	}
	_, r.Secret = spec.Boot()

	r.connection(spec.URI, path.Child("uri"))
	for i, nic := range spec.Interfaces() {
		where := path.Child("networkInterfaceAddress")
		if len(spec.NetworkInterfaces) > 0 {
			where = path.Child("networkInterfaces").Index(i).Child("addresses")
		}
		r.warnIf(replicated && slices.ContainsFunc(nic.Addresses, isOneAddress), where,
			"is one address, which only one replica can have: give a CIDR")
		r.warnIf(replicated && slices.ContainsFunc(iprange.Families(nic.AddressRanges), iprange.Family.IsOneAddress),
			path.Child("networkInterfaces").Index(i).Child("addressRanges"),
			"is one address, which only one replica can have: give a first and a last address")
	}
	return r
}

func isOneAddress(address string) bool {
	prefix, err := v1beta1.ParseAddress(address)
	return err == nil && prefix.IsSingleIP()
}

const unverified = "does not check the host's identity, so anyone on the path can read the user data"

func (r *Result) connection(raw string, path *field.Path) {
	if uri, err := v1beta1.ParseURI(raw); err == nil {
		query := uri.Query()
		r.warnIf(v1beta1.Transport(uri) == "tcp", path, "is plain TCP, which sends user data in the clear: use qemu+ssh or qemu+tls")
		r.warnIf(cmp.Or(query.Get("no_verify"), "0") != "0" || cmp.Or(query.Get("known_hosts_verify"), "normal") != "normal", path, unverified)
	}
}
