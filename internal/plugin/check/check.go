// Package check tests a manifest against its hosts before it is applied. It changes nothing.
package check

import (
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Cluster is the user's cluster, as far as a check reads it.
type Cluster interface {
	client.Reader
	RESTMapping(kind schema.GroupKind) (*meta.RESTMapping, error)
	// LibvirtHosts returns an empty list if the CRD is not installed.
	LibvirtHosts(ctx context.Context, namespace string) ([]v1beta1.LibvirtHost, error)
	// Machines lists those of both APIs.
	Machines(ctx context.Context, namespace string) ([]machine.View, error)
}

// Checker checks manifests against a cluster and its hosts.
type Checker struct {
	Cluster
	Dialer target.Dialer

	// plan is what the objects that have been checked so far would take.
	plan *plan
}

// Offline checks all that needs neither the cluster nor a host.
func Offline(ctx context.Context, m *manifest.Manifest) []Finding {
	return checkItems(m, func(it manifest.Item) []Finding { return checkOffline(ctx, m, it) })
}

// Live checks everything. Each object is given only the room that the earlier ones leave.
func (c Checker) Live(ctx context.Context, m *manifest.Manifest) []Finding {
	c.plan = newPlan(ctx, c.Cluster, m)
	return checkItems(m, func(it manifest.Item) []Finding {
		return append(c.checkManager(ctx, it), c.checkLive(ctx, m, it)...)
	})
}

// checkItems reports each item's errors, and passes those that have none to checkValid.
func checkItems(m *manifest.Manifest, checkValid func(manifest.Item) []Finding) (all []Finding) {
	// A cluster gets its endpoint before any of its Machines gets an address.
	clusters := slices.DeleteFunc(slices.Clone(m.Items), func(it manifest.Item) bool { return it.Cluster == nil })
	others := slices.DeleteFunc(slices.Clone(m.Items), func(it manifest.Item) bool { return it.Cluster != nil })
	for _, it := range append(clusters, others...) {
		findings := validated(it)
		if len(it.Errors) == 0 {
			findings = append(findings, checkValid(it)...)
		}
		for _, f := range findings {
			f.Object = it.Label
			all = append(all, f)
		}
	}
	return all
}

func validated(it manifest.Item) (findings []Finding) {
	for _, err := range it.Errors {
		findings = append(findings, newFinding("manifest", err))
	}
	if len(findings) == 0 {
		findings = append(findings, newFinding("manifest", nil))
	}
	for _, text := range it.Warnings {
		findings = append(findings, warning("manifest", "%s", text))
	}
	return findings
}

// checkOffline checks the user data if the file has it.
func checkOffline(ctx context.Context, m *manifest.Manifest, it manifest.Item) (findings []Finding) {
	switch {
	case it.Host != nil:
		return []Finding{unchecked("connection", "--offline contacts no host")}
	case m.HasSecret(client.ObjectKey{Namespace: it.Namespace, Name: it.Secret}):
		findings = checkUserData(ctx, m, it)
	case it.Secret != "":
		findings = []Finding{unchecked("secret", "Secret %q is not in the file", it.Secret)}
	}
	return append(findings, unchecked("host", "--offline contacts no host and no image server"))
}

func (c Checker) checkLive(ctx context.Context, m *manifest.Manifest, it manifest.Item) (findings []Finding) {
	if it.Host != nil {
		session, err := c.Dialer.Connect(ctx, m, target.Host{Object: it.Host})
		findings = []Finding{connectionFinding("connection", err)}
		if err == nil {
			findings = append(findings, describeHost(ctx, session.Cache, &v1beta1.LibvirtMachineProviderConfig{})...)
		}
		return findings
	}
	if it.Cluster != nil {
		return c.checkCluster(ctx, m, it)
	}
	if it.Secret != "" {
		findings = checkUserData(ctx, m, it)
	}
	findings = append(findings, c.checkIPAM(ctx, it)...)
	// An existing Machine would clash with its own domain name and addresses.
	var applied client.Object = &machinev1.Machine{}
	if it.Kind() == v1alpha1.MachineKind {
		applied = &v1alpha1.LibvirtMachine{}
	}
	if c.Get(ctx, client.ObjectKey{Namespace: it.Namespace, Name: it.Machine}, applied) == nil {
		return append(findings, unchecked("host", "the Machine is applied already: see kubectl libvirt explain"))
	}
	need := c.demandOf(ctx, it)
	return slices.Concat(findings, c.checkQuota(ctx, it, need), c.checkHosts(ctx, m, it, need.toPlace))
}

// connectionFinding tells a host that cannot be reached from one whose credentials the user may not read.
func connectionFinding(check string, err error) Finding {
	if apierrors.IsForbidden(err) {
		return unchecked(check, "%v", err)
	}
	return newFinding(check, err)
}
