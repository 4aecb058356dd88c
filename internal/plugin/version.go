package plugin

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
)

type versionReport struct {
	Plugin   string           `json:"plugin"`
	Managers []managerVersion `json:"managers,omitempty"`
}

type managerVersion struct {
	// Lease is the namespace and name of the manager's leader election lease.
	Lease string `json:"lease"`
	// Version is empty for a release that does not publish it.
	Version string `json:"version,omitempty"`
	Running bool   `json:"running"`
}

func (a *app) versionCommand() *cobra.Command {
	var clientOnly bool
	c := a.command(&cobra.Command{
		Use: "version", Short: "Print the versions of the plugin and of the cluster's managers",
		Example: "  kubectl libvirt version",
	}, func(ctx context.Context, _ []string) error { return a.showVersions(ctx, clientOnly) }, a.withOutput)
	c.Flags().BoolVar(&clientOnly, "client", false, "Only print the plugin's, and do not contact the cluster")
	return c
}

// showVersions prints the plugin's version even if the cluster cannot be read.
func (a *app) showVersions(ctx context.Context, clientOnly bool) error {
	var leases liveness.Leases
	var listErr error
	if !clientOnly {
		leases, listErr = liveness.List(ctx, a, a.namespace())
	}
	report := versionReport{Plugin: version.String()}
	for _, lease := range leases {
		report.Managers = append(report.Managers, managerVersion{
			Lease: lease.Namespace + "/" + lease.Name, Version: lease.Labels[liveness.VersionLabel],
			Running: liveness.IsHeld(&lease, time.Now()),
		})
	}
	err := show(a, report, func(p *page) {
		p.line("Plugin:\t%s", report.Plugin)
		for _, manager := range report.Managers {
			state := "running"
			if !manager.Running {
				state = "not running"
			}
			p.line("Manager:\t%s (%s, %s)", cmp.Or(manager.Version, "an earlier release"), manager.Lease, state)
		}
		if !clientOnly && listErr == nil && len(leases) == 0 {
			p.line("Manager:\tnone that elects a leader was found")
		}
	})
	return errors.Join(listErr, err)
}
