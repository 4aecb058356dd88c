// Package xz unpacks xz files with liblzma, which works on several blocks at once.
package xz

/*
// It is linked statically, so that the programs also run where the system's liblzma is older.
#cgo LDFLAGS: -l:liblzma.a -lpthread
#include <lzma.h>
#include <stdlib.h>

static lzma_ret start(lzma_stream *stream, uint32_t threads, uint64_t memory) {
#if LZMA_VERSION < 50040000
	// Before 5.4, liblzma has no decoder with threads.
	return lzma_stream_decoder(stream, memory, 0);
#else
	lzma_mt options = {.threads = threads, .memlimit_threading = memory, .memlimit_stop = memory};
	return lzma_stream_decoder_mt(stream, &options);
#endif
}

// decode keeps no pointer to Go's memory. Without input, it tells liblzma that the file has ended.
static lzma_ret decode(lzma_stream *stream, const uint8_t *in, size_t in_size, uint8_t *out, size_t out_size) {
	stream->next_in = in;
	stream->avail_in = in_size;
	stream->next_out = out;
	stream->avail_out = out_size;
	lzma_ret status = lzma_code(stream, in_size == 0 ? LZMA_FINISH : LZMA_RUN);
	stream->next_in = NULL;
	stream->next_out = NULL;
	return status;
}
*/
import "C"

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"unsafe"
)

const (
	// Magic starts each stream.
	Magic = "\xfd7zXZ\x00"
	// HeaderBytes is the length of a stream's header.
	HeaderBytes = 12
	// stateBytes is what liblzma needs beside its window.
	stateBytes = 1 << 20
)

// ErrNoStream means that the HeaderBytes after a complete stream and its padding do not start another.
var ErrNoStream = errors.New("no further xz stream")

type reader struct {
	in     *bufio.Reader
	stream *C.lzma_stream
	memory uint64
	// inStream is whether a stream has begun, and has not ended.
	inStream bool
}

// NewReader unpacks any number of streams in a row. It refuses a window above maxWindow, and uses as many threads as
// fit in that much memory. It must be closed.
func NewReader(in *bufio.Reader, maxWindow uint64) io.ReadCloser {
	stream := (*C.lzma_stream)(C.malloc(C.sizeof_lzma_stream))
	*stream = C.lzma_stream{}
	return &reader{in: in, stream: stream, memory: maxWindow + stateBytes}
}

func (r *reader) Close() error {
	C.lzma_end(r.stream)
	C.free(unsafe.Pointer(r.stream))
	r.stream = nil
	return nil
}

func (r *reader) Read(out []byte) (written int, err error) {
	for written == 0 && err == nil && len(out) > 0 {
		if r.inStream {
			written, err = r.decode(out)
		} else {
			err = r.startStream()
		}
	}
	return written, err
}

func (r *reader) startStream() error {
	header, err := r.in.Peek(HeaderBytes)
	for err == nil && header[0] == 0 {
		// These bytes are in the buffer, so discarding them cannot fail.
		_, _ = r.in.Discard(len(header) - len(bytes.TrimLeft(header, "\x00")))
		header, err = r.in.Peek(HeaderBytes)
	}
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(header, []byte(Magic)) {
		_, _ = r.in.Discard(HeaderBytes)
		return ErrNoStream
	}
	r.inStream = true
	return errorOf(C.start(r.stream, C.uint32_t(runtime.GOMAXPROCS(0)), C.uint64_t(r.memory)))
}

func (r *reader) decode(out []byte) (int, error) {
	if _, err := r.in.Peek(1); err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	// Neither of the calls below reads, so neither can fail.
	in, _ := r.in.Peek(r.in.Buffered())
	status := C.decode(r.stream, pointerTo(in), C.size_t(len(in)), pointerTo(out), C.size_t(len(out)))
	_, _ = r.in.Discard(len(in) - int(r.stream.avail_in))
	r.inStream = status != C.LZMA_STREAM_END
	return len(out) - int(r.stream.avail_out), errorOf(status)
}

func pointerTo(data []byte) *C.uint8_t { return (*C.uint8_t)(unsafe.SliceData(data)) }

func errorOf(status C.lzma_ret) error {
	switch status {
	case C.LZMA_OK, C.LZMA_STREAM_END:
		return nil
	case C.LZMA_MEMLIMIT_ERROR:
		return errors.New("its dictionary size is over the limit")
	case C.LZMA_DATA_ERROR, C.LZMA_FORMAT_ERROR:
		return errors.New("it is corrupt")
	case C.LZMA_OPTIONS_ERROR:
		return errors.New("it has a filter or an option that liblzma does not know")
	case C.LZMA_BUF_ERROR:
		return io.ErrUnexpectedEOF
	default:
		return fmt.Errorf("liblzma has failed with code %d", status)
	}
}
