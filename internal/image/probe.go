package image

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const probeTimeout = 15 * time.Second

var errProbeTimeout = errors.New("the server did not answer in time")

// Probe downloads the start of an image, and returns the problem that an import would report for it. It
// compares checksums only if the start is all there is, and takes at most 15 seconds.
//
// An error that is ErrUnreachable says nothing about the image, only about the way from here to its server.
func Probe(ctx context.Context, source v1beta1.Image) error {
	ctx, cancel := context.WithTimeoutCause(ctx, probeTimeout, errProbeTimeout)
	defer cancel()
	switch err := readStart(ctx, source); {
	case err == nil:
		return nil
	case errors.Is(err, ErrUnreachable):
		return problem.New(problem.ImageUnavailable, "cannot fetch %s: %w", redact(source.URL), err)
	default:
		return importFailed(problem.ImageUnavailable, redact(source.URL), err)
	}
}

func readStart(ctx context.Context, source v1beta1.Image) (err error) {
	defer recoverFromDecompressor(&err)
	body, err := open(ctx, source, func(int64, int64) {}, maxBytes)
	if err != nil {
		return err
	}
	disk, err := newStream(body, func() bool { return true })
	if err != nil {
		return err
	}
	defer disk.close()
	if len(disk.head) < blockBytes {
		return body.verify()
	}
	return nil
}
