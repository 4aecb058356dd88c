package plugin

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/tunnel"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// hostAddOptions holds the flags of host add.
type hostAddOptions struct {
	confirm                     confirmOptions
	name, identity, credentials string
}

// newHost is a LibvirtHost that is about to be created. As a client.Reader, it finds its Secret before that exists.
type newHost struct {
	client.Reader
	object *v1beta1.LibvirtHost
	uri    *url.URL
	// secret and key are only set with --identity.
	secret *corev1.Secret
	key    tunnel.HostKey
}

func (h newHost) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	if secret, isSecret := obj.(*corev1.Secret); isSecret && h.secret != nil {
		h.secret.DeepCopyInto(secret)
		return nil
	}
	return h.Reader.Get(ctx, key, obj, opts...)
}

func (a *app) hostAddCommand() *cobra.Command {
	var o hostAddOptions
	c := a.command(&cobra.Command{
		Use: "add URI...", Short: "Check hosts, store their credentials, and create their LibvirtHosts", Args: cobra.MinimumNArgs(1),
		Example: "  kubectl libvirt host add --identity id_ed25519 qemu+ssh://virt@one.example/system qemu+ssh://virt@two.example/system",
	}, func(ctx context.Context, uris []string) error { return a.addHosts(ctx, o, uris) }, o.confirm.flags)
	c.Flags().StringVarP(&o.identity, "identity", "i", "", "File of the SSH private key to store for the manager, with no passphrase")
	c.Flags().StringVar(&o.credentials, "credentials-secret", "", "Secret that has the SSH or TLS credentials already")
	c.Flags().StringVar(&o.name, "name", "", "Name of the LibvirtHost, if there is one URI (default: from the URI)")
	c.MarkFlagsMutuallyExclusive("identity", "credentials-secret")
	return c
}

func (a *app) addHosts(ctx context.Context, o hostAddOptions, uris []string) error {
	var all []newHost
	for _, uri := range uris {
		h, err := a.describeNewHost(ctx, o, uri)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(all, func(other newHost) bool { return other.object.Name == h.object.Name }) {
			return fmt.Errorf("two hosts would be named %q: add them one at a time, with --name", h.object.Name)
		}
		all = append(all, h)
	}
	if err := a.confirmHostKeys(ctx, o.confirm, all); err != nil {
		return err
	}
	var result error
	for _, h := range all {
		err := a.checkNewHost(ctx, h)
		if err == nil && !o.confirm.dryRun {
			err = a.createHost(ctx, h)
		}
		if err != nil && !errors.Is(err, errProblemsFound) {
			return err
		}
		result = cmp.Or(result, err)
	}
	return result
}

func (a *app) describeNewHost(ctx context.Context, o hostAddOptions, rawURI string) (newHost, error) {
	uri, err := v1beta1.ParseURI(rawURI)
	if err != nil {
		return newHost{}, fmt.Errorf("the URI %w", err)
	}
	h := newHost{Reader: a, uri: uri, object: a.libvirtHostFor(uri, o.name, o.credentials)}
	isSSH := v1beta1.Transport(uri) == "ssh"
	if isSSH && o.identity+o.credentials == "" {
		return h, errors.New("the manager needs a key to log in with: give --identity or --credentials-secret")
	}
	if !isSSH || o.identity == "" {
		return h, nil
	}
	identity, err := readPrivateKey(o.identity)
	if err != nil {
		return h, err
	}
	h.key, err = tunnel.ScanHostKey(ctx, uri)
	if err != nil {
		return h, fmt.Errorf("read the host key of %s: %w", uri.Host, err)
	}
	h.object.Spec.CredentialsSecret = h.object.Name + "-ssh"
	h.secret = &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: h.object.Namespace, Name: h.object.Spec.CredentialsSecret},
		Data:       map[string][]byte{v1beta1.SSHKeyKey: identity, v1beta1.KnownHostsKey: []byte(h.key.KnownHosts)},
	}
	return h, nil
}

// confirmHostKeys comes before any login, also in a dry run.
func (a *app) confirmHostKeys(ctx context.Context, o confirmOptions, all []newHost) error {
	scanned := slices.DeleteFunc(slices.Clone(all), func(h newHost) bool { return h.secret == nil })
	if len(scanned) == 0 {
		return nil
	}
	for _, h := range scanned {
		fmt.Fprintf(a.Out, "%s has the host key %s %s\n", h.uri.Host, h.key.Type, h.key.Fingerprint)
	}
	_, err := a.confirm(ctx, confirmOptions{yes: o.yes}, "Are these the keys that ssh-keygen -lf shows on the hosts, in /etc/ssh?")
	return err
}

// checkNewHost prints what a host lacks. It returns errProblemsFound if the host cannot be used at all.
func (a *app) checkNewHost(ctx context.Context, h newHost) error {
	findings, commands := a.inspect(ctx, h)
	for i := range findings {
		findings[i].Object = "LibvirtHost/" + h.object.Name
	}
	err := a.showFindings(findings)
	if len(commands) > 0 {
		fmt.Fprintf(a.Out, "To supply what it lacks, run this there as root:\n  %s\n",
			strings.ReplaceAll(strings.Join(commands, "\n"), "\n", "\n  "))
	}
	return err
}

func (a *app) inspect(ctx context.Context, h newHost) (_ []check.Finding, commands []string) {
	host := target.Host{Object: h.object}
	endpoint, err := a.dialer().Endpoint(ctx, h, host)
	isSSH, osRelease := v1beta1.Transport(h.uri) == "ssh", ""
	if err == nil && isSSH {
		osRelease, err = tunnel.OSRelease(ctx, h.uri, endpoint)
	}
	if err != nil {
		return []check.Finding{check.Connection(err)}, nil
	}
	distribution := check.DistributionOf(osRelease)
	session, err := a.dialer().Connect(ctx, h, host)
	if err != nil && isSSH {
		// The login has worked, so what is missing is libvirt, or the right to use it.
		commands = []string{distribution.LibvirtCommands(h.uri.User.Username())}
	}
	if err != nil {
		return []check.Finding{check.Connection(err)}, commands
	}
	findings, commands := check.NewHost(ctx, session, distribution)
	return append([]check.Finding{check.Connection(nil)}, findings...), commands
}

// createHost never changes an object, so it can be run again after a failure.
func (a *app) createHost(ctx context.Context, h newHost) error {
	stored, err := kube.Find[v1beta1.LibvirtHost](ctx, a, h.object.Namespace, h.object.Name)
	if err != nil {
		return fmt.Errorf("look for the LibvirtHost (is the provider installed?): %w", err)
	}
	if stored != nil &&
		(stored.Spec.URI != h.object.Spec.URI || stored.Spec.CredentialsSecret != h.object.Spec.CredentialsSecret) {
		return fmt.Errorf("LibvirtHost %q exists, with another uri or Secret: give another --name", stored.Name)
	}
	if h.secret != nil {
		if err := a.createCredentials(ctx, h.secret); err != nil {
			return err
		}
	}
	if stored != nil {
		fmt.Fprintf(a.Out, "libvirthost/%s unchanged\n", stored.Name)
		return nil
	}
	return a.create(ctx, "libvirthost", h.object)
}

func (a *app) createCredentials(ctx context.Context, secret *corev1.Secret) error {
	stored, err := kube.Find[corev1.Secret](ctx, a, secret.Namespace, secret.Name)
	switch {
	case err != nil:
		return err
	case stored == nil:
		return a.create(ctx, "secret", secret)
	case !maps.EqualFunc(stored.Data, secret.Data, bytes.Equal):
		return fmt.Errorf("the Secret %q exists, with another private key or host key: edit it, or give another --name", secret.Name)
	default:
		return nil
	}
}

func (a *app) create(ctx context.Context, kind string, obj client.Object) error {
	c, err := a.cluster()
	if err != nil {
		return err
	}
	if err := c.Create(ctx, obj); err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "%s/%s created\n", kind, obj.GetName())
	return nil
}
