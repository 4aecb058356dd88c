package cli

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/actuator"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// maxCheckedReplicas limits how many replicas the dry run allocates addresses for.
const maxCheckedReplicas = 1024

// The results of a check.
const (
	passed = "ok"
	warned = "warning"
	failed = "FAILED"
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

func anyFailed(findings []finding) bool {
	return slices.ContainsFunc(findings, func(f finding) bool { return f.Result == failed })
}

func (a *app) checkCommand() *cobra.Command {
	var file string
	var offline bool
	c := a.command(&cobra.Command{
		Use: "check -f FILE", Short: "Test a manifest against its hosts before it is applied",
		Example: "  kubectl libvirt check -f workers.yaml\n  kubectl kustomize . | kubectl libvirt check --offline -f -",
	}, func(ctx context.Context, _ []string) error { return a.check(ctx, file, offline) }, withFile(&file), a.withOutput, a.withURI)
	c.Flags().BoolVar(&offline, "offline", false, "Only validate: do not contact the cluster or any host")
	return c
}

func (a *app) check(ctx context.Context, file string, offline bool) error {
	m, err := a.readManifest(file)
	if err != nil {
		return err
	}
	var all []finding
	for _, it := range m.items {
		findings := validated(it)
		if !offline && len(it.Errors) == 0 {
			findings = append(findings, a.checkLive(ctx, m, it)...)
		}
		for _, f := range findings {
			f.Object = it.label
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
			p.line("%s", strings.TrimRight(fmt.Sprintf("  %-8s %-10s %s", f.Result, f.Check, f.Message), " "))
			last = f
		}
	})
	if err == nil && anyFailed(all) {
		return errProblemsFound
	}
	return err
}

func validated(it item) (findings []finding) {
	for _, err := range it.Errors {
		findings = append(findings, newFinding("manifest", err))
	}
	if len(findings) == 0 {
		findings = append(findings, newFinding("manifest", nil))
	}
	for _, warning := range it.Warnings {
		findings = append(findings, finding{Check: "manifest", Result: warned, Message: warning})
	}
	return findings
}

func (a *app) checkLive(ctx context.Context, m *manifest, it item) (findings []finding) {
	if it.host != nil {
		_, err := a.connect(ctx, m, target{object: it.host})
		return []finding{newFinding("connection", err)}
	}
	if it.Secret != "" {
		findings = append(findings, newFinding("secret", checkUserData(ctx, m, it)))
	}
	// An existing Machine would clash with its own domain name and addresses.
	if a.Get(ctx, client.ObjectKey{Namespace: it.namespace, Name: it.machine}, &machinev1.Machine{}) == nil {
		return append(findings, finding{Check: "host", Result: warned, Message: "the Machine is applied already: see kubectl libvirt explain"})
	}
	targets, err := a.targetsOf(ctx, m, it)
	if err != nil {
		return append(findings, newFinding("host", err))
	}
	var onHosts []finding
	fits := false
	for _, t := range targets {
		onHost := a.checkHost(ctx, m, it, t)
		onHosts, fits = append(onHosts, onHost...), fits || !anyFailed(onHost)
	}
	for _, f := range onHosts {
		// One host that fits is enough.
		if fits && f.Result == failed {
			f.Result = warned
		}
		findings = append(findings, f)
	}
	return findings
}

// checkUserData builds the boot data too, which finds a bad placeholder or Ignition config.
func checkUserData(ctx context.Context, m *manifest, it item) error {
	data, err := actuator.ReadUserData(ctx, m, client.ObjectKey{Namespace: it.namespace, Name: it.Secret})
	if err != nil {
		return err
	}
	guest := bootdata.Guest{Hostname: it.machine}
	for _, nic := range it.Spec.Interfaces() {
		some := netip.MustParsePrefix("192.0.2.1/24")
		guest.NICs = append(guest.NICs, bootdata.NIC{
			Reserved: slices.Repeat([]netip.Addr{some.Addr()}, len(nic.Addresses)),
			Static:   bootdata.Static{Addresses: slices.Repeat([]netip.Prefix{some}, len(nic.AddressesFromPools))},
		})
	}
	_, err = bootdata.Build(it.Spec, guest, data)
	return err
}

func (a *app) checkHost(ctx context.Context, m *manifest, it item, t target) (findings []finding) {
	v, request, err := a.prepareDryRun(ctx, m, it, t)
	results := []vm.Finding{{Subject: "host", Err: err}}
	if err == nil {
		results = v.Check(ctx, request, min(it.replicas, maxCheckedReplicas))
	}
	for _, result := range results {
		f := newFinding(result.Subject, result.Err)
		if result.Err == nil && result.Note != "" {
			f.Result, f.Message = warned, result.Note
		}
		f.Host = t.String()
		findings = append(findings, f)
	}
	return findings
}
