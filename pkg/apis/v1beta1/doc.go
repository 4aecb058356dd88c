// Package v1beta1 holds what users write and read: the providerSpec, the
// providerStatus, their codec, and the rules that a spec must meet.
//
// +kubebuilder:object:generate=true
// +groupName=libvirtproviderconfig.openshift.io
package v1beta1

import (
	"strings"

	"github.com/google/uuid"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Group is the API group of every type here, and the prefix of our annotations.
const Group = "libvirtproviderconfig.openshift.io"

// The kinds that live inside a Machine.
const (
	ConfigKind = "LibvirtMachineProviderConfig"
	StatusKind = "LibvirtMachineProviderStatus"
)

// GroupVersion is the version that the provider writes.
var GroupVersion = schema.GroupVersion{Group: Group, Version: "v1beta1"}

// Annotations that users set on a Machine.
const (
	// AdoptAnnotation gives the UUID of an existing domain for the Machine to take over.
	AdoptAnnotation = Group + "/adopt"
	// ReleaseAnnotation, set to "true", lets a Machine's deletion finish even if its host cannot be
	// cleaned up.
	ReleaseAnnotation = Group + "/release"
)

// SameHostAnnotation says, if it is "true", that a LibvirtHost's new uri leads to the same host.
const SameHostAnnotation = Group + "/same-host"

const providerIDPrefix = "libvirt:///"

// ProviderID returns the providerID of the domain with this UUID.
func ProviderID(domainUUID string) string { return providerIDPrefix + domainUUID }

// DomainUUID returns the UUID in a providerID, or "" if the ID is not one of ours.
func DomainUUID(providerID string) string {
	id, ours := strings.CutPrefix(providerID, providerIDPrefix)
	if !ours {
		return ""
	}
	return CanonicalUUID(id)
}

// CanonicalUUID spells a UUID as libvirt does, or returns "" if it is none.
func CanonicalUUID(s string) string {
	id, err := uuid.Parse(strings.TrimSpace(s))
	if err != nil {
		return ""
	}
	return id.String()
}
