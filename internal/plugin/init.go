package plugin

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/userdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/scaffold"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// initOptions holds the flags of init. Whatever is not given is discovered on the host.
type initOptions struct {
	name, cluster, credentials, userData string
	pool, base, network                  string
	image                                v1beta1.Image
	imageSums                            string
	// imageListedAs is the name that the checksum was found under, if that is not the image's.
	imageListedAs                   string
	join, kubernetesVersion, sshKey string
	mirror, proxy                   string
	clusterAPI                      bool
	// nic has the bridge and the static addresses.
	nic v1beta1.NetworkInterface
}

// makesNodes reports whether the guests are to install Kubernetes, and so need a cloud image and a network for Nodes.
func (s *initOptions) makesNodes() bool { return s.join != "" || s.clusterAPI }

func (a *app) initCommand() *cobra.Command {
	s := &initOptions{}
	c := a.command(&cobra.Command{
		Use: "init HOST|URI", Short: "Inspect a host, and print a MachineSet or clusterctl's variables that work there",
		Args: cobra.ExactArgs(1),
		Example: "  kubectl libvirt init qemu+ssh://virt@hypervisor.example/system --credentials-secret hypervisor-ssh --join kubeadm \\\n" +
			"    --bridge br0 --address-range 192.0.2.100-192.0.2.149/24 --gateway 192.0.2.1 --nameserver 192.0.2.1 >workers.yaml",
	}, func(ctx context.Context, args []string) error { return a.initialize(ctx, s, args[0]) }, a.withOutput)
	flags := c.Flags()
	flags.StringVar(&s.name, "name", "", "Name of the LibvirtHost (default: from the URI)")
	flags.StringVar(&s.cluster, "cluster-id", "lab", "The cluster's ID")
	flags.StringVar(&s.credentials, "credentials-secret", "", "Secret in the cluster with the SSH or TLS credentials")
	flags.StringVar(&s.userData, "user-data-secret", "", "Secret with cloud-init or Ignition user data that joins the cluster")
	flags.StringVar(&s.pool, "pool", "", "Storage pool (default: one that has a base image)")
	flags.StringVar(&s.base, "base", "", "Name or path of a base image in a pool (default: the largest that no domain writes to)")
	flags.StringVar(&s.network, "network", "",
		"Network (default: one with DHCP; with --join, the bridge br0 or a network that is not behind NAT)")
	flags.StringVar(&s.image.URL, "image-url", "", "Base image to download, in place of --base (default with --join: Debian 13)")
	flags.StringVar(&s.image.SHA256, "image-sha256", "", "SHA-256 checksum of the file at --image-url")
	flags.StringVar(&s.image.SHA512, "image-sha512", "", "SHA-512 checksum of the file at --image-url")
	flags.StringVar(&s.imageSums, "image-sums", "",
		"File or URL with the image's checksum (default: SHA512SUMS, SHA256SUMS, CHECKSUM, IMAGE.sha512 or IMAGE.sha256 beside it)")
	flags.StringVar(&s.join, "join", "", "Also print user data that joins this cluster with kubeadm or k3s")
	flags.StringVar(&s.kubernetesVersion, "kubernetes-version", "", "Version that --join installs, such as 1.36 (default: the cluster's)")
	flags.BoolVar(&s.clusterAPI, "cluster-api", false, "Print the variables for clusterctl generate cluster, as shell commands")
	flags.StringVar(&s.mirror, "mirror", "", "URL below which the guests find dl.k8s.io/ and github.com/, for kubeadm and containerd")
	flags.StringVar(&s.proxy, "proxy", "", "URL of an HTTP proxy for the guests' downloads and container images")
	flags.StringVar(&s.sshKey, "ssh-key", "", "File of public keys for the guests (default with --join: yours in ~/.ssh)")
	flags.StringVar(&s.nic.Bridge, "bridge", "", "Bridge of the host, in place of --network")
	flags.StringSliceVar(&s.nic.AddressRanges, "address-range", nil, "Static addresses for the guests, such as 192.0.2.100-192.0.2.149/24")
	flags.StringVar(&s.nic.Gateway, "gateway", "", "Gateway for --address-range")
	flags.StringSliceVar(&s.nic.Nameservers, "nameserver", nil, "Name server for --address-range")
	c.PreRunE = func(*cobra.Command, []string) error { return s.validate() }
	c.MarkFlagsMutuallyExclusive("image-url", "base")
	c.MarkFlagsMutuallyExclusive("join", "user-data-secret", "cluster-api")
	c.MarkFlagsMutuallyExclusive("cluster-api", "base")
	c.MarkFlagsMutuallyExclusive("bridge", "network")
	return c
}

func (s *initOptions) validate() error {
	_, versionErr := version.ParseGeneric(s.kubernetesVersion)
	switch {
	case s.image.URL == "" && s.image.Checksum()+s.imageSums != "":
		return errors.New("--image-sha256, --image-sha512 and --image-sums need --image-url")
	case s.join != "" && s.join != string(scaffold.Kubeadm) && s.join != string(scaffold.K3s):
		return errors.New("--join must be kubeadm or k3s")
	case s.kubernetesVersion != "" && (versionErr != nil || s.join == ""):
		return errors.New("--kubernetes-version needs --join, and a version such as 1.36")
	case s.mirror+s.proxy != "" && s.join != string(scaffold.Kubeadm) && !s.clusterAPI:
		return errors.New("--mirror and --proxy need --join kubeadm or --cluster-api")
	case s.mirror != "" && !scaffold.IsPlainURL(s.mirror), s.proxy != "" && !scaffold.IsPlainURL(s.proxy):
		return errors.New("--mirror and --proxy must be http or https URLs without a query: percent-encode any special character")
	case len(s.nic.AddressRanges) == 0 && (s.nic.Gateway != "" || len(s.nic.Nameservers) > 0):
		return errors.New("--gateway and --nameserver need --address-range")
	default:
		return nil
	}
}

func (a *app) initialize(ctx context.Context, s *initOptions, uriOrName string) error {
	host, isNew, err := a.hostToInspect(ctx, s, uriOrName)
	if err != nil {
		return err
	}
	session, err := a.dialer().Connect(ctx, a, target.Host{Object: host})
	if err != nil {
		return err
	}
	spec, err := s.discoverSpec(ctx, session, host)
	if err != nil {
		return err
	}
	if s.imageListedAs != "" {
		a.note("The image's checksum is the one listed for %s. The import fails if that is another file.", s.imageListedAs)
	}
	spec.SSHAuthorizedKeys, err = a.sshKeys(s)
	if err != nil {
		return err
	}
	if s.clusterAPI {
		return a.printClusterctlVariables(s, spec)
	}
	var objects []client.Object
	if isNew {
		objects = append(objects, host)
	}
	if s.userData != "" {
		a.useUserData(ctx, spec, client.ObjectKey{Namespace: host.Namespace, Name: s.userData})
	} else if s.join != "" {
		secret, err := a.addJoining(ctx, s, session, spec)
		if err != nil {
			return err
		}
		objects = append(objects, secret)
	}
	set, err := s.machineSet(host.Namespace, spec)
	if err != nil {
		return err
	}
	for _, warning := range review.MachineSet(set).Warnings {
		a.note("%s", warning)
	}
	return a.printManifest(append(objects, set))
}

// hostToInspect returns a new LibvirtHost for a URI, or the cluster's for a name.
func (a *app) hostToInspect(
	ctx context.Context, s *initOptions, uriOrName string,
) (_ *v1beta1.LibvirtHost, isNew bool, _ error) {
	if !strings.Contains(uriOrName, ":") {
		host := &v1beta1.LibvirtHost{}
		return host, false, a.getNamed(ctx, "LibvirtHost", uriOrName, host)
	}
	uri, err := v1beta1.ParseURI(uriOrName)
	if err != nil {
		return nil, false, fmt.Errorf("the URI %w", err)
	}
	return a.libvirtHostFor(uri, s.name, s.credentials), true, nil
}

// libvirtHostFor returns a new LibvirtHost. Without a name, it takes the host's from the URI.
func (a *app) libvirtHostFor(uri *url.URL, name, credentials string) *v1beta1.LibvirtHost {
	fromURI := regexp.MustCompile(`[^a-z0-9]+`).ReplaceAllString(strings.ToLower(uri.Hostname()), "-")
	name = cmp.Or(name, strings.Trim(fromURI, "-"), "local")
	return &v1beta1.LibvirtHost{
		TypeMeta: metav1.TypeMeta{APIVersion: v1beta1.GroupVersion.String(), Kind: "LibvirtHost"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: a.namespace(), Name: name[:min(len(name), validation.DNS1123LabelMaxLength)],
		},
		Spec: v1beta1.LibvirtHostSpec{URI: uri.String(), CredentialsSecret: credentials},
	}
}

func (a *app) printManifest(objects []client.Object) error {
	a.output = cmp.Or(strings.TrimSuffix(a.output, "wide"), "yaml")
	for _, obj := range objects {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
		if err != nil {
			return err
		}
		delete(fields, "status")
		unstructured.RemoveNestedField(fields, "spec", "template", "spec", "lifecycleHooks")
		unstructured.RemoveNestedField(fields, "spec", "template", "spec", "metadata")
		if err := show(a, fields, nil); err != nil {
			return err
		}
	}
	return nil
}

// useUserData sets templateUserData only where it is needed, because it refuses user data that is
// compressed or has another program's placeholders.
func (a *app) useUserData(ctx context.Context, spec *v1beta1.LibvirtMachineProviderConfig, secret client.ObjectKey) {
	data, err := machineapi.ReadUserData(ctx, a, secret)
	if err != nil {
		a.note("Assuming cloud-init user data with placeholders: %s", problem.CauseOf(err))
	}
	spec.TemplateUserData = err != nil || userdata.HasPlaceholders(data)
	if userdata.IsIgnition(data) {
		spec.CloudInit, spec.Ignition = nil, &v1beta1.Ignition{UserDataSecret: secret.Name}
	} else {
		spec.CloudInit.UserDataSecret = secret.Name
	}
}

func (s *initOptions) machineSet(
	namespace string, spec *v1beta1.LibvirtMachineProviderConfig,
) (*machinev1.MachineSet, error) {
	own := map[string]string{
		machinev1.MachineClusterIDLabel: s.cluster, "machine.openshift.io/cluster-api-machineset": "workers",
	}
	set := &machinev1.MachineSet{
		TypeMeta:   metav1.TypeMeta{APIVersion: machinev1.GroupVersion.String(), Kind: "MachineSet"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "workers"},
		Spec:       machinev1.MachineSetSpec{Replicas: new(int32(1)), Selector: metav1.LabelSelector{MatchLabels: own}},
	}
	raw, err := json.Marshal(spec)
	set.Spec.Template.Labels, set.Spec.Template.Spec.ProviderSpec.Value = own, &runtime.RawExtension{Raw: raw}
	return set, cmp.Or(err, error(review.MachineSet(set).Errors.ToAggregate()))
}
