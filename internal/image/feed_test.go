package image

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// sharedImport is one image on its way to three hosts.
type sharedImport struct {
	*Importer
	content   []byte
	source    v1beta1.Image
	hosts     []*fake.Host
	downloads atomic.Int32
	ended     chan Waiter
}

// importOnThreeHosts starts the imports of a zstd image of more chunks than a feed holds. The first host's uploads wait
// for release.
func importOnThreeHosts(t *testing.T, release <-chan struct{}) *sharedImport {
	t.Helper()
	s := &sharedImport{ended: make(chan Waiter, 3)}
	for i := range feedChunks + 2 {
		s.content = append(s.content, bytes.Repeat([]byte{byte(i + 1)}, chunkBytes)...)
	}
	encoder, err := zstd.NewWriter(nil)
	check.NoError(t, err)
	packed, allBegun := encoder.EncodeAll(s.content, nil), make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		s.downloads.Add(1)
		<-allBegun
		_, _ = w.Write(packed)
	}))
	t.Cleanup(server.Close)
	s.source = v1beta1.Image{URL: server.URL, SHA256: fmt.Sprintf("%x", sha256.Sum256(packed))}
	s.Importer = NewImporter("test", func(w Waiter) { s.ended <- w })
	t.Cleanup(s.Stop)
	var begun sync.WaitGroup
	for i := range 3 {
		host := fake.New()
		begun.Add(1)
		begin := sync.OnceFunc(begun.Done)
		host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "RefreshPool" {
				begin()
			} else if call.Op == "Upload" && i == 0 {
				<-release
			}
			return run(ctx)
		})
		c, err := host.Connect(ctx, hypervisor.Endpoint{}, func(hypervisor.Event) {})
		check.NoError(t, err)
		name := fmt.Sprint(i)
		_, err = s.Ensure(ctx, Want{
			Waiter: Waiter{Name: name},
			Host:   name,
			Client: c,
			Pool:   hypervisor.Pool{Name: fake.Lab, Path: "/pools/lab"},
			Source: s.source,
		})
		check.Equal(t, problem.ReasonOf(err), problem.ImportingImage)
		s.hosts = append(s.hosts, host)
	}
	begun.Wait()
	close(allBegun)
	return s
}

func (s *sharedImport) checkComplete(t *testing.T, hosts []*fake.Host) {
	t.Helper()
	for _, host := range hosts {
		marker, err := Find(ctx, host, fake.Lab, s.source.SHA256)
		check.NoError(t, err)
		got, err := host.Download(ctx, fake.Lab, path.Base(marker.Backing.Path), 0, 1<<30)
		check.True(t, err == nil && bytes.Equal(got, s.content), "the image differs: %v", err)
	}
}

func TestHostsShareADownloadAndAStuckOneStartsAgainAlone(t *testing.T) {
	release := make(chan struct{})
	s := importOnThreeHosts(t, release)
	<-s.ended
	<-s.ended
	s.checkComplete(t, s.hosts[1:])
	close(release)
	check.Equal(t, (<-s.ended).Name, "0")
	s.checkComplete(t, s.hosts)
	check.Equal(t, s.downloads.Load(), 2)
	check.True(t, s.queue.units.TryAcquire(slotUnits), "a slot was not released")
}

func TestASharedDownloadOutlivesTheImportThatBeganIt(t *testing.T) {
	release := make(chan struct{})
	s := importOnThreeHosts(t, release)
	s.Leave(Waiter{Name: "0"})
	close(release)
	<-s.ended
	<-s.ended
	s.Stop()
	s.checkComplete(t, s.hosts[1:])
	check.Equal(t, s.hosts[0].Inventory(), fake.New().Inventory())
	check.Equal(t, s.downloads.Load(), 1)
	check.True(t, s.queue.units.TryAcquire(slotUnits), "a slot was not released")
}
