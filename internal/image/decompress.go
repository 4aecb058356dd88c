package image

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// maxTrailer is far more than a signature needs, and less than a disk that must not be dropped unnoticed.
const maxTrailer = 16 << 20

// decompressor reads a compressed file, and ignores a trailer after its last stream, such as a signature.
//
// The libraries cannot tell a short trailer from a truncated file. So they are given the file followed by
// headerBytes of filler: a complete file then always ends in errNoStream, and a truncated one never does.
type decompressor struct {
	*compression
	filler   *strings.Reader
	input    *lookBehind
	buffered *bufio.Reader
	output   io.ReadCloser
	err      error
}

func decompress(file io.Reader, c *compression) (_ io.ReadCloser, err error) {
	d := &decompressor{compression: c, filler: strings.NewReader(strings.Repeat("\xff", c.headerBytes))}
	d.input = &lookBehind{Reader: io.MultiReader(file, d.filler), keep: c.headerBytes}
	d.buffered = bufio.NewReaderSize(d.input, readBytes)
	d.output, err = c.open(d.buffered)
	if err != nil {
		return nil, d.explain(err)
	}
	return d, nil
}

func (d *decompressor) Close() error { return d.output.Close() }

func (d *decompressor) Read(p []byte) (int, error) {
	if d.err != nil {
		return 0, d.err
	}
	n, err := d.output.Read(p)
	if errors.Is(err, d.errNoStream) {
		d.err = cmp.Or(d.checkTrailer(), io.EOF)
	} else if err != nil {
		d.err = d.explain(err)
	}
	return n, d.err
}

func (d *decompressor) explain(err error) error {
	switch {
	case d.input.err != nil:
		return d.input.err
	case d.filler.Len() < d.headerBytes:
		return d.cutShort()
	default:
		return fmt.Errorf("its %s data cannot be unpacked: %w", d.name, err)
	}
}

func (d *decompressor) cutShort() error {
	return problem.Of(problem.ImageUnavailable, "its %s data is cut short", d.name).Fix("put the complete file on the server")
}

// checkTrailer refuses a trailer that may be more of the disk.
func (d *decompressor) checkTrailer() error {
	start := bytes.Clone(d.input.last(d.buffered.Buffered() + d.headerBytes))
	trailer := bufio.NewReader(io.MultiReader(bytes.NewReader(start), d.input))
	// input keeps any error, so the reads here need not.
	next, _ := trailer.Peek(magicBytes + d.headerBytes)
	if rest := string(next[:max(len(next)-d.headerBytes, 0)]); rest != "" &&
		slices.ContainsFunc(d.magics, func(magic string) bool { return strings.HasPrefix(magic, rest) }) {
		return cmp.Or(d.input.err, d.cutShort())
	}
	for len(next) > 0 && next[0] == 0 {
		next, _ = trailer.Peek(trailer.Size())
		_, _ = trailer.Discard(len(next) - len(bytes.TrimLeft(next, "\x00")))
		next, _ = trailer.Peek(magicBytes)
	}
	isCompressed := compressionOf(next) != nil
	if length, _ := trailer.Discard(maxTrailer + d.headerBytes + 1); isCompressed || length-d.headerBytes > maxTrailer {
		return problem.Of(problem.ImageUnavailable, "its %s data is followed by more than a signature or padding", d.name).
			Fix("compress the whole disk as one file")
	}
	return d.input.err
}

// lookBehind remembers the bytes of the last read, some before them, and the first failure.
type lookBehind struct {
	io.Reader
	keep   int
	recent []byte
	err    error
}

func (l *lookBehind) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	l.recent = append(append(l.recent[:0], l.last(l.keep)...), p[:n]...)
	if err != io.EOF {
		l.err = cmp.Or(l.err, err)
	}
	return n, err
}

func (l *lookBehind) last(n int) []byte { return l.recent[max(len(l.recent)-n, 0):] }
