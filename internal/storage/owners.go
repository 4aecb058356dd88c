package storage

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Owner is a domain that keeps its own data in a file.
type Owner struct {
	Domain hypervisor.Domain
	// File is the volume that was asked about, or one of its backing files.
	File hypervisor.Volume
	// Peer names the domain's host, or is "" for the volume's own.
	Peer string
	// Unconfirmed is set if that host does not answer, and last had a file of the same name.
	Unconfirmed bool
}

// Listed returns the volume of a name, if a domain's ownership metadata lists one.
type Listed func(domain hypervisor.Domain, name string) (hypervisor.Source, bool)

// ErrChanging means that a file was written to while its owner was looked for, so it could not be recognised.
var ErrChanging = errors.New("is still being written")

// OwnerOf returns the domain, on any of the hosts, whose data a reader of a request's volume would see, or nil.
func (c *UseChecker) OwnerOf(ctx context.Context, r UseRequest, listed Listed) (*Owner, error) {
	volume, here := r.Volumes[0], &lookup{client: r.Client}
	chain, err := here.chain(ctx, volume)
	if err != nil {
		return nil, err
	}
	search := ownerSearch{files: chain, names: sets.New[string](), listed: listed}
	for _, file := range chain {
		search.names.Insert(path.Base(file.Path))
	}
	domains, err := r.Cache.AllDomains(ctx)
	if err != nil {
		return nil, err
	}
	owner, err := search.among(ctx, here, search.candidates(domains), true)
	if owner != nil || err != nil {
		return owner, err
	}
	owner, err = c.ownerOnPeers(ctx, r, search)
	if owner != nil || err != nil || !here.used {
		return owner, err
	}
	now, err := r.Client.Volume(ctx, volume.Pool, volume.Name)
	if err == nil && !now.Modified.Equal(volume.Modified) {
		return nil, ErrChanging
	}
	return nil, err
}

func (c *UseChecker) ownerOnPeers(ctx context.Context, r UseRequest, search ownerSearch) (*Owner, error) {
	if len(r.Peers) == 0 {
		return nil, nil
	}
	self, err := r.Cache.Host(ctx)
	if err != nil {
		return nil, err
	}
	// A base image's timestamps change whenever a guest starts on it, which can hide that a pool is shared. Deletes
	// must not rely on such a finding, so it is kept under another key.
	sharing := UseRequest{Host: "bases on " + r.Host, Volumes: search.files}
	ask := func(ctx context.Context, peer peers.Host, conn peers.Conn) (*Owner, error) {
		domains, err := conn.Cache.AllDomains(ctx)
		if err != nil {
			return nil, err
		}
		candidates := search.candidates(domains)
		if len(candidates) > 0 && !slices.ContainsFunc(candidates, search.hasSameName) {
			shared, err := c.shares(ctx, sharing, peer.Name, conn.Client)
			if err != nil || !shared {
				return nil, err
			}
		}
		return search.among(ctx, &lookup{client: conn.Client}, candidates, false)
	}
	for _, a := range peers.Ask(ctx, r.Peers, self.UUID, ask) {
		if a.Err != nil {
			a.Value = search.byName(search.candidates(a.LastSeen.Domains()))
		}
		if a.Value != nil {
			a.Value.Peer = a.Name
			return a.Value, nil
		}
	}
	return nil, ctx.Err()
}

// ownerSearch looks for the owner of some files.
type ownerSearch struct {
	files  []hypervisor.Volume
	names  sets.Set[string]
	listed Listed
}

// candidate is a file in which a domain keeps its own data.
type candidate struct {
	domain *hypervisor.Domain
	hypervisor.Source
}

func (c candidate) name() string { return cmp.Or(c.Volume, path.Base(c.Path)) }

func (s ownerSearch) hasSameName(c candidate) bool { return s.names.Has(c.name()) }

// candidates leaves out the files that the provider created under other names, since those are no links.
func (s ownerSearch) candidates(domains []hypervisor.Domain) (all []candidate) {
	for i := range domains {
		d := &domains[i]
		for _, source := range d.Private {
			if c := (candidate{d, source}); s.hasSameName(c) || !isOwnFile(d, source) {
				all = append(all, c)
			}
		}
		for name := range s.names {
			if source, ok := s.listed(*d, name); ok {
				all = append(all, candidate{d, source})
			}
		}
	}
	return all
}

func (s ownerSearch) byName(candidates []candidate) *Owner {
	for _, file := range s.files {
		i := slices.IndexFunc(candidates, func(c candidate) bool { return c.name() == path.Base(file.Path) })
		if i >= 0 {
			return &Owner{Domain: *candidates[i].domain, File: file, Unconfirmed: true}
		}
	}
	return nil
}

func (s ownerSearch) among(ctx context.Context, on *lookup, candidates []candidate, sameHost bool) (*Owner, error) {
	for _, c := range candidates {
		layers, err := on.layers(ctx, c.Source)
		if err != nil {
			return nil, err
		}
		for _, file := range s.files {
			file.Name = path.Base(file.Path)
			if (user{files: layers}).uses(file, sameHost) {
				return &Owner{Domain: *c.domain, File: file}, nil
			}
		}
	}
	return nil, nil
}

// lookup describes single files of a host. Unlike a reader, it refreshes no pool for a file that libvirt lists.
type lookup struct {
	client hypervisor.Client
	reader *reader
	// used is whether it has described a file.
	used bool
}

func (l *lookup) describe(ctx context.Context, source hypervisor.Source) (hypervisor.Volume, error) {
	l.used = true
	if source.Path == "" {
		pool, err := l.client.Pool(ctx, source.Pool)
		if errors.Is(err, hypervisor.ErrNotFound) {
			return hypervisor.Volume{}, nil
		}
		if err != nil {
			return hypervisor.Volume{}, err
		}
		source.Path = pool.VolumePath(source.Volume)
	}
	file := canonical(source.Path)
	if volume, err := l.client.VolumeByKey(ctx, file); err == nil {
		return volume, nil
	}
	if l.reader == nil {
		pools, err := l.client.AllPools(ctx)
		if err != nil {
			return hypervisor.Volume{}, err
		}
		l.reader = newReader(l.client, pools)
	}
	return l.reader.describe(ctx, file)
}

// chain returns a volume and its backing files.
func (l *lookup) chain(ctx context.Context, top hypervisor.Volume) ([]hypervisor.Volume, error) {
	return l.descend(ctx, top, func(hypervisor.Volume) bool { return true })
}

// layers returns a domain's file, and those that external snapshots have turned into its backing files.
func (l *lookup) layers(ctx context.Context, source hypervisor.Source) ([]hypervisor.Volume, error) {
	top, err := l.describe(ctx, source)
	if err != nil {
		return nil, err
	}
	return l.descend(ctx, top, isSnapshotOverlay)
}

func (l *lookup) descend(
	ctx context.Context, top hypervisor.Volume, follow func(hypervisor.Volume) bool,
) ([]hypervisor.Volume, error) {
	chain := []hypervisor.Volume{top}
	for top.Backing.Path != "" && len(chain) < maxChain && follow(top) {
		var err error
		top, err = l.describe(ctx, hypervisor.Source{Path: top.Backing.Path})
		if err != nil {
			return nil, err
		}
		chain = append(chain, top)
	}
	return chain, nil
}

// isSnapshotOverlay reports whether an overlay is named as libvirt names that of an external snapshot: like the disk
// under it, with the snapshot's name as its extension. Nothing else tells such a disk from a base image.
func isSnapshotOverlay(overlay hypervisor.Volume) bool {
	extension := path.Ext(overlay.Path)
	if slices.Contains([]string{"", ".qcow2", ".qcow", ".img", ".raw"}, extension) {
		return false
	}
	stem, under := strings.TrimSuffix(overlay.Path, extension), overlay.Backing.Path
	return stem == under || stem == strings.TrimSuffix(under, path.Ext(under))
}
