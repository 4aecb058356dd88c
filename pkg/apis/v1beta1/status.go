package v1beta1

import (
	"cmp"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// LibvirtMachineProviderStatus is a Machine's status.providerStatus.
type LibvirtMachineProviderStatus struct {
	metav1.TypeMeta `json:",inline"`

	// InstanceID is the domain's UUID.
	InstanceID string `json:"instanceID,omitempty"`
	// InstanceState is the domain's state, such as Running or Shutoff.
	InstanceState string `json:"instanceState,omitempty"`
	// Conditions repeats the Machine's MachineCreated condition where the archived provider had it.
	Conditions []machinev1.Condition `json:"conditions,omitempty"`

	// Host is the Machine's host. It is written before anything is created there.
	Host *HostReference `json:"host,omitempty"`
	// Resources is what belongs to the Machine on its host.
	Resources *Resources `json:"resources,omitempty"`
	// AddressClaims are the Machine's IPAddressClaims. They are listed here before they are created.
	AddressClaims []string `json:"addressClaims,omitempty"`
	// Inherited is true while another provider's unfinished work may be on the host.
	Inherited bool `json:"inherited,omitempty"`
	// Warnings lists likely mistakes in the providerSpec and the user data.
	Warnings []string `json:"warnings,omitempty"`
	// Remedies holds, by a condition's type, the end of its message that says what to do.
	Remedies map[string]string `json:"remedies,omitempty"`
}

// HostReference says how to reach a Machine's host.
type HostReference struct {
	// URI is the connection URI, without any password.
	URI string `json:"uri"`
	// Name is the LibvirtHost, if the Machine was placed on one.
	Name string `json:"name,omitempty"`
}

// Resources lists what one Machine owns on its host. The same list is stored
// in the domain's metadata, so the XML names are a stored format too.
type Resources struct {
	// DomainUUID is the domain that the list belongs to.
	DomainUUID string `json:"domainUUID" xml:"domain,attr"`
	// MachineUID is the Machine that the list belongs to.
	MachineUID string `json:"machineUID" xml:"uid,attr"`
	// Volumes are deleted with the Machine.
	Volumes []VolumeReference `json:"volumes,omitempty" xml:"volume"`
	// Reservations are DHCP host entries, which are deleted with the Machine.
	Reservations []Reservation `json:"reservations,omitempty" xml:"reservation"`
	// StaticAddresses are set through the boot data.
	StaticAddresses []StaticAddress `json:"staticAddresses,omitempty" xml:"staticAddress"`
	// Hostname is the name that the guest was given, if that is not the Machine's name.
	Hostname string `json:"hostname,omitempty" xml:"hostname,attr,omitempty"`
	// Removed is true once the volumes and reservations have been deleted.
	Removed bool `json:"removed,omitempty" xml:"-"`
}

// VolumeReference names a volume.
type VolumeReference struct {
	Pool string `json:"pool" xml:"pool,attr"`
	Name string `json:"name" xml:"name,attr"`
}

// Reservation is a host entry in a libvirt network's DHCP server.
type Reservation struct {
	Network string `json:"network" xml:"network,attr"`
	IP      string `json:"ip" xml:"ip,attr"`
	MAC     string `json:"mac,omitempty" xml:"mac,attr,omitempty"`
	Name    string `json:"name,omitempty" xml:"name,attr,omitempty"`
}

// StaticAddress is an address that we assigned, and that a guest sets itself.
type StaticAddress struct {
	// Network is the NIC's libvirt network. Without one, Device is its bridge or macvtap device, with any VLAN
	// after a dot.
	Network string `json:"network,omitempty" xml:"network,attr,omitempty"`
	Device  string `json:"device,omitempty" xml:"device,attr,omitempty"`
	IP      string `json:"ip" xml:"ip,attr"`
	// From is the field of the NIC that asked for it: addresses, addressRanges or addressesFromPools.
	From string `json:"from" xml:"from,attr"`
	// MAC is that of the NIC that has the address.
	MAC string `json:"mac" xml:"mac,attr"`
}

// The conditions that the provider sets on a Machine. True is always good.
const (
	// MachineCreated is false, with the reason, while creation waits.
	MachineCreated machinev1.ConditionType = "MachineCreated"
	// HostReachable is false while the host does not answer.
	HostReachable machinev1.ConditionType = "HostReachable"
	// InstanceRunning is false, with the cause, while the guest is stopped or paused.
	InstanceRunning machinev1.ConditionType = "InstanceRunning"
	// InstanceUpToDate is false when the VM is not what the spec asks for.
	InstanceUpToDate machinev1.ConditionType = "InstanceUpToDate"
	// InstanceOwned is false while another copy of the Machine holds the VM too. A VM that has never had two holders lacks
	// it.
	InstanceOwned machinev1.ConditionType = "InstanceOwned"
	// AddressUnique is false while another VM has one of this one's addresses. A VM that has never had that lacks it.
	AddressUnique machinev1.ConditionType = "AddressUnique"
	// InstanceSettled is false while a migration or a restart has been asked for and is not done. A VM that has never had
	// one lacks it.
	InstanceSettled machinev1.ConditionType = "InstanceSettled"
	// BootstrapTokenValid is false if the guest has not joined, and its token is gone. Other Machines lack it.
	BootstrapTokenValid machinev1.ConditionType = "BootstrapTokenValid"
	// InstanceDeleted is false, with the reason, while deletion waits.
	InstanceDeleted machinev1.ConditionType = "InstanceDeleted"
)

// InstanceStateAnnotation is where the Machine API expects a guest's state.
const InstanceStateAnnotation = "machine.openshift.io/instance-state"

// StateOf returns a Machine's state in one word: Creating, Deleting, Failed, or its guest's state.
func StateOf(m *machinev1.Machine) string {
	switch {
	case m.DeletionTimestamp != nil:
		return machinev1.PhaseDeleting
	case ptr.Deref(m.Status.Phase, "") == machinev1.PhaseFailed:
		return machinev1.PhaseFailed
	default:
		return cmp.Or(m.Annotations[InstanceStateAnnotation], "Creating")
	}
}

// bySeverity lists our conditions, the most severe first.
var bySeverity = []machinev1.ConditionType{
	InstanceDeleted, MachineCreated, HostReachable, InstanceSettled, InstanceRunning, AddressUnique,
	BootstrapTokenValid, InstanceOwned, InstanceUpToDate,
}

// ConditionsBySeverity lists our conditions, the most severe first.
func ConditionsBySeverity() []machinev1.ConditionType { return slices.Clone(bySeverity) }

// TroubleOf returns the most severe of our conditions that reports a problem, or the zero Condition.
func TroubleOf(m *machinev1.Machine) machinev1.Condition {
	for _, kind := range bySeverity {
		for _, c := range m.Status.Conditions {
			// A condition without a message only means that work is in progress.
			if c.Type == kind && c.Status != corev1.ConditionTrue && c.Message != "" {
				return c
			}
		}
	}
	return machinev1.Condition{}
}
