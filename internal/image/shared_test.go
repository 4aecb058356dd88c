package image

import (
	"context"
	"errors"
	"path"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// mount is a host that sees a fake's pool at a path of its own. As in libvirt,
// it lists only the files that it made, or that were there at its last refresh.
type mount struct {
	*fakeHost
	dir    string
	listed map[string]bool
	busy   bool
	// beforeMarker runs once, just before this host makes a marker.
	beforeMarker func()
}

func twoMounts() (a, b *mount) {
	storage := fake.New()
	return &mount{fakeHost: storage, dir: "/a", listed: map[string]bool{}}, &mount{fakeHost: storage, dir: "/b", listed: map[string]bool{}}
}

func (m *mount) RefreshPool(ctx context.Context, pool string) error {
	if m.busy {
		return errors.New("asynchronous jobs running")
	}
	all, err := m.fakeHost.AllVolumes(ctx, pool)
	for _, v := range all {
		m.listed[v.Name] = true
	}
	return err
}

func (m *mount) Volume(ctx context.Context, pool, name string) (hypervisor.Volume, error) {
	if !m.listed[name] {
		return hypervisor.Volume{}, hypervisor.ErrNotFound
	}
	v, err := m.fakeHost.Volume(ctx, pool, name)
	if err == nil {
		v.Path = path.Join(m.dir, name)
	}
	return v, err
}

func (m *mount) AllVolumes(ctx context.Context, pool string) (all []hypervisor.Volume, _ error) {
	for name := range m.listed {
		if v, err := m.Volume(ctx, pool, name); err == nil {
			all = append(all, v)
		}
	}
	return all, nil
}

func (m *mount) CreateVolume(ctx context.Context, spec hypervisor.VolumeSpec) error {
	if before := m.beforeMarker; before != nil && spec.Backing.Path != "" {
		m.beforeMarker = nil
		before()
	}
	err := m.fakeHost.CreateVolume(ctx, spec)
	m.listed[spec.Name] = m.listed[spec.Name] || err == nil
	return err
}

// on returns a concurrent attempt through a host.
func (t *transfer) on(m *mount) *transfer {
	other := t.next(m)
	other.pool.Path, other.previous = m.dir, ""
	return other
}

// sharedImage returns two hosts, and the attempt by which the first has imported an image.
func sharedImage(t *testing.T) (a, b *mount, first *transfer) {
	a, b = twoMounts()
	first, stop := serve(a, disk)
	t.Cleanup(stop)
	first = first.on(a)
	check.NoError(t, first.run(ctx))
	return a, b, first
}

func onlyImage(t *testing.T, m *mount) Stored {
	t.Helper()
	check.NoError(t, m.RefreshPool(ctx, fake.Lab))
	stored, err := List(ctx, m)
	check.True(t, err == nil && len(stored) == 1, "listed %+v, %v", stored, err)
	return stored[0]
}

func TestASecondHostUsesTheImageByItsOwnPath(t *testing.T) {
	a, b, first := sharedImage(t)
	before, second := a.Inventory(), first.on(b)
	check.NoError(t, second.run(ctx))
	check.Equal(t, second.progress.done.Load(), 0)
	check.Equal(t, a.Inventory(), before)

	marker, err := Find(ctx, b, fake.Lab, first.source.SHA256)
	check.NoError(t, err)
	check.Equal(t, marker.Backing.Path, "/b/"+first.data)
	base, err := findBase(ctx, b, fake.Lab, first.source.SHA256)
	check.True(t, err == nil && base.Name == first.data && base.Backing == marker.Backing, "the base is %+v, %v", base, err)

	check.NoError(t,
		a.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: fake.Lab, Name: "guest", Backing: hypervisor.Backing{Path: "/a/" + first.data}}))
	s := onlyImage(t, b)
	check.True(t, s.Marker != nil && s.Users == 1, "listed %+v", s)
}

func TestAHostThatCannotRefreshDeletesNothingOfAnother(t *testing.T) {
	for _, listsMarker := range []bool{false, true} {
		a, b, first := sharedImage(t)
		b.busy, b.listed[first.data], b.listed[markerName(first.source.SHA256)] = true, !listsMarker, listsMarker
		before, second := a.Inventory(), first.on(b)
		second.since = time.Now().Add(time.Hour)
		check.True(t, second.run(ctx) != nil, "the host cannot see a complete image, but says that it has one")
		check.ErrorSays(t, Prune(ctx, b, onlyImage(t, a), unused), "may be busy")
		check.Equal(t, a.Inventory(), before)
	}
}

func TestTheLoserOfARaceRemovesOnlyItsOwnData(t *testing.T) {
	a, b := twoMounts()
	attempt, stop := serve(a, disk)
	defer stop()
	winner, loser := attempt.on(a), attempt.on(b)
	b.beforeMarker = func() { check.NoError(t, winner.run(ctx)) }
	check.NoError(t, loser.run(ctx))
	s := onlyImage(t, b)
	check.True(t, s.Marker != nil && s.Data.Name == winner.data, "listed %+v", s)
}

func TestAnImportKeepsDataThatHasHadAMarker(t *testing.T) {
	a, b, first := sharedImage(t)
	check.NoError(t, a.DeleteVolume(ctx, fake.Lab, markerName(first.source.SHA256)))
	second := first.on(b)
	second.since = time.Now().Add(time.Hour)
	check.NoError(t, second.run(ctx))
	_, err := a.Volume(ctx, fake.Lab, first.data)
	check.NoError(t, err)
}

func TestPruneAsksTheHookWithoutTheMarkerAndRestoresIt(t *testing.T) {
	a, b, first := sharedImage(t)
	before := a.Inventory()
	for _, failure := range []error{nil, errors.New("host c is down")} {
		err := Prune(ctx, b, onlyImage(t, b), Guard{InUse: func(ctx context.Context, data hypervisor.Volume) (string, error) {
			check.Equal(t, data.Path, "/b/"+first.data)
			_, err := Find(ctx, b, fake.Lab, first.source.SHA256)
			check.ErrorIs(t, err, hypervisor.ErrNotFound)
			return "host c has a guest", failure
		}})
		check.ErrorSays(t, err, "host c")
		check.Equal(t, a.Inventory(), before)
	}
	check.NoError(t, Prune(ctx, b, onlyImage(t, b), unused))
	check.Equal(t, a.Inventory(), fake.New().Inventory())
}

func TestPruneLeavesTheMarkerOfNewerData(t *testing.T) {
	a, b, first := sharedImage(t)
	old := onlyImage(t, a)
	check.NoError(t, a.DeleteVolume(ctx, fake.Lab, old.Marker.Name))
	second := first.on(b)
	check.NoError(t, second.run(ctx))
	check.NoError(t, Prune(ctx, a, old, unused))
	s := onlyImage(t, a)
	check.True(t, s.Marker != nil && s.Data.Name == second.data, "listed %+v", s)
}
