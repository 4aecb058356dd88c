package plugin

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/discovery"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/scaffold"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// addJoining makes a spec that of a worker, and returns the Secret with its user data.
func (a *app) addJoining(
	ctx context.Context, s *initOptions, session *hosts.Session, spec *v1beta1.LibvirtMachineProviderConfig,
) (*corev1.Secret, error) {
	clusterVersion, err := a.clusterVersion(s.kubernetesVersion)
	if err != nil {
		return nil, err
	}
	nic, network := spec.NetworkInterfaces[0], hypervisor.Network{}
	if nic.Network != "" {
		network, err = session.Cache.Network(ctx, nic.Network)
		if err != nil {
			return nil, err
		}
	}
	// The manager approves a certificate only for an address that it can vouch for.
	options := scaffold.Options{
		Version: clusterVersion, ServingCertificate: len(nic.AddressRanges) > 0 || network.HasDHCP(),
		Mirror: s.mirror, Proxy: s.proxy,
	}
	if s.join == string(scaffold.Kubeadm) && !options.ServingCertificate {
		a.note("The kubelets will sign their own serving certificates, " +
			"since the LAN's DHCP chooses their addresses. To avoid that, give --address-range")
	}
	if network.Forward == hypervisor.ForwardNAT || network.Forward == hypervisor.ForwardIsolated {
		a.note("Network %q cannot be reached from outside its host. Unless the whole cluster is on that network, "+
			"kubectl logs and pod networking will not work: give --bridge", network.Name)
	}
	userData, err := scaffold.UserData(scaffold.Installer(s.join), options)
	name := s.join + "-workers"
	spec.CloudInit.UserDataSecret, spec.TemplateUserData = name, true
	spec.Autostart = true
	spec.RestartPolicy = v1beta1.RestartAlways
	spec.Volume.VolumeSize = new(resource.MustParse("40Gi"))
	return &corev1.Secret{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"}, ObjectMeta: metav1.ObjectMeta{Namespace: a.namespace(), Name: name},
		StringData: map[string]string{v1beta1.UserDataKey: userData},
	}, err
}

// note is a YAML comment, in case both outputs go to one file.
func (a *app) note(format string, args ...any) {
	fmt.Fprintln(a.ErrOut, "#", stripEscapes(fmt.Sprintf(format, args...)))
}

func (a *app) clusterVersion(given string) (*version.Version, error) {
	if given != "" {
		return version.ParseGeneric(given)
	}
	config, err := a.restConfig()
	if err != nil {
		return nil, fmt.Errorf("%w, or --kubernetes-version", err)
	}
	server, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	info, err := server.ServerVersion()
	if err != nil {
		return nil, fmt.Errorf("ask the cluster for its version (or give --kubernetes-version): %w", err)
	}
	return version.ParseGeneric(info.GitVersion)
}
