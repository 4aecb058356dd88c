package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"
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

// maxKeyFileBytes holds as many keys as a spec can have.
const maxKeyFileBytes = 512 << 10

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

// sshKeys returns the keys in the file of --ssh-key. With --join, the default is the user's own key.
func (a *app) sshKeys(s *initOptions) ([]string, error) {
	if s.sshKey != "" {
		return readPublicKeys(s.sshKey)
	}
	if s.join == "" {
		return nil, nil
	}
	if home, err := os.UserHomeDir(); err == nil {
		for _, kind := range []string{"ed25519", "ecdsa", "rsa"} {
			if keys, err := readPublicKeys(filepath.Join(home, ".ssh", "id_"+kind+".pub")); !errors.Is(err, fs.ErrNotExist) {
				return keys, err
			}
		}
	}
	a.note("No public key was found in ~/.ssh, so nobody can log in to the guests: give --ssh-key")
	return nil, nil
}

// readPublicKeys never quotes the file, which may be the private key.
func readPublicKeys(name string) (keys []string, _ error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxKeyFileBytes+1))
	if len(text) > maxKeyFileBytes {
		return nil, fmt.Errorf("%s is over 512 KiB: give a file of public keys", name)
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if _, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line)); err != nil {
			return nil, fmt.Errorf("line %d of %s is not a public key: give a UTF-8 file with one key on each line, such as id_ed25519.pub",
				i+1, name)
		}
		keys = append(keys, line)
	}
	if len(keys) == 0 {
		err = cmp.Or(err, fmt.Errorf("%s has no public key", name))
	}
	return keys, err
}
