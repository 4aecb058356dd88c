package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/image"
)

// pruning is what orphans and images share.
type pruning struct{ prune, dryRun bool }

func (p *pruning) flags(c *cobra.Command) {
	c.Flags().BoolVar(&p.prune, "prune", false, "Remove what nothing needs")
	c.Flags().BoolVar(&p.dryRun, "dry-run", false, "Only say what --prune would remove")
}

// apply returns what has become of something that can be removed.
func (p *pruning) apply(remove func() (bool, error)) (string, error) {
	switch {
	case p.dryRun:
		return "would be removed", nil
	case !p.prune:
		return "", nil
	}
	if removed, err := remove(); !removed {
		return "kept", err
	}
	return "removed", nil
}

type orphanRow struct {
	Host    string `json:"host"`
	Domain  string `json:"domain"`
	UUID    string `json:"uuid"`
	Machine string `json:"machine"`
	State   string `json:"state"`
	Action  string `json:"action,omitempty"`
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
	rows := []orphanRow{}
	err = a.eachHost(ctx, func(t target, session *hosts.Session) error {
		// Domains first, so that every Machine that has one of them is counted.
		domains, err := session.View.AllDomains(ctx)
		if err = cmp.Or(err, census.Count(ctx, a)); err != nil {
			return err
		}
		for _, o := range census.Find(domains) {
			action, removeErr := p.apply(func() (bool, error) { return o.Remove(ctx, a, session) })
			rows = append(rows, orphanRow{t.String(), o.Domain.Name, o.Domain.UUID, o.Mark.Namespace + "/" + o.Mark.Name, string(o.Domain.State), action})
			err = errors.Join(err, removeErr)
		}
		return err
	})
	slices.SortFunc(rows, func(a, b orphanRow) int { return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Domain, b.Domain)) })
	return cmp.Or(show(a, rows, func(p *page) {
		p.row([]string{"HOST", "DOMAIN", "STATE", "WAS", "ACTION"}, "UUID")
		for _, r := range rows {
			p.row([]string{r.Host, r.Domain, r.State, r.Machine, r.Action}, r.UUID)
		}
	}), err)
}

type imageRow struct {
	Host     string    `json:"host"`
	Pool     string    `json:"pool"`
	Volume   string    `json:"volume"`
	SHA256   string    `json:"sha256"`
	Whole    bool      `json:"whole"`
	Bytes    uint64    `json:"bytes"`
	Users    int       `json:"users"`
	Imported time.Time `json:"imported"`
	Action   string    `json:"action,omitempty"`
}

func (a *app) imagesCommand() *cobra.Command {
	p := &pruning{}
	return a.command(&cobra.Command{
		Use: "images", Short: "List the images that were imported by URL",
		Example: "  kubectl libvirt images\n  kubectl libvirt images --prune",
	}, func(ctx context.Context, _ []string) error { return a.images(ctx, p) }, p.flags, a.withOutput, a.withURI, a.withAllNamespaces)
}

func (a *app) images(ctx context.Context, p *pruning) error {
	rows := []imageRow{}
	err := a.eachHost(ctx, func(t target, session *hosts.Session) error {
		stored, err := image.List(ctx, session.Client)
		for _, s := range stored {
			row := imageRow{t.String(), s.Pool, s.Data.Name, s.SHA256, s.Marker != nil, s.Data.Allocation, s.Users, s.Began, ""}
			if s.Prunable() {
				var pruneErr error
				row.Action, pruneErr = p.apply(func() (bool, error) {
					err := image.Prune(ctx, session.Client, s)
					return err == nil, err
				})
				err = errors.Join(err, pruneErr)
			}
			rows = append(rows, row)
		}
		return err
	})
	return cmp.Or(show(a, rows, func(p *page) {
		p.row([]string{"HOST", "POOL", "SHA256", "WHOLE", "SIZE", "USERS", "AGE", "ACTION"}, "VOLUME")
		for _, r := range rows {
			p.row([]string{r.Host, r.Pool, r.SHA256[:12], fmt.Sprint(r.Whole), fmt.Sprint(r.Bytes>>20, "Mi"), fmt.Sprint(r.Users), age(r.Imported), r.Action}, r.Volume)
		}
	}), err)
}
