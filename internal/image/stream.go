package image

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
)

const (
	// chunkBytes is the most to upload in one call, each of which starts a process on the host.
	chunkBytes = 8 << 20
	readBytes  = 128 << 10
	// Blocks of zeros are skipped. A smaller block size would cost too many calls.
	blockBytes = 512 << 10
)

// diskStart is what the start of a download shows.
type diskStart struct {
	// head is the first block, after any decompression.
	head       []byte
	compressed bool
	format     hypervisor.Format
	// size is the disk's virtual size, or 0 if that is the length of the stream.
	size uint64
	// contentLength is the download's, or 0 if the server gave none.
	contentLength uint64
}

// stream is a decompressed download whose first block has been read.
type stream struct {
	diskStart
	body *download
	rest io.ReadCloser
}

// newStream takes over the download. It calls reserveMemory before it starts a decompressor that needs much.
func newStream(body *download, reserveMemory func() bool) (_ *stream, err error) {
	s := &stream{diskStart: diskStart{contentLength: body.length}, body: body}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	buffered := bufio.NewReaderSize(body, readBytes)
	magic, err := buffered.Peek(magicBytes)
	if err != nil &&
		err != io.EOF { //nolint:errorlint // A broken connection's error can wrap io.EOF, and is not the end of the file.
		return nil, err
	}
	s.rest = io.NopCloser(buffered)
	if c := compressionOf(magic); c != nil {
		if c.largeWindow && !reserveMemory() {
			return nil, errNeedsLargeSlot
		}
		s.rest, err = decompress(buffered, c)
		if err != nil {
			return nil, cmp.Or(body.verify(), err)
		}
		s.compressed = true
	}
	s.head, err = readSome(s.rest, make([]byte, blockBytes))
	if err != nil {
		return nil, err
	}
	s.format, s.size, err = inspect(s.head)
	if err != nil {
		return nil, err
	}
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

// dataRuns yields the start and end of each stretch of blocks that are not all zeros.
func dataRuns(chunk []byte) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		from, at := 0, 0
		for block := range slices.Chunk(chunk, blockBytes) {
			if storage.IsZero(block) {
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
