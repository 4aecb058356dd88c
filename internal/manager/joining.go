package manager

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
)

// joining holds the options that help a guest become a Node. Each needs rights of its own.
type joining struct {
	tokens, approve       bool
	tokenTTL, joinTimeout time.Duration
	apiServer             string
}

func (j *joining) register(fs *flag.FlagSet) {
	fs.BoolVar(&j.tokens, "bootstrap-tokens", false, "Issue a bootstrap token to each Machine whose user data has a placeholder for one.")
	fs.DurationVar(&j.tokenTTL, "bootstrap-token-ttl", 15*time.Minute,
		"How long a bootstrap token stays valid once the manager stops extending it.")
	fs.DurationVar(&j.joinTimeout, "bootstrap-join-timeout", time.Hour,
		"How long a guest has to join before its bootstrap token is deleted. It is never less than --bootstrap-token-ttl.")
	fs.StringVar(&j.apiServer, "bootstrap-api-server", "",
		"The host:port at which guests reach the API server. The default is the one that the cluster publishes.")
	fs.BoolVar(&j.approve, "approve-kubelet-serving", false, "Approve the serving certificates of Machines' kubelets.")
}

func (j *joining) validate() error {
	switch {
	case j.tokenTTL < 10*time.Second || j.tokenTTL > 24*time.Hour:
		return errors.New("--bootstrap-token-ttl must be from 10s to 24h")
	case j.joinTimeout < 10*time.Second || j.joinTimeout > 7*24*time.Hour:
		return errors.New("--bootstrap-join-timeout must be from 10s to 168h")
	case j.apiServer != "" && !bootstraptoken.IsHostAndPort(j.apiServer):
		return errors.New("--bootstrap-api-server must be a host and a port without https://, such as api.example:6443")
	default:
		return nil
	}
}

// addTokens starts the token sweeper and returns the issuer, or nil without --bootstrap-tokens.
func (w *wiring) addTokens() (*bootstraptoken.Issuer, error) {
	j := w.joining
	if !j.tokens {
		return nil, nil
	}
	core, err := coreclient.NewForConfigAndClient(w.mgr.GetConfig(), w.mgr.GetHTTPClient())
	if err != nil {
		return nil, err
	}
	issuer := &bootstraptoken.Issuer{
		Client:      w.server,
		Core:        core.RESTClient(),
		TTL:         j.tokenTTL,
		JoinTimeout: max(j.joinTimeout, j.tokenTTL),
		APIServer:   j.apiServer,
	}
	return issuer, machinenode.AddTokenSweeper(w.mgr, w.recorder, issuer, w.namespace)
}

// addApprover starts the approver and returns where it learns the VMs' addresses, or nil without
// --approve-kubelet-serving.
func (w *wiring) addApprover(ctx context.Context) (*node.Identities, error) {
	if !w.joining.approve {
		return nil, nil
	}
	// Without the permissions, the manager would wait for its cache and then stop, or approve nothing.
	for _, list := range []client.ObjectList{&certificatesv1.CertificateSigningRequestList{}, &corev1.ServiceList{}} {
		if err := w.server.List(ctx, list, client.Limit(1)); err != nil {
			return nil, fmt.Errorf("--approve-kubelet-serving needs the rights in the kustomize component approve-kubelet-serving: %w", err)
		}
	}
	approver := &node.Approver{
		Server: w.server, Recorder: w.recorder, Identities: &node.Identities{}, APIServerHosts: w.apiServerHosts,
	}
	return approver.Identities, machinenode.AddApprover(w.mgr, approver)
}

// apiServerHosts returns the names and addresses at which the manager and the guests reach the API server.
func (w *wiring) apiServerHosts(ctx context.Context) (hosts []string, _ error) {
	published, _, err := bootstraptoken.ClusterInfo(ctx, w.server)
	if err != nil {
		return nil, err
	}
	for _, address := range []string{published, w.joining.apiServer} {
		// An address that is not given has no host.
		host, _, _ := net.SplitHostPort(address)
		hosts = append(hosts, host)
	}
	own, _, err := rest.DefaultServerUrlFor(w.mgr.GetConfig())
	if err != nil {
		return nil, err
	}
	return append(hosts, own.Hostname()), nil
}
