package image

import (
	"cmp"
	"context"
	"crypto/sha256"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// digestChunk bounds the memory that reading an image takes.
const digestChunk = 8 << 20

// Located is a volume with the host that has it.
type Located struct {
	hypervisor.Volume
	// Host names the host, and Client reaches it.
	Host   string
	Client hypervisor.Client
}

// fileVersion identifies what a file holds. Its stat has the ctime, which no program that writes to it can preserve.
type fileVersion struct{ host, path, stat string }

func (l Located) fileVersion() fileVersion { return fileVersion{l.Host, l.Path, l.Stat} }

// isDevice reports whether the volume's timestamps need not change with what it holds.
func (l Located) isDevice() bool { return l.Stat == "" || strings.HasPrefix(l.Path, "/dev/") }

// AreEqual reports whether two volumes hold the same bytes. It reads each version of a file once.
func (b *Bases) AreEqual(ctx context.Context, one, other Located) (bool, error) {
	if one.Length != other.Length {
		return false, nil
	}
	var digests [2]string
	reading, ctx := errgroup.WithContext(ctx)
	for i, volume := range []Located{one, other} {
		reading.Go(func() (err error) {
			digests[i], err = b.digestOf(ctx, volume)
			return err
		})
	}
	err := reading.Wait()
	return err == nil && digests[0] == digests[1], err
}

func (b *Bases) digestOf(ctx context.Context, l Located) (string, error) {
	if known, isKnown := b.digests.Get(l.fileVersion()); isKnown {
		return known.(string), nil
	}
	sum := sha256.New()
	for offset := uint64(0); offset < cmp.Or(l.Length, l.Capacity); offset += digestChunk {
		chunk, err := l.Client.Download(ctx, l.Pool, l.Name, offset, digestChunk)
		if err != nil {
			return "", err
		}
		sum.Write(chunk)
	}
	digest := string(sum.Sum(nil))
	if !l.isDevice() {
		b.digests.Add(l.fileVersion(), digest)
	}
	return digest, nil
}

// ChecksumOf returns that of the imported image whose data a volume is, or "".
func ChecksumOf(volume string) string {
	parts := volumeName.FindStringSubmatch(volume)
	if parts == nil || parts[2] == "" {
		return ""
	}
	return parts[1]
}
