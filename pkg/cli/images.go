package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/inuse"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/image"
)

type imageRow struct {
	Host     string    `json:"host"`
	Pool     string    `json:"pool"`
	Volume   string    `json:"volume"`
	SHA256   string    `json:"sha256"`
	SHA512   string    `json:"sha512,omitempty"`
	Complete bool      `json:"whole"` // Whether the import has finished. The key is a released one.
	Bytes    uint64    `json:"bytes"`
	Users    int       `json:"users"`
	Imported time.Time `json:"imported"`
	Action   string    `json:"action,omitempty"`
}

func (a *app) imagesCommand() *cobra.Command {
	p := &pruneOptions{}
	return a.command(&cobra.Command{
		Use: "images", Short: "List the images that were imported by URL",
		Example: "  kubectl libvirt images\n  kubectl libvirt images --prune",
	}, func(ctx context.Context, _ []string) error { return a.images(ctx, p) }, p.flags, a.withOutput, a.withURI, a.withAllNamespaces)
}

func (a *app) images(ctx context.Context, p *pruneOptions) error {
	rows := []imageRow{}
	err := a.eachHost(ctx, func(t target, session *hosts.Session) error {
		stored, err := image.List(ctx, session.Client)
		for _, s := range stored {
			row := imageRow{t.String(), s.Pool, s.Data.Name, s.SHA256, s.SHA512, s.Marker != nil, s.Data.Allocation, s.Users, s.Began, ""}
			if s.Prunable() {
				var pruneErr error
				row.Action, pruneErr = p.apply(func() (bool, error) {
					err := image.PruneUnless(ctx, session.Client, s, func(ctx context.Context, data hypervisor.Volume) (string, error) {
						return (&inuse.Checker{}).UserOfImage(ctx, t.String(), peers.Conn{Client: session.Client, Cache: session.View}, a.peersOf(session), data)
					})
					return err == nil, err
				})
				err = errors.Join(err, pruneErr)
			}
			rows = append(rows, row)
		}
		return err
	})
	return cmp.Or(show(a, rows, func(p *page) {
		p.row([]string{"HOST", "POOL", "CHECKSUM", "COMPLETE", "SIZE", "USERS", "AGE", "ACTION"}, "VOLUME")
		for _, r := range rows {
			p.row([]string{r.Host, r.Pool, cmp.Or(r.SHA256, r.SHA512)[:12], fmt.Sprint(r.Complete), fmt.Sprint(r.Bytes>>20, "Mi"), fmt.Sprint(r.Users), age(r.Imported), r.Action}, r.Volume)
		}
	}), err)
}
