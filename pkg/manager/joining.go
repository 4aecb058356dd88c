package manager

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
)

// joining holds the options that help a guest become a Node. Each needs rights of its own.
type joining struct {
	tokens, approve bool
	tokenTTL        time.Duration
	apiServer       string
}

func (j *joining) register(fs *flag.FlagSet) {
	fs.BoolVar(&j.tokens, "bootstrap-tokens", false, "Issue a bootstrap token to each Machine whose user data has a placeholder for one.")
	fs.DurationVar(&j.tokenTTL, "bootstrap-token-ttl", 15*time.Minute, "How long a bootstrap token stays valid once the manager stops extending it.")
	fs.StringVar(&j.apiServer, "bootstrap-api-server", "", "The host:port at which guests reach the API server. The default is the one that the cluster publishes.")
	fs.BoolVar(&j.approve, "approve-kubelet-serving", false, "Approve the serving certificates of Machines' kubelets.")
}

func (j *joining) validate() error {
	switch {
	case j.tokenTTL < 10*time.Second || j.tokenTTL > 24*time.Hour:
		return errors.New("--bootstrap-token-ttl must be from 10s to 24h")
	case j.apiServer != "" && !bootstraptoken.IsHostAndPort(j.apiServer):
		return errors.New("--bootstrap-api-server must be a host and a port without https://, such as api.example:6443")
	default:
		return nil
	}
}

// addTokens returns nil if they are turned off.
func (j *joining) addTokens(mgr ctrlmanager.Manager, server client.Client, namespace string) (*bootstraptoken.Issuer, error) {
	if !j.tokens {
		return nil, nil
	}
	issuer := &bootstraptoken.Issuer{Client: server, TTL: j.tokenTTL, APIServer: j.apiServer}
	return issuer, machinenode.AddTokenSweeper(mgr, issuer, namespace)
}

// addApprover returns nil if it is turned off.
func (j *joining) addApprover(ctx context.Context, mgr ctrlmanager.Manager, server client.Reader, recorder record.EventRecorder) (*node.Identities, error) {
	if !j.approve {
		return nil, nil
	}
	// Without the permission, the manager would wait for its cache and then stop, with no hint why.
	if err := server.List(ctx, &certificatesv1.CertificateSigningRequestList{}, client.Limit(1)); err != nil {
		return nil, fmt.Errorf("--approve-kubelet-serving needs the rights in the kustomize component approve-kubelet-serving: %w", err)
	}
	identities := &node.Identities{}
	return identities, machinenode.AddApprover(mgr, recorder, identities)
}
