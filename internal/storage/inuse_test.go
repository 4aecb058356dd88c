package storage_test

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"libvirt.org/go/libvirtxml"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

const diskPath = "/pools/lab/disk"

var (
	ctx        = context.Background()
	errStorage = errors.New("stale file handle")
)

func addVolume(t check.T, host *fake.Host, pool, name, backing string) hypervisor.Volume {
	t.Helper()
	check.NoError(t, host.CreateVolume(ctx, hypervisor.VolumeSpec{
		Pool: pool, Name: name, Format: hypervisor.QCOW2, Backing: hypervisor.Backing{Path: backing},
	}))
	volume, err := host.Volume(ctx, pool, name)
	check.NoError(t, err)
	return volume
}

func file(at string) libvirtxml.DomainDiskSource {
	return libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: at}}
}

// addGuest defines a stopped, unmanaged domain, whose name and UUID are "guest".
func addGuest(t check.T, host *fake.Host, source libvirtxml.DomainDiskSource) {
	t.Helper()
	devices := &libvirtxml.DomainDeviceList{Disks: []libvirtxml.DomainDisk{{Source: &source}}}
	check.NoError(t, host.DefineDomain(ctx, &libvirtxml.Domain{Name: "guest", UUID: "guest", Devices: devices}))
}

func connect(host *fake.Host) (peers.Conn, error) {
	c, err := host.Connect(ctx, hypervisor.Endpoint{}, func(hypervisor.Event) {})
	return peers.Conn{Client: c, Cache: host}, err
}

func request(t check.T, host *fake.Host, volumes ...hypervisor.Volume) storage.UseRequest {
	t.Helper()
	conn, err := connect(host)
	check.NoError(t, err)
	return storage.UseRequest{Host: "home", Conn: conn, Volumes: volumes}
}

// hostWithDisk returns a host with a volume at diskPath, and a request about that volume.
func hostWithDisk(t check.T) (*fake.Host, storage.UseRequest) {
	t.Helper()
	host := fake.New()
	return host, request(t, host, addVolume(t, host, fake.Lab, "disk", ""))
}

// userOf returns the user of a request's first volume.
func userOf(t check.T, r storage.UseRequest) string {
	t.Helper()
	users, err := new(storage.UseChecker).Users(ctx, r)
	check.NoError(t, err)
	return users[r.Volumes[0].Path]
}

func fail(host *fake.Host, op string, err error) {
	host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == op {
			return err
		}
		return run(ctx)
	})
}

func TestAnySpellingOfAPathCounts(t *testing.T) {
	for name, c := range map[string]struct {
		source libvirtxml.DomainDiskSource
		uses   bool
	}{
		"the path":        {file(diskPath), true},
		"an unclean path": {file("/pools//other/../lab/./disk"), true},
		"pool and volume": {
			libvirtxml.DomainDiskSource{Volume: &libvirtxml.DomainDiskSourceVolume{Pool: fake.Lab, Volume: "disk"}}, true,
		},
		"a link outside any pool":        {file("/links/alias"), true},
		"a link to a link":               {file("/links/second"), true},
		"an unreadable file of its name": {file("/private/disk"), true},
		"another file of its name":       {file("/pools/other/disk"), false},
		"a link of its name":             {file("/links/disk"), false},
		"a missing file":                 {file("/pools/lab/gone"), false},
	} {
		t.Run(name, func(t *testing.T) {
			host, r := hostWithDisk(t)
			host.AddPool("other", "dir")
			host.Symlink(addVolume(t, host, "other", "disk", "").Path, "/links/disk")
			host.Symlink(diskPath, "/links/alias")
			host.Symlink("/links/alias", "/links/second")
			addGuest(t, host, c.source)
			check.Equal(t, userOf(t, r) == `domain "guest"`, c.uses)
		})
	}
}

// volumeGroup puts a pool at the path that libvirt gives an LVM pool.
type volumeGroup struct {
	hypervisor.Client
	name string
}

func (g volumeGroup) AllPools(context.Context) ([]hypervisor.Pool, error) {
	return []hypervisor.Pool{{Name: g.name, Type: "logical", Active: true, Path: "/dev/" + g.name}}, nil
}

func TestDeviceMapperNamesLeadToTheirLogicalVolume(t *testing.T) {
	names := rapid.StringMatching(`[ab](-{0,2}[ab]){0,2}`)
	escape := strings.NewReplacer("-", "--").Replace
	rapid.Check(t, func(t *rapid.T) {
		host, group, name := fake.New(), names.Draw(t, "group"), names.Draw(t, "volume")
		// Another volume, which a careless reading of the dashes would take for the same one.
		other := hypervisor.Volume{Pool: group, Name: name + "-a", Path: path.Join("/dev", group, name+"-a")}
		used := hypervisor.Volume{Pool: group, Name: name, Path: path.Join("/dev", group, name)}
		host.AddPool(group, "logical")
		device := rapid.SampledFrom([]string{"/dev/mapper/", "/dev/disk/by-id/dm-name-"}).Draw(t, "prefix") + escape(group) + "-" + escape(name)
		addGuest(t, host, libvirtxml.DomainDiskSource{Block: &libvirtxml.DomainDiskSourceBlock{Dev: device}})
		r := request(t, host, used, other)
		r.Client = volumeGroup{host, group}
		users, err := new(storage.UseChecker).Users(ctx, r)
		check.NoError(t, err)
		check.Equal(t, users, map[string]string{used.Path: `domain "guest"`})
	})
}

func TestAVolumeIsInUseExactlyIfAChainLeadsToIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		host, backing, want := fake.New(), map[string]string{}, map[string]bool{}
		host.AddPool("other", "dir")
		use := func(at string) {
			for ; at != ""; at = backing[at] {
				want[at] = true
			}
		}
		paths := []string{""}
		var deleted []hypervisor.Volume
		for i := range rapid.IntRange(1, 8).Draw(t, "volumes") {
			v := addVolume(t, host, rapid.SampledFrom([]string{fake.Lab, "other"}).Draw(t, "pool"),
				fmt.Sprint("v", i), rapid.SampledFrom(paths).Draw(t, "backing"))
			paths, backing[v.Path] = append(paths, v.Path), v.Backing.Path
			if rapid.Bool().Draw(t, "deleted") {
				deleted = append(deleted, v)
			} else {
				use(v.Path)
			}
		}
		r, top := request(t, host, deleted...), rapid.SampledFrom(paths[1:]).Draw(t, "the guest's disk")
		addGuest(t, host, file(top))
		if rapid.Bool().Draw(t, "the guest is deleted too") {
			r.Domain = "guest"
		} else {
			use(top)
		}
		users, err := new(storage.UseChecker).Users(ctx, r)
		check.NoError(t, err)
		for _, v := range deleted {
			check.True(t, (users[v.Path] != "") == want[v.Path], "%s has the user %q", v.Path, users[v.Path])
		}
	})
}

// coarseClock reports the same size and timestamps for every volume.
type coarseClock struct {
	hypervisor.Client
}

func (c coarseClock) Volume(ctx context.Context, pool, name string) (hypervisor.Volume, error) {
	volume, err := c.Client.Volume(ctx, pool, name)
	volume.Stat = "same"
	return volume, err
}

func TestAnotherMachinesDiskFromTheSameClockTickDoesNotCount(t *testing.T) {
	host, r := hostWithDisk(t)
	addGuest(t, host, file(addVolume(t, host, fake.Lab, "guest", "").Path))
	r.Client, r.Volumes[0].Stat = coarseClock{r.Client}, "same"
	// An unmanaged domain's disk could be a link to ours.
	check.Equal(t, userOf(t, r), `domain "guest"`)
	check.NoError(t, host.SetMetadata(ctx, "guest", "<machine/>"))
	check.Equal(t, userOf(t, r), "")
}

func TestAChainThatLoopsEnds(t *testing.T) {
	host, r := hostWithDisk(t)
	addVolume(t, host, fake.Lab, "a", "/pools/lab/b")
	addVolume(t, host, fake.Lab, "b", "/pools/lab/a")
	check.Equal(t, userOf(t, r), "")
}

// mounting returns another host, which has a host's lab pool as its pool "nfs".
func mounting(host *fake.Host) *fake.Host {
	other, dir := fake.New(), host.Mount("/pools/lab", nil)
	host.Mount("/pools/lab", dir)
	other.Mount("/pools/nfs", dir)
	other.AddPool("nfs", "netfs")
	return other
}

func TestAnOverlayThatLibvirtHasNotListedIsFound(t *testing.T) {
	for name, refresh := range map[string]error{"by a refresh": nil, "in a busy pool": hypervisor.ErrBusy} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				host, r := hostWithDisk(t)
				addVolume(t, mounting(host), "nfs", "overlay", diskPath)
				if refresh != nil {
					fail(host, "RefreshPool", refresh)
				}
				check.Equal(t, userOf(t, r), `volume "/pools/lab/overlay"`)
				check.Equal(t, host.TakeCalls()["ReadDirectory"] > 0, refresh != nil)
			})
		})
	}
}

func TestAFailedCallIsNeverReadAsUnused(t *testing.T) {
	for _, op := range []string{"AllPools", "AllDomains", "RefreshPool", "VolumeNames", "Volume", "ReadDirectory"} {
		t.Run(op, func(t *testing.T) {
			host, r := hostWithDisk(t)
			addGuest(t, host, file("/elsewhere/other"))
			fail(host, op, errStorage)
			_, err := new(storage.UseChecker).Users(ctx, r)
			check.ErrorIs(t, err, errStorage)
		})
	}
}

func TestADiskThatIsBeingWrittenIsNotCalledUnused(t *testing.T) {
	host, r := hostWithDisk(t)
	check.NoError(t, host.Upload(ctx, fake.Lab, "disk", 0, []byte("x")))
	_, err := new(storage.UseChecker).Users(ctx, r)
	check.ErrorSays(t, err, "still writing", `"disk"`)
}

type lastSeen struct {
	peers.Unseen
	host *fake.Host
}

func (l lastSeen) Domains() []hypervisor.Domain {
	domains, _ := l.host.AllDomains(ctx)
	return domains
}

func asPeer(host *fake.Host) []peers.Host {
	return []peers.Host{{
		Name:     "peer",
		Required: true,
		LastSeen: lastSeen{host: host},
		Connect:  func(context.Context) (peers.Conn, error) { return connect(host) },
	}}
}

func TestAGuestOnAHostThatSharesThePoolCounts(t *testing.T) {
	for _, at := range []string{"/pools/nfs/disk", "/links/alias"} {
		host, r := hostWithDisk(t)
		other := mounting(host)
		other.Symlink("/pools/nfs/disk", "/links/alias")
		addGuest(t, other, file(at))
		r.Peers = asPeer(other)
		check.Equal(t, userOf(t, r), `domain "guest" on host peer`)
	}
}

func TestTheSamePathOnAnotherHostsOwnStorageDoesNotCount(t *testing.T) {
	_, r := hostWithDisk(t)
	other, _ := hostWithDisk(t)
	addGuest(t, other, file(diskPath))
	r.Peers = asPeer(other)
	check.Equal(t, userOf(t, r), "")
}

func TestASilentPeerHoldsUpOnlyWhatItMayUse(t *testing.T) {
	for name, c := range map[string]struct {
		disk         string
		seenToShare  bool
		domainGoes   string
		wantedReason problem.Reason
	}{
		"a file of that name":           {disk: "/mnt/disk", wantedReason: problem.LocationUnknown},
		"the deleted VM's own old copy": {disk: "/mnt/disk", domainGoes: "guest"},
		"another file":                  {disk: "/mnt/other"},
		"another file, and our pool":    {disk: "/mnt/other", seenToShare: true, wantedReason: problem.LocationUnknown},
	} {
		t.Run(name, func(t *testing.T) {
			host, r := hostWithDisk(t)
			other, checker := mounting(host), &storage.UseChecker{}
			addGuest(t, other, file(c.disk))
			r.Peers, r.Domain = asPeer(other), c.domainGoes
			if c.seenToShare {
				_, err := checker.Users(ctx, r)
				check.NoError(t, err)
			}
			other.SetDown(true)
			_, err := checker.Users(ctx, r)
			check.Equal(t, problem.ReasonOf(err), c.wantedReason)
		})
	}
}

func TestAPeerThatKeepsFailingStopsHoldingUpDeletes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, r := hostWithDisk(t)
		other, checker := fake.New(), &storage.UseChecker{}
		addGuest(t, other, file("/mnt/other"))
		fail(other, "AllPools", errStorage)
		r.Peers = asPeer(other)
		_, err := checker.Users(ctx, r)
		check.ErrorSays(t, err, "host peer", errStorage.Error())
		time.Sleep(2 * time.Minute)
		_, err = checker.Users(ctx, r)
		check.NoError(t, err)
	})
}

func TestASlowPeerIsGivenTimeToShowThatItSharesThePool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, r := hostWithDisk(t)
		other, checker := mounting(host), &storage.UseChecker{}
		other.Symlink("/pools/nfs/disk", "/links/alias")
		addGuest(t, other, file("/links/alias"))
		r.Peers = asPeer(other)
		slowUntil := time.Now().Add(15 * time.Second)
		other.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "AllPools" && time.Now().Before(slowUntil) {
				<-ctx.Done()
				return ctx.Err()
			}
			return run(ctx)
		})
		_, err := checker.Users(ctx, r)
		check.ErrorSays(t, err, "host peer")
		time.Sleep(10 * time.Second)
		users, err := checker.Users(ctx, r)
		check.NoError(t, err)
		check.Equal(t, users[diskPath], `domain "guest" on host peer`)
	})
}

func TestAnImageNeedsAnAnswerFromEveryRequiredHost(t *testing.T) {
	host, r := hostWithDisk(t)
	other, checker := mounting(host), &storage.UseChecker{}
	addVolume(t, other, fake.Lab, "overlay", "/pools/nfs/disk")
	r.Peers = asPeer(other)
	user, err := checker.UserOfImage(ctx, r, r.Volumes[0], "marker")
	check.NoError(t, err)
	check.Equal(t, user, `volume "/pools/lab/overlay" on host peer`)

	other.SetDown(true)
	r.Peers = asPeer(other)
	_, err = checker.UserOfImage(ctx, r, r.Volumes[0], "marker")
	check.Equal(t, problem.ReasonOf(err), problem.LocationUnknown)
}

func TestABurstSharesAScanThatBeganAfterIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host, r := hostWithDisk(t)
		release := make(chan struct{})
		host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			err := run(ctx)
			if call.Op == "AllDomains" {
				<-release
			}
			return err
		})
		var checker storage.UseChecker
		var deletes sync.WaitGroup
		found, errs := make([]map[string]string, 20), make([]error, 20)
		start := func(i int) { deletes.Go(func() { found[i], errs[i] = checker.Users(ctx, r) }) }
		start(0)
		synctest.Wait()
		// The first scan has listed the domains already, so it misses this one.
		addGuest(t, host, file(diskPath))
		for i := 1; i < len(found); i++ {
			start(i)
		}
		synctest.Wait()
		close(release)
		deletes.Wait()

		check.NoError(t, errors.Join(errs...))
		for _, users := range found[1:] {
			check.Equal(t, users, map[string]string{diskPath: `domain "guest"`})
		}
		check.Equal(t, host.TakeCalls()["AllDomains"], 2)
	})
}
