package plugin

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// variable is one of the cluster templates'.
type variable struct{ name, value string }

// printClusterctlVariables prints a spec as the commands that set the variables of the flavor that suits its network.
func (a *app) printClusterctlVariables(s *initOptions, spec *v1beta1.LibvirtMachineProviderConfig) error {
	if len(spec.SSHAuthorizedKeys) == 0 {
		return errors.New("the cluster templates need a public key: give --ssh-key")
	}
	// readPublicKeys has parsed it. The templates cannot hold every comment, so that is left out.
	key, _, _, _, _ := ssh.ParseAuthorizedKey([]byte(spec.SSHAuthorizedKeys[0]))
	network, err := networkVariables(spec.NetworkInterfaces[0])
	if err != nil {
		return err
	}
	image := spec.Volume.Image
	for _, v := range append([]variable{
		{"LIBVIRT_IMAGE_URL", image.URL}, {"LIBVIRT_IMAGE_SHA256", image.SHA256}, {"LIBVIRT_IMAGE_SHA512", image.SHA512},
		{"LIBVIRT_POOL", spec.Volume.PoolName}, {"NODE_MIRROR", s.mirror}, {"NODE_PROXY", s.proxy},
		{"SSH_AUTHORIZED_KEY", strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))},
	}, network...) {
		// An empty value also undoes one from an earlier run.
		fmt.Fprintf(a.Out, "export %s='%s'\n", v.name, strings.ReplaceAll(v.value, "'", `'\''`))
	}
	a.note(`Source this, and run: clusterctl generate cluster NAME --infrastructure libvirt --flavor "$LIBVIRT_FLAVOR"`)
	return nil
}

func networkVariables(nic v1beta1.NetworkInterface) ([]variable, error) {
	const flavor = "LIBVIRT_FLAVOR"
	switch {
	case nic.Bridge == "" && len(nic.AddressRanges) > 0:
		return nil, errors.New("the cluster templates take --address-range only on a bridge: give --bridge")
	case nic.Bridge == "":
		return []variable{{flavor, "nat"}, {"LIBVIRT_NETWORK", nic.Network}}, nil
	case len(nic.AddressRanges) != 1:
		return nil, errors.New("a cluster on a bridge needs free addresses for its endpoint: give one --address-range")
	case nic.Gateway == "" && len(nic.Nameservers) == 0:
		return []variable{
			{flavor, ""}, {"LIBVIRT_BRIDGE", nic.Bridge}, {"CONTROL_PLANE_ADDRESS_RANGE", nic.AddressRanges[0]},
		}, nil
	case nic.Gateway == "" || len(nic.Nameservers) != 1:
		return nil, errors.New("for static addresses, give --gateway and one --nameserver. For the LAN's DHCP server, give neither")
	default:
		return []variable{
			{flavor, "static"}, {"LIBVIRT_BRIDGE", nic.Bridge}, {"ADDRESS_RANGE", nic.AddressRanges[0]},
			{"GATEWAY", nic.Gateway}, {"NAMESERVER", nic.Nameservers[0]},
		}, nil
	}
}
