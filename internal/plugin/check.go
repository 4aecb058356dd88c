package plugin

import (
	"context"
	"fmt"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The results of a check.
const (
	passed = "ok"
	warned = "warning"
	failed = "FAILED"
	// notChecked is for what the plugin cannot see, and the manager may still find.
	notChecked = "not checked"
)

type finding struct {
	Object  string `json:"object"`
	Host    string `json:"host,omitempty"`
	Check   string `json:"check"`
	Result  string `json:"result"`
	Message string `json:"message,omitempty"`
}

func newFinding(check string, err error) finding {
	if err != nil {
		return finding{Check: check, Result: failed, Message: err.Error()}
	}
	return finding{Check: check, Result: passed}
}

func unchecked(check, format string, args ...any) finding {
	return finding{Check: check, Result: notChecked, Message: fmt.Sprintf(format, args...)}
}

func warning(check, format string, args ...any) finding {
	return finding{Check: check, Result: warned, Message: fmt.Sprintf(format, args...)}
}

func anyFailed(findings []finding) bool {
	return slices.ContainsFunc(findings, func(f finding) bool { return f.Result == failed })
}

func (a *app) checkCommand() *cobra.Command {
	var file string
	var offline bool
	c := a.command(&cobra.Command{
		Use: "check -f FILE", Short: "Test a manifest against its hosts before it is applied",
		Example: "  kubectl libvirt check -f workers.yaml\n  kubectl kustomize . | kubectl libvirt check --offline -f -",
	}, func(ctx context.Context, _ []string) error {
		return a.check(ctx, file, offline)
	}, withFile(&file), a.withOutput, a.withURI)
	c.Flags().BoolVar(&offline, "offline", false, "Only validate: do not contact the cluster or any host")
	return c
}

func (a *app) check(ctx context.Context, file string, offline bool) error {
	m, err := a.readManifest(file)
	if err != nil {
		return err
	}
	var all []finding
	for _, it := range m.Items {
		findings := validated(it)
		switch {
		case len(it.Errors) > 0:
		case offline:
			findings = append(findings, checkOffline(ctx, m, it)...)
		default:
			findings = append(findings, a.checkLive(ctx, m, it)...)
		}
		for _, f := range findings {
			f.Object = it.Label
			all = append(all, f)
		}
	}
	err = show(a, all, func(p *page) {
		var last finding
		for _, f := range all {
			if f.Object != last.Object {
				p.line("%s", f.Object)
			}
			if f.Host != "" && (f.Host != last.Host || f.Object != last.Object) {
				p.line("%s on %s", f.Object, f.Host)
			}
			p.line("%s", strings.TrimRight(fmt.Sprintf("  %-18s  %s", fmt.Sprintf("%-8s %s", f.Result, f.Check), f.Message), " "))
			last = f
		}
	})
	if err == nil && anyFailed(all) {
		return errProblemsFound
	}
	return err
}

func validated(it manifest.Item) (findings []finding) {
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
func checkOffline(ctx context.Context, m *manifest.Manifest, it manifest.Item) (findings []finding) {
	switch {
	case it.Host != nil:
		return []finding{unchecked("connection", "--offline contacts no host")}
	case m.HasSecret(client.ObjectKey{Namespace: it.Namespace, Name: it.Secret}):
		findings = checkUserData(ctx, m, it)
	case it.Secret != "":
		findings = []finding{unchecked("secret", "Secret %q is not in the file", it.Secret)}
	}
	return append(findings, unchecked("host", "--offline contacts no host and no image server"))
}

func (a *app) checkLive(ctx context.Context, m *manifest.Manifest, it manifest.Item) (findings []finding) {
	if it.Host != nil {
		session, err := a.connect(ctx, m, target{object: it.Host})
		findings = []finding{connectionFinding("connection", err)}
		if err == nil {
			findings = append(findings, describeHost(ctx, session.Cache, &v1beta1.LibvirtMachineProviderConfig{})...)
		}
		return findings
	}
	if it.Cluster != nil {
		return a.checkCluster(ctx, m, it)
	}
	if it.Secret != "" {
		findings = checkUserData(ctx, m, it)
	}
	findings = append(findings, a.checkIPAM(ctx, it)...)
	// An existing Machine would clash with its own domain name and addresses.
	var applied client.Object = &machinev1.Machine{}
	if it.Kind() == v1alpha1.MachineKind {
		applied = &v1alpha1.LibvirtMachine{}
	}
	if a.Get(ctx, client.ObjectKey{Namespace: it.Namespace, Name: it.Machine}, applied) == nil {
		return append(findings, unchecked("host", "the Machine is applied already: see kubectl libvirt explain"))
	}
	return append(findings, a.checkHosts(ctx, m, it)...)
}

// connectionFinding tells a host that cannot be reached from one whose credentials the user may not read.
func connectionFinding(check string, err error) finding {
	if apierrors.IsForbidden(err) {
		return unchecked(check, "%v", err)
	}
	return newFinding(check, err)
}
