package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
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
		Use: "orphans [DOMAIN]", Args: cobra.MaximumNArgs(1), ValidArgsFunction: cobra.NoFileCompletions, Short: "List this cluster's VMs that have no Machine",
		Example: "  kubectl libvirt orphans -A\n  kubectl libvirt orphans --prune --dry-run\n  kubectl libvirt orphans --prune workers-x7k2p",
	}, func(ctx context.Context, args []string) error { return a.orphans(ctx, p, args) }, p.flags, a.withOutput, a.withURI, a.withAllNamespaces)
}

func (a *app) orphans(ctx context.Context, p *pruneOptions, only []string) (err error) {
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
	if len(only) > 0 {
		if pickErr := keepOnly(only[0], &inventory, listings); pickErr != nil {
			return errors.Join(pickErr, err)
		}
		// It has been found, so the hosts that do not answer only matter if Remove needs them.
		err = nil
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

// keepOnly drops all domains from the listings but the one orphan with this name or UUID.
func keepOnly(name string, inventory *orphans.Census, listings []listing) error {
	uuids := sets.New[string]()
	for i := range listings {
		l := &listings[i]
		l.domains = slices.DeleteFunc(l.domains, func(d hypervisor.Domain) bool { return d.Name != name && d.UUID != v1beta1.CanonicalUUID(name) })
		for _, o := range slices.Concat(inventory.Find(l.domains), inventory.FindForeign(l.domains)) {
			uuids.Insert(o.Domain.UUID)
		}
	}
	switch uuids.Len() {
	case 0:
		return fmt.Errorf("no orphan is named %q: kubectl libvirt orphans lists them", name)
	case 1:
		return nil
	default:
		return fmt.Errorf("several orphans are named %q: give one of the UUIDs %s", name, strings.Join(sets.List(uuids), ", "))
	}
}
