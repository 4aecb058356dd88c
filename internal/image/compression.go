package image

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image/xz"
)

const (
	// maxWindow bounds a decompressor's memory. It is enough for xz -9 and zstd --long.
	maxWindow = 128 << 20
	// magicBytes is the length of the longest magic number.
	magicBytes = 6
)

// compression is a format and the library that reads it. Each library reads any number of streams in a row.
type compression struct {
	name   string
	magics []string
	open   func(*bufio.Reader) (io.ReadCloser, error)
	// After each stream the library reads headerBytes, and returns errNoStream if they do not start another.
	headerBytes int
	errNoStream error
	largeWindow bool
}

var compressions = []*compression{
	{
		name: "gzip", magics: []string{"\x1f\x8b"}, headerBytes: 10, errNoStream: gzip.ErrHeader,
		open: func(r *bufio.Reader) (io.ReadCloser, error) { return gzip.NewReader(r) },
	},
	{
		name: "bzip2", magics: []string{"BZh"}, headerBytes: 2, errNoStream: bzip2.StructuralError("bad magic value in continuation file"),
		open: func(r *bufio.Reader) (io.ReadCloser, error) { return io.NopCloser(bzip2.NewReader(r)), nil },
	},
	{
		name: "xz", magics: []string{xz.Magic}, headerBytes: xz.HeaderBytes, errNoStream: xz.ErrNoStream, largeWindow: true,
		open: func(r *bufio.Reader) (io.ReadCloser, error) { return xz.NewReader(r, maxWindow), nil },
	},
	{
		name: "zstd", magics: zstdMagics(), headerBytes: 4, errNoStream: zstd.ErrMagicMismatch, largeWindow: true,
		open: func(r *bufio.Reader) (io.ReadCloser, error) {
			decompressed, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
			if err != nil {
				return nil, err
			}
			return decompressed.IOReadCloser(), nil
		},
	},
}

// zstdMagics includes those of the skippable frames, with which pzstd starts its output.
func zstdMagics() []string {
	magics := []string{"\x28\xb5\x2f\xfd"}
	for kind := range byte(16) {
		magics = append(magics, string([]byte{0x50 + kind, 0x2a, 0x4d, 0x18}))
	}
	return magics
}

// compressionOf goes by a file's first bytes, because its extension is unreliable. It returns nil for none.
func compressionOf(start []byte) *compression {
	for _, c := range compressions {
		if slices.ContainsFunc(c.magics, func(magic string) bool { return bytes.HasPrefix(start, []byte(magic)) }) {
			return c
		}
	}
	return nil
}
