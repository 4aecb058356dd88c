package image

import (
	"bytes"
	"context"
	"encoding/binary"
	"math/bits"
	"testing"
	"testing/synctest"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// smallQCOW2 has four clusters: its header, two tables and data.
func smallQCOW2(cluster uint64, hasData bool) []byte {
	content := make([]byte, 3*cluster)
	copy(content, qcow2(func(h *qcow2Header) {
		h.ClusterBits, h.L1Entries, h.L1Offset = uint32(bits.TrailingZeros64(cluster)), 1, cluster
	}))
	if hasData {
		binary.BigEndian.PutUint64(content[cluster:], 1<<63|2*cluster)
		binary.BigEndian.PutUint64(content[2*cluster:], 1<<63|3*cluster)
	}
	return append(content, bytes.Repeat([]byte{1}, int(cluster))...)
}

// baseOn is the volume "base" of a new host.
type baseOn struct {
	t      *testing.T
	host   *fake.Host
	client hypervisor.Client
	bases  *Bases
}

func newBase(t *testing.T, format hypervisor.Format, capacity uint64) baseOn {
	b := baseOn{t: t, host: fake.New(), bases: NewBases()}
	var err error
	b.client, err = b.host.Connect(ctx, hypervisor.Endpoint{}, func(hypervisor.Event) {})
	check.NoError(t, err)
	check.NoError(t,
		b.host.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: fake.Lab, Name: "base", Format: format, Capacity: capacity}))
	return b
}

func (b baseOn) upload(offset uint64, data []byte) baseOn {
	check.NoError(b.t, b.host.Upload(ctx, fake.Lab, "base", offset, data))
	return b
}

func (b baseOn) check() (hypervisor.Volume, error) {
	base, err := b.host.Volume(ctx, fake.Lab, "base")
	check.NoError(b.t, err)
	return b.bases.Check(ctx, b.client, base)
}

func (b baseOn) isRefused(as string) {
	b.t.Helper()
	_, err := b.check()
	check.ErrorSays(b.t, err, `base image "base" `+as)
	check.Equal(b.t, problem.ReasonOf(err), problem.BaseUnavailable)
}

func (b baseOn) isAccepted(format hypervisor.Format, capacity uint64) {
	b.t.Helper()
	base, err := b.check()
	check.True(b.t, err == nil && base.Format == format && base.Capacity == capacity, "the base is %+v, %v", base, err)
}

func TestABaseThatIsNoDiskIsNamed(t *testing.T) {
	newBase(t, hypervisor.Raw, 0).isRefused("is empty")
	newBase(t, hypervisor.Raw, 1<<30).isRefused("is empty")
	newBase(t, hypervisor.QCOW2, 1<<30).isRefused("is an empty qcow2")
	newBase(t, hypervisor.Raw, 1<<30).upload(0, []byte(errorPage)).isRefused("is an HTML page")
	newBase(t, hypervisor.QCOW2, 1<<30).upload(0, gzipped(disk)).isRefused("is still compressed with gzip")
	newBase(t, hypervisor.Raw, 0).upload(0, qcow2(func(h *qcow2Header) { h.Encryption = 2 })).isRefused("is encrypted")
	newBase(t, hypervisor.Raw, 0).upload(0, qcow2(func(h *qcow2Header) { h.ClusterBits = 99 })).isRefused("is a qcow2 with a damaged header")
	for _, cluster := range []uint64{4096, blockBytes} {
		for _, length := range []uint64{cluster, 2 * cluster, 3*cluster - 1, 3 * cluster} {
			newBase(t, hypervisor.Raw, 0).upload(0, smallQCOW2(cluster, true)[:length]).isRefused("is a qcow2 that is cut short")
		}
	}
}

func TestAStaleFormatIsCorrected(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		newBase(t, hypervisor.QCOW2, 1<<30).upload(0, disk).isAccepted(hypervisor.Raw, uint64(len(disk)))

		b := newBase(t, hypervisor.Raw, 1<<20).upload(0, smallQCOW2(4096, true))
		b.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "RefreshPool" {
				return hypervisor.ErrBusy
			}
			return run(ctx)
		})
		_, err := b.check()
		check.ErrorIs(t, err, hypervisor.ErrBusy)
		b.host.Intercept(nil)
		b.isAccepted(hypervisor.QCOW2, 1<<30)
	})
}

func TestAnUnfinishedUploadIsWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		raw := newBase(t, hypervisor.Raw, 2<<20).upload(0, disk)
		time.AfterFunc(quietRaw-2*time.Second, func() { raw.upload(1<<20, disk) })
		raw.isRefused("is still being written")
		raw.isAccepted(hypervisor.Raw, 2<<20)

		content := smallQCOW2(4096, true)
		stalled := newBase(t, hypervisor.Raw, 1<<20).upload(0, content[:3*4096])
		time.Sleep(time.Minute)
		stalled.isRefused("ends in zeros")
		stalled.upload(0, content).isAccepted(hypervisor.QCOW2, 1<<30)

		// A complete image may end in zeros too.
		hollow := newBase(t, hypervisor.Raw, 1<<20).upload(0, content[:3*4096])
		time.Sleep(quietHollow)
		hollow.isAccepted(hypervisor.QCOW2, 1<<30)
	})
}

func TestABaseIsReadAgainOnlyAfterAChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBase(t, hypervisor.Raw, 0).upload(0, disk)
		time.Sleep(quietRaw)
		for range 3 {
			b.isAccepted(hypervisor.Raw, uint64(len(disk)))
		}
		check.Equal(t, b.host.TakeCalls(), map[string]int{"Download": 1})
		b.upload(0, []byte(errorPage)).isRefused("is an HTML page")
	})
}

func FuzzQCOW2Tables(f *testing.F) {
	f.Add(smallQCOW2(512, true))
	f.Fuzz(func(t *testing.T, content []byte) {
		last, wrong, err := qcow2File{volume: hypervisor.Volume{Length: uint64(len(content))}, head: content}.lastData(ctx)
		check.NoError(t, err)
		check.True(t, last == 0 || (wrong == nil && last < uint64(len(content))), "the last data of %d bytes is at %d", len(content), last)
	})
}
