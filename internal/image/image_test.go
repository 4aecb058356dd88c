package image

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

var ctx = context.Background()

// serve returns an attempt at importing content into a host's pool.
func serve(c hypervisor.Client, content []byte) (_ *transfer, stop func()) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/with-length" {
			w.Header().Set("Content-Length", fmt.Sprint(len(content)))
		}
		_, _ = w.Write(content)
	}))
	source := v1beta1.Image{URL: server.URL, SHA256: fmt.Sprintf("%X", sha256.Sum256(content))}
	return (&transfer{
		client: c, pool: hypervisor.Pool{Name: fake.Lab, Path: "/pools/lab"}, source: source,
		owner: "0000000a", limit: 64 << 20, sizes: newSizes(), feeds: newFeeds(),
	}).next(c), server.Close
}

// next returns another attempt at the same image.
func (t transfer) next(c hypervisor.Client) *transfer {
	t.client, t.state, t.progress = c, notCreated, &progress{}
	t.previous, t.data = t.data, dataName(t.source.SHA256, t.owner)
	t.slot = newQueue().join(ctx, request{units: 1, progress: t.progress})
	return &t
}

// fakeHost can be embedded without hiding the method Host.
type fakeHost = fake.Host

var unused = Guard{InUse: func(context.Context, hypervisor.Volume) (string, error) { return "", nil }}

func gzipped(content []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = w.Write(content)
	_ = w.Close()
	return out.Bytes()
}

func qcow2(change func(*qcow2Header)) []byte {
	header := qcow2Header{Magic: 0x514649fb, Version: 3, Size: 1 << 30}
	change(&header)
	encoded, _ := binary.Append(nil, binary.BigEndian, header)
	return append(encoded, make([]byte, 1024)...)
}

var disk = bytes.Repeat([]byte("disk"), blockBytes/2)

func TestAnImageArrivesCompleteAndSparse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		content := make([]byte, rapid.IntRange(512, 4*blockBytes).Draw(t, "length"))
		nonZeroOffsets := rapid.SliceOfN(rapid.IntRange(0, len(content)-1), 1, 2).Draw(t, "nonZeroOffsets")
		for _, at := range nonZeroOffsets {
			content[at] = 1
		}
		host, sent := fake.New(), content
		if rapid.Bool().Draw(t, "packed") {
			sent = gzipped(content)
		}
		c, err := host.Connect(ctx, hypervisor.Endpoint{}, func(hypervisor.Event) {})
		check.NoError(t, err)
		attempt, stop := serve(c, sent)
		defer stop()
		check.NoError(t, attempt.run(ctx))
		got, err := host.Download(ctx, fake.Lab, attempt.data, 0, 1<<30)
		check.True(t, err == nil && bytes.Equal(got, content), "the image differs: %v", err)
		check.True(t, host.TakeCalls()["Upload"] <= len(nonZeroOffsets)+2, "zeros were written")
		marker, err := Find(ctx, host, fake.Lab, attempt.source.SHA256)
		check.True(t, err == nil && marker.Capacity == uint64(len(content)) && marker.Backing.Format == hypervisor.Raw,
			"the marker is %+v, %v", marker, err)
	})
}

func TestBadImagesAreRefusedAndLeaveNothing(t *testing.T) {
	// One byte, packed with a dictionary of 512 MiB.
	greedyXZ, err := base64.StdEncoding.DecodeString(
		"/Td6WFoAAATm1rRGAgAhASIAAACCQKzcAQAAYQAAAAAFK2Uud4QCMwABGQGlLIHMH7bzfQEAAAAABFla")
	check.NoError(t, err)
	for want, content := range map[string][]byte{
		"backing file":            gzipped(qcow2(func(h *qcow2Header) { h.BackingOffset = 200 })),
		"external data file":      qcow2(func(h *qcow2Header) { h.IncompatibleBits = externalDataBit }),
		"encrypted":               qcow2(func(h *qcow2Header) { h.Encryption = 2 }),
		"over 16 TiB":             qcow2(func(h *qcow2Header) { h.Size = 1 << 60 }),
		"VMDK":                    append([]byte("# Disk DescriptorFile\n"), disk...),
		"still compressed":        gzipped(gzipped(disk)),
		"too short":               disk[:511],
		"is empty":                gzipped(nil),
		"all zeros":               make([]byte, 2*blockBytes),
		"an HTML page":            []byte(errorPage),
		"tar or OVA":              gzipped(tarred(disk)),
		"an empty qcow2":          smallQCOW2(blockBytes, false),
		"qcow2 that is cut short": smallQCOW2(blockBytes, true)[:3*blockBytes],
		"over the limit":          gzipped(make([]byte, 65<<20)),
		"cut short":               gzipped(disk)[:900],
		"dictionary size":         greedyXZ,
	} {
		host := fake.New()
		attempt, stop := serve(host, content)
		check.ErrorSays(t, attempt.run(ctx), want)
		check.Equal(t, host.Inventory(), fake.New().Inventory())
		stop()
	}
}

func TestAWrongSumNamesBoth(t *testing.T) {
	host := fake.New()
	attempt, stop := serve(host, disk)
	defer stop()
	actual, wrong := strings.ToLower(attempt.source.SHA256), strings.Repeat("1", 64)
	attempt.source.SHA256, attempt.data = wrong, dataName(wrong, attempt.owner)
	check.ErrorSays(t, attempt.run(ctx), actual, wrong)
	check.Equal(t, host.Inventory(), fake.New().Inventory())
}

func TestACrashAtAnyCallLeavesNoImageOrACompleteOne(t *testing.T) {
	for n, calls := 0, 1; n < calls; n++ {
		host := fake.New()
		calls = 0
		attempt, stop := serve(hypervisor.Intercept(host,
			func(ctx context.Context, _ hypervisor.Call, run func(context.Context) error) error {
				calls++
				if calls > n {
					return errors.New("crashed")
				}
				return run(ctx)
			}), disk)
		_ = attempt.run(ctx)
		attempt = attempt.next(host)
		check.NoError(t, attempt.run(ctx))
		stop()
		stored, err := List(ctx, host)
		check.NoError(t, err)
		// Only complete data may be left, and a prune removes that.
		for _, s := range stored {
			if s.Marker == nil {
				complete, err := isComplete(ctx, host, s)
				check.True(t, err == nil && complete, "after call %d, partial data is left: %v", n, err)
				check.NoError(t, Prune(ctx, host, s, unused))
			}
		}
		stored, err = List(ctx, host)
		check.True(t, err == nil && len(stored) == 1 && stored[0].Marker != nil, "after call %d: %+v, %v", n, stored, err)
		got, err := host.Download(ctx, fake.Lab, stored[0].Data.Name, 0, 1<<30)
		check.True(t, err == nil && bytes.Equal(got, disk), "after call %d the image differs: %v", n, err)
	}
}

func TestAFailedImportClearsUpOnlyThoseThatAreOver(t *testing.T) {
	host := fake.New()
	attempt, stop := serve(host, nil)
	defer stop()
	begunAt := func(millis int) string {
		name := fmt.Sprintf("%s.data-%s-%d", markerName(attempt.source.SHA256), attempt.owner, millis)
		check.NoError(t, host.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: fake.Lab, Name: name}))
		return name
	}
	attempt.since, attempt.previous = time.UnixMilli(2), begunAt(3)
	begunAt(1)
	other := begunAt(4)
	check.ErrorSays(t, attempt.run(ctx), "is empty")
	check.Equal(t, host.Inventory(), []string{"volume lab/halt", "volume lab/" + other})
}

func TestPruneSparesAnImageThatGainsAUser(t *testing.T) {
	host := fake.New()
	host.AddPool("other", "dir")
	attempt, stop := serve(host, disk)
	defer stop()
	check.NoError(t, attempt.run(ctx))
	stored, err := List(ctx, host)
	check.True(t, err == nil && stored[0].Prunable(), "listed %+v, %v", stored, err)
	check.NoError(t, host.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: "other", Name: "late", Backing: stored[0].Marker.Backing}))
	before := host.Inventory()

	check.ErrorIs(t, Prune(ctx, host, stored[0], unused), errInUse)
	host.SetPoolActive("other", false)
	check.ErrorSays(t, Prune(ctx, host, stored[0], unused), `pool "other" is stopped`)
	check.Equal(t, host.Inventory(), before)

	host.SetPoolActive("other", true)
	check.NoError(t, host.DeleteVolume(ctx, "other", "late"))
	check.NoError(t, Prune(ctx, host, stored[0], unused))
	check.Equal(t, host.Inventory(), fake.New().Inventory())
}

func TestAFailedImportBacksOff(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.WriteHeader(http.StatusNotFound)
	}))
	defer server.Close()
	enqueued := make(chan Waiter, 1)
	importer := NewImporter("", func(w Waiter) { enqueued <- w })
	defer importer.Stop()
	want := Want{
		Client: fake.New(),
		Pool:   hypervisor.Pool{Name: fake.Lab},
		Source: v1beta1.Image{URL: server.URL + "/a?token=secret", SHA256: strings.Repeat("1", 64)},
	}
	_, err := importer.Ensure(ctx, want)
	check.Equal(t, problem.ReasonOf(err), problem.ImportingImage)
	<-enqueued
	_, err = importer.Ensure(ctx, want)
	check.ErrorSays(t, err, "cannot import "+server.URL+"/a: the server answered 404")
	check.Equal(t, requests.Load(), 1)
}

func TestLinkLocalAddressesAreNotDialled(t *testing.T) {
	check.ErrorSays(t, refuseLinkLocal("tcp", "169.254.0.1:80", nil), "link-local")
	check.NoError(t, refuseLinkLocal("tcp", "127.0.0.1:80", nil))
}
