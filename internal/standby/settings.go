// Package standby decides what a MachineSet's pool of standbys does: which to create, to wake, to let join the set and
// to delete. It does no I/O. docs/design/standby.md explains the design.
package standby

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// Annotation on a MachineSet is how many standbys it keeps.
	Annotation = v1beta1.Group + "/standby"
	maxWanted  = 100
)

// Wanted returns how many standbys a set asks for. If there are errors, none may be created.
func Wanted(set *machinev1.MachineSet) (int, field.ErrorList) {
	text := strings.TrimSpace(set.Annotations[Annotation])
	if text == "" {
		return 0, nil
	}
	path := field.NewPath("metadata", "annotations").Key(Annotation)
	wanted, err := strconv.Atoi(text)
	if err != nil || wanted < 0 || wanted > maxWanted {
		detail := fmt.Sprintf("must be a number of Machines from 0 to %d", maxWanted)
		return 0, field.ErrorList{field.Invalid(path, fmt.Sprintf("%.64s", text), detail)}
	}
	if why := whyNoStandbys(set); wanted > 0 && why != "" {
		return wanted, field.ErrorList{field.Forbidden(path, why)}
	}
	return wanted, nil
}

// whyNoStandbys returns what keeps a set's Machines from being standbys, with the remedy, or "".
func whyNoStandbys(set *machinev1.MachineSet) string {
	decoded := v1beta1.DecodeSpec(set.Spec.Template.Spec.ProviderSpec.Value, nil)
	spec := decoded.Config
	boot, _ := spec.Boot()
	selector, err := metav1.LabelSelectorAsSelector(&set.Spec.Selector)
	m := NewMachine(set)
	protected := replacement.DataDisksOf(m).Protected(m, set)
	switch {
	case len(decoded.Errors)+len(replacement.ValidateTemplate(set)) > 0:
		return "needs a valid template: correct that"
	case machine.HasControlPlaneRole(set.Spec.Template.Labels):
		return "is not for a control plane, whose members must all run: remove it"
	case len(spec.PCIDevices) > 0:
		return "is not for Machines with pciDevices, which libvirt cannot save: remove it"
	case len(protected) > 0:
		return "would have the standbys' data disks deleted daily, with whatever a DaemonSet has written there: " +
			"name those disks in the MachineSet's annotation " + replacement.DisposableAnnotation
	case boot != v1beta1.BootCloudInit && boot != v1beta1.BootIgnition:
		return "needs boot data that can set a woken guest's clock: give the template cloudInit or ignition"
	case slices.ContainsFunc(spec.Interfaces(), hasNoFixedAddress):
		return "needs a reserved or static address on each NIC, since a saved guest renews no lease: " +
			"give the template networkInterfaceAddress, or each NIC addresses, addressRanges or addressesFromPools"
	case err != nil || selector.Matches(labels.Set(m.Labels)):
		return "needs a spec.selector with a label of the set's own, or the set would adopt its standbys: add one"
	default:
		return ""
	}
}

func hasNoFixedAddress(nic v1beta1.NetworkInterface) bool {
	return len(nic.Addresses)+len(nic.AddressRanges)+len(nic.AddressesFromPools) == 0
}
