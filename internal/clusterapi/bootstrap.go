package clusterapi

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/userdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The keys of a bootstrap Secret, and the values of its format.
const (
	valueKey  = "value"
	formatKey = "format"

	cloudConfigFormat = "cloud-config"
	ignitionFormat    = "ignition"
)

// bootstrapData is the content of a bootstrap Secret.
type bootstrapData struct {
	value []byte
	bootstrapSource
}

// bootstrapSource is what may be remembered of a bootstrap Secret.
type bootstrapSource struct {
	secret     string
	isIgnition bool
}

// readBootstrapData needs a reader that asks the API server, so that no Secret is ever cached.
func readBootstrapData(ctx context.Context, from client.Reader, namespace, name string) (bootstrapData, error) {
	secret, err := kube.Find[corev1.Secret](ctx, from, namespace, name)
	switch {
	case err != nil:
		return bootstrapData{}, fmt.Errorf("read Secret %q: %w", name, err)
	case secret == nil:
		return bootstrapData{}, problem.Of(problem.SecretMissing, "the bootstrap Secret %q is not in namespace %q", name, namespace).
			Fix("create it, or see the bootstrap provider's log")
	case len(secret.Data[valueKey]) == 0:
		return bootstrapData{}, problem.Of(problem.SecretMissing, "the bootstrap Secret %q has nothing under the key %s", name, valueKey).
			Fix("put the bootstrap data there")
	}
	data := bootstrapData{secret.Data[valueKey], bootstrapSource{secret: name}}
	switch strings.ToLower(strings.TrimSpace(string(secret.Data[formatKey]))) {
	case "":
		// Whatever is not Ignition goes on a NoCloud ISO, which Talos reads too.
		data.isIgnition = userdata.IsIgnition(data.value)
	case ignitionFormat:
		data.isIgnition = true
	case cloudConfigFormat:
	default:
		return bootstrapData{}, problem.Of(problem.UserDataInvalid, "the bootstrap Secret %q has an unknown %s", name, formatKey).
			Fix("write %s or %s, or leave it out", cloudConfigFormat, ignitionFormat)
	}
	return data, nil
}

// applyTo makes a spec boot from this Secret.
func (s bootstrapSource) applyTo(spec *v1beta1.LibvirtMachineProviderConfig) {
	if s.isIgnition {
		spec.Ignition = &v1beta1.Ignition{
			UserDataSecret: s.secret, PoolName: cmp.Or(spec.Ignition, &v1beta1.Ignition{}).PoolName,
		}
	} else {
		spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: s.secret}
	}
}
