package ownership

import (
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Leftovers lists what a Machine has left on a host, so that it can be removed later. The JSON names are a stored
// format.
type Leftovers struct {
	// Installation tells the cluster that wrote the record from one that it was restored into.
	Installation string `json:"installation,omitempty"`
	Namespace    string `json:"-"`
	Machine      string `json:"machine"`
	DomainUUID   string `json:"domainUUID"`
	Host         Host   `json:"host"`
	// Released is set if the Machine was released, so that all of its VM may be left, the domain included.
	Released     bool                      `json:"released,omitempty"`
	Volumes      []v1beta1.VolumeReference `json:"volumes,omitempty"`
	Reservations []v1beta1.Reservation     `json:"reservations,omitempty"`
	// Cause says why they were left.
	Cause string `json:"cause"`
	// Doubt says why something that we cannot see may need the volumes, or is "".
	Doubt string `json:"doubt,omitempty"`
	// Created is when the Machine was created, if that is known, and Left when it gave the volumes up. A file that was
	// last written outside that time is not as the Machine left it.
	Created time.Time `json:"created,omitzero"`
	Left    time.Time `json:"left"`
}
