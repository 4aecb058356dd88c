// Package bootdata builds what a guest reads on its first boot: an Ignition
// config or a NoCloud ISO. Its errors never quote user data.
package bootdata

import (
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Guest is what boot data tells a guest about itself.
type Guest struct {
	Hostname, Namespace string
	// Name is the Machine's name. The default is Hostname.
	Name string
	// InstanceID is the domain's UUID.
	InstanceID string
	// Host, Zone and Region are the LibvirtHost's.
	Host, Zone, Region string
	// NamedByDHCP is whether a reservation tells the guest its name.
	NamedByDHCP bool
	NICs        []NIC
	// IsStandby is whether the guest is going to be saved, and so needs a service that sets its clock.
	IsStandby bool
	// Cluster is zero except under Cluster API.
	Cluster Cluster
	// Join is called only if the user data has a placeholder for one of its values. It may be nil.
	Join func(withToken bool) (Join, error)
}

// Cluster is what the meta-data tells a guest of its cluster.
type Cluster struct {
	EndpointHost      string `json:"control-plane-endpoint-host,omitempty"`
	EndpointPort      int32  `json:"control-plane-endpoint-port,omitempty"`
	KubernetesVersion string `json:"kubernetes-version,omitempty"`
	// LoadBalancers is the first and the last address for Services, with a dash between them.
	LoadBalancers string `json:"load-balancer-block,omitempty"`
}

// Join is what a guest needs to join a cluster.
type Join struct {
	// APIServer is a host and a port.
	APIServer string
	// CACertHash starts with "sha256:", as kubeadm wants it.
	CACertHash string
	// BootstrapToken and K3sToken are two forms of one secret.
	BootstrapToken, K3sToken string
}

// Build returns the content of a Machine's boot volume, or nil if it has none of its own.
func Build(spec *v1beta1.LibvirtMachineProviderConfig, guest Guest, userData []byte) (_ []byte, err error) {
	if spec.TemplateUserData {
		userData, err = fill(userData, guest)
		if err != nil {
			return nil, err
		}
	}
	switch kind, _ := spec.Boot(); kind {
	case v1beta1.BootIgnition:
		return ignition(userData, guest, sshKeys(spec))
	case v1beta1.BootCloudInit:
		return noCloud(spec, guest, userData)
	default:
		return nil, nil
	}
}

func invalid(format string, args ...any) *problem.Problem {
	return problem.Of(problem.UserDataInvalid, format, args...)
}

func texts[T fmt.Stringer](values []T) []string {
	var all []string
	for _, value := range values {
		all = append(all, value.String())
	}
	return all
}
