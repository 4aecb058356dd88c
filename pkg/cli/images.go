package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/inuse"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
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
	rows, wanted := []imageRow{}, a.prefetchedChecksums(ctx)
	err := a.eachHost(ctx, func(t target, session *hosts.Session) error {
		stored, err := image.List(ctx, session.Client)
		for _, s := range stored {
			row := imageRow{t.String(), s.Pool, s.Data.Name, s.SHA256, s.SHA512, s.Marker != nil, s.Data.Allocation, s.Users, s.Began, ""}
			if s.Prunable() && row.Complete && wanted.Has(v1beta1.Image{SHA256: s.SHA256, SHA512: s.SHA512}.Checksum()) {
				row.Action = "kept for a prefetch"
			} else if s.Prunable() {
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

// prefetchedChecksums returns those of the images that the manager would import again. With --uri there may be no cluster to ask.
func (a *app) prefetchedChecksums(ctx context.Context) sets.Set[string] {
	sums := sets.New[string]()
	if a.uri != "" {
		return sums
	}
	add := func(owner metav1.Object, spec v1beta1.Decoded) {
		if prefetch.IsWanted(owner) && len(spec.Errors) == 0 && spec.Config.Volume.Image != nil {
			sums.Insert(spec.Config.Volume.Image.Checksum())
		}
	}
	// A kind may be missing or hidden from this user. The only harm is one more download.
	machineSets, _ := a.machineSets(ctx)
	for i := range machineSets {
		add(&machineSets[i], v1beta1.DecodeSpec(machineSets[i].Spec.Template.Spec.ProviderSpec.Value, nil))
	}
	templates := &v1alpha1.LibvirtMachineTemplateList{}
	_ = a.List(ctx, templates, client.InNamespace(a.namespace()))
	for i := range templates.Items {
		add(&templates.Items[i], capi.DecodeSpec(templates.Items[i].Spec.Template.Spec, nil))
	}
	return sums
}
