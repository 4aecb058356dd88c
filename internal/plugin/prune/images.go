package prune

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Image is an imported image in one pool.
type Image struct {
	Host     string    `json:"host"`
	Pool     string    `json:"pool"`
	Volume   string    `json:"volume"`
	SHA256   string    `json:"sha256"`
	SHA512   string    `json:"sha512,omitempty"`
	Complete bool      `json:"whole"` // Whether the import has finished. The key is a released one.
	Bytes    uint64    `json:"bytes"`
	Users    int       `json:"users"`
	Imported time.Time `json:"imported"`
	Outcome

	site   *site
	stored image.Stored
	// claimed is whether only the claim of a host that is not known keeps the image.
	claimed bool
}

// Images is the images on the hosts.
type Images struct {
	Items []*Image
	// Untracked is a person's word that no other cluster uses the images that an earlier release imported.
	Untracked bool
	survey    *survey
}

// FindImages lists the images. wanted holds the checksums of those that the manager would import again.
func FindImages(ctx context.Context, o Options, wanted sets.Set[string]) (*Images, error) {
	s, err := newSurvey(ctx, o, nil)
	if err != nil {
		return nil, err
	}
	found := &Images{Items: []*Image{}, survey: s}
	for _, site := range s.sites {
		all, err := image.List(ctx, site.session.Client)
		if err != nil {
			s.errs = append(s.errs, fmt.Errorf("%s: %w", site.name, err))
		}
		for _, stored := range all {
			item := &Image{
				Host: site.name, Pool: stored.Pool, Volume: stored.Data.Name, SHA256: stored.SHA256, SHA512: stored.SHA512,
				Complete: stored.Marker != nil, Bytes: stored.Data.Allocation, Users: stored.Users, Imported: stored.Began,
				site: site, stored: stored,
			}
			checksum := v1beta1.Image{SHA256: stored.SHA256, SHA512: stored.SHA512}.Checksum()
			if stored.Prunable() && item.Complete && wanted.Has(checksum) {
				item.Action = KeptWanted
			}
			found.Items = append(found.Items, item)
		}
	}
	return found, nil
}

// Err says which hosts could not be searched, or is nil.
func (all *Images) Err() error { return errors.Join(all.survey.errs...) }

// Check sets the outcome that Remove would have for each image without a user on its own host. It changes nothing.
func (all *Images) Check(ctx context.Context) {
	known := all.survey.everyHost(ctx)
	for _, item := range all.Items {
		if item.Action != "" || !item.stored.Prunable() {
			continue
		}
		err := all.apply(ctx, known, item, image.CheckUnused)
		item.Outcome = imageOutcome(WouldRemove, err).unlessLocked(item.stored.Data.Format == hypervisor.QCOW2)
		item.claimed = errors.Is(err, image.ErrUnknownHost)
	}
}

// Remove deletes the images that Check has found unused. From one that an unknown host claims, it takes only the
// claims of the known hosts.
func (all *Images) Remove(ctx context.Context) {
	known := all.survey.everyHost(ctx)
	for _, item := range all.Items {
		if item.Action == WouldRemove || item.claimed {
			item.Outcome = imageOutcome(Removed, all.apply(ctx, known, item, image.Prune))
		}
	}
}

type imageStep func(context.Context, hypervisor.Client, image.Stored, image.Guard) error

func (all *Images) apply(ctx context.Context, known knownhosts.Set, item *Image, step imageStep) error {
	s, home := all.survey, item.site
	answers, err := peers.RequireAnswers(ctx, s.peersOf(ctx, known, home))
	if err != nil {
		return err
	}
	guard := image.Guard{Untracked: all.Untracked, Cleared: slices.Concat([]string{home.UUID}, s.Skip)}
	for _, host := range known.Hosts {
		if host.IsRetired() || s.Skip.Has(s.Namespace, host) {
			guard.Cleared = append(guard.Cleared, host.UUID)
		}
	}
	var others []peers.Host
	for _, a := range answers {
		// Its claim is about to be dropped, so it must not fall silent now.
		a.Required = true
		others, guard.Cleared = append(others, a.Host), append(guard.Cleared, a.Value)
	}
	guard.InUse = func(ctx context.Context, data hypervisor.Volume) (string, error) {
		request := storage.UseRequest{Host: home.URI, Conn: home.conn(), Peers: others}
		return (&storage.UseChecker{Strict: true}).UserOfImage(ctx, request, data, item.stored.MarkerName())
	}
	return step(ctx, home.session.Client, item.stored, guard)
}

func imageOutcome(success Action, err error) Outcome {
	switch {
	case err == nil, errors.Is(err, image.ErrGone):
		// A pool that hosts share lists the image once for each.
		return Outcome{Action: success}
	case errors.Is(err, image.ErrUntracked):
		return failure(fmt.Errorf("%w: if no other cluster uses this pool, pass --untracked", err))
	case errors.Is(err, image.ErrUnknownHost):
		return failure(fmt.Errorf("%w: prune in that host's cluster too or, if the host is gone, pass its UUID to --skip-host", err))
	default:
		return failure(err)
	}
}
