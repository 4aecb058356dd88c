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
}

// listing is the domains of one host.
type listing struct {
	host    target
	session *hosts.Session
	domains []hypervisor.Domain
}

func (a *app) orphansCommand() *cobra.Command {
	p := &pruning{}
	return a.command(&cobra.Command{
		Use: "orphans", Short: "List this cluster's VMs that have no Machine",
		Example: "  kubectl libvirt orphans -A\n  kubectl libvirt orphans --prune --dry-run",
	}, func(ctx context.Context, _ []string) error { return a.orphans(ctx, p) }, p.flags, a.withOutput, a.withURI, a.withAllNamespaces)
}

func (a *app) orphans(ctx context.Context, p *pruning) (err error) {
	census := orphans.Census{Namespace: a.namespace()}
	if census.Installation, err = orphans.InstallationOf(ctx, a); err != nil {
		return err
	}
	if census.Installation == "" {
		fmt.Fprintln(a.ErrOut, "warning: without the right to get the namespace kube-system, most VMs cannot be told from another cluster's, and are left out")
	}
	// Domains first, so that every Machine that has one of them is counted.
	var listings []listing
	err = a.eachHost(ctx, func(t target, session *hosts.Session) error {
		domains, err := session.View.AllDomains(ctx)
		listings = append(listings, listing{t, session, domains})
		return err
	})
	if countErr := census.Count(ctx, a); countErr != nil {
		return countErr
	}
	rows := []orphanRow{}
	for _, l := range listings {
		for _, o := range census.Find(l.domains) {
			action, removeErr := p.apply(func() (bool, error) { return o.Remove(ctx, a, l.session) })
			rows = append(rows, orphanRow{l.host.String(), o.Domain.Name, o.Domain.UUID, o.Mark.Namespace + "/" + o.Mark.Name, string(o.Domain.State), action})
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
