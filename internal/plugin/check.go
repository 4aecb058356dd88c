package plugin

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
)

func (a *app) checkCommand() *cobra.Command {
	var files manifest.Files
	var offline bool
	c := a.command(&cobra.Command{
		Use: "check -f FILE", Short: "Test a manifest against its hosts before it is applied",
		Example: "  kubectl libvirt check -f workers.yaml\n  kubectl kustomize . | kubectl libvirt check --offline -f -",
	}, func(ctx context.Context, _ []string) error {
		return a.check(ctx, files, offline)
	}, withFiles(&files), a.withOutput, a.withURI)
	c.Flags().BoolVar(&offline, "offline", false, "Only validate: do not contact the cluster or any host")
	return c
}

func (a *app) checker() check.Checker { return check.Checker{Cluster: a, Dialer: a.dialer()} }

func (a *app) check(ctx context.Context, files manifest.Files, offline bool) error {
	m, err := a.readManifest(files)
	if err != nil {
		return err
	}
	if offline {
		return a.showFindings(check.Offline(ctx, m))
	}
	return a.showFindings(a.checker().Live(ctx, m))
}

func (a *app) showFindings(findings []check.Finding) error {
	err := show(a, findings, func(p *page) {
		var last check.Finding
		for _, f := range findings {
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
	if err == nil && check.AnyFailed(findings) {
		return errProblemsFound
	}
	return err
}
