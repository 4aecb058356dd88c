package image

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

const (
	// chunkBytes is how much of its image an import holds in memory.
	chunkBytes = 8 << 20
	// Blocks of zeros are skipped. A smaller block size would cost too many calls.
	blockBytes = 512 << 10
)

var zeros [blockBytes]byte

func isZero(block []byte) bool { return bytes.Equal(block, zeros[:len(block)]) }

// stream is a decompressed download whose first block has been read into head.
type stream struct {
	body       *download
	rest       io.ReadCloser
	compressed bool
	head       []byte
	format     hypervisor.Format
	// size is the disk's virtual size, or 0 if that is the length of the stream.
	size uint64
	// hasData is whether anything but zeros has been read.
	hasData bool
}

func (t *transfer) openStream(ctx context.Context) (*stream, error) {
	body, err := open(ctx, t.source, t.progress, t.limit)
	if err != nil {
		return nil, err
	}
	return newStream(body, t.slot.grow)
}

// newStream takes over the download. It calls reserveMemory before it starts a decompressor that needs much.
func newStream(body *download, reserveMemory func() bool) (_ *stream, err error) {
	s := &stream{body: body}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	buffered := bufio.NewReader(body)
	magic, err := buffered.Peek(magicBytes)
	if err != nil && err != io.EOF { //nolint:errorlint // A broken connection's error can wrap io.EOF, and is not the end of the file.
		return nil, err
	}
	s.rest = io.NopCloser(buffered)
	if c := compressionOf(magic); c != nil {
		if c.largeWindow && !reserveMemory() {
			return nil, errNeedsLargeSlot
		}
		if s.rest, err = decompress(buffered, c); err != nil {
			return nil, cmp.Or(body.verify(), err)
		}
		s.compressed = true
	}
	if s.head, err = readSome(s.rest, make([]byte, blockBytes)); err != nil {
		return nil, err
	}
	if s.format, s.size, err = inspect(s.head); err != nil {
		return nil, err
	}
	s.hasData = !isZero(s.head)
	return s, nil
}

// recoverFromDecompressor turns a panic into an error, because decompressors read untrusted input.
func recoverFromDecompressor(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("it cannot be unpacked: %v", r)
	}
}

func (s *stream) close() {
	if s.rest != nil {
		_ = s.rest.Close()
	}
	_ = s.body.body.Close()
}

// readSome fills the buffer, unless the stream ends. Unlike io.ReadFull, it tells a normal end from a
// truncated stream.
func readSome(r io.Reader, buffer []byte) ([]byte, error) {
	n := 0
	for n < len(buffer) {
		more, err := r.Read(buffer[n:])
		n += more
		if err == io.EOF {
			break
		}
		if err != nil {
			return nil, err
		}
	}
	return buffer[:n], nil
}

// copyRest writes what follows the first block, except blocks of zeros, and returns the whole length.
func (s *stream) copyRest(ctx context.Context, write func(offset uint64, data []byte) error) (uint64, error) {
	offset := uint64(len(s.head))
	buffer, written := make([]byte, chunkBytes), offset
	for {
		chunk, err := readSome(s.rest, buffer)
		switch {
		case cmp.Or(err, ctx.Err()) != nil:
			return 0, cmp.Or(err, ctx.Err())
		case offset+uint64(len(chunk)) > uint64(s.body.limit):
			return 0, errTooLarge
		case len(chunk) == 0 && written < offset:
			// The last byte gives the file its length.
			return offset, write(offset-1, []byte{0})
		case len(chunk) == 0:
			return offset, nil
		}
		for from, to := range dataRuns(chunk) {
			if err := write(offset+uint64(from), chunk[from:to]); err != nil {
				return 0, err
			}
			written, s.hasData = offset+uint64(to), true
		}
		offset += uint64(len(chunk))
	}
}

// dataRuns yields the start and end of each stretch of blocks that are not all zeros.
func dataRuns(chunk []byte) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		from, at := 0, 0
		for block := range slices.Chunk(chunk, blockBytes) {
			if isZero(block) {
				if from < at && !yield(from, at) {
					return
				}
				from = at + len(block)
			}
			at += len(block)
		}
		if from < at {
			yield(from, at)
		}
	}
}
