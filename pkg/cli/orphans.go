package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

type orphanRow struct {
	Host    string `json:"host"`
	Domain  string `json:"domain"`
	UUID    string `json:"uuid"`
	Machine string `json:"machine"`
	State   string `json:"state"`
	Action  string `json:"action,omitempty"`
	// AnotherInstallation is true for a VM that another cluster holds, which is never removed.
	AnotherInstallation bool `json:"anotherInstallation,omitempty"`
}

// listing is the domains of one host.
type listing struct {
	host    target
	session *hosts.Session
	domains []hypervisor.Domain
}

func (l listing) row(o orphans.Orphan, action string, foreign bool) orphanRow {
	return orphanRow{l.host.String(), o.Domain.Name, o.Domain.UUID, o.Mark.Namespace + "/" + o.Mark.Name, string(o.Domain.State), action, foreign}
}

func (a *app) orphansCommand() *cobra.Command {
	p := &pruneOptions{}
	return a.command(&cobra.Command{
		Use: "orphans", Short: "List this cluster's VMs that have no Machine",
		Example: "  kubectl libvirt orphans -A\n  kubectl libvirt orphans --prune --dry-run",
	}, func(ctx context.Context, _ []string) error { return a.orphans(ctx, p) }, p.flags, a.withOutput, a.withURI, a.withAllNamespaces)
}

func (a *app) orphans(ctx context.Context, p *pruneOptions) (err error) {
	inventory := orphans.Census{Namespace: a.namespace()}
	if inventory.Installation, err = orphans.InstallationOf(ctx, a); err != nil {
		return err
	}
	if inventory.Installation == "" {
		fmt.Fprintln(a.ErrOut, "warning: without permission to get the namespace kube-system, this cluster's VMs cannot be told from another cluster's, so none is removed")
	}
	// List domains before Machines. Otherwise a VM created in between would look like an orphan.
	var listings []listing
	err = a.eachHost(ctx, func(t target, session *hosts.Session) error {
		domains, err := session.View.AllDomains(ctx)
		listings = append(listings, listing{t, session, domains})
		return err
	})
	if countErr := inventory.Count(ctx, a); countErr != nil {
		return countErr
	}
	rows := []orphanRow{}
	for _, l := range listings {
		for _, o := range inventory.FindForeign(l.domains) {
			rows = append(rows, l.row(o, "kept: another installation's", true))
		}
		for _, o := range inventory.Find(l.domains) {
			action, removeErr := p.apply(func() (bool, error) {
				o.Peers = a.peersOf(l.session)
				return o.Remove(ctx, a, l.session)
			})
			rows = append(rows, l.row(o, action, false))
			if removeErr != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", l.host, removeErr))
			}
		}
	}
	slices.SortFunc(rows, func(a, b orphanRow) int { return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Domain, b.Domain)) })
	return cmp.Or(show(a, rows, func(p *page) {
		p.row([]string{"HOST", "DOMAIN", "STATE", "WAS", "ACTION"}, "UUID")
		for _, r := range rows {
			p.row([]string{r.Host, r.Domain, r.State, r.Machine, r.Action}, r.UUID)
		}
	}), err)
}
