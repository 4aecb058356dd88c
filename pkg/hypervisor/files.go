package hypervisor

import (
	"context"
	"errors"
)

// Files is an extension of Client for listing files. Every Client in this module implements it.
type Files interface {
	// VolumeNames lists a pool as of its last refresh, in one round trip.
	VolumeNames(ctx context.Context, pool string) ([]string, error)
	// ReadDirectory describes the files in any directory of the host, as they are now. Their
	// Pool is "". It returns ErrNotFound if the directory is missing or may not be read.
	ReadDirectory(ctx context.Context, dir string) ([]Volume, error)
}

// FilesOf returns a client's Files. If it has none, both calls fail.
func FilesOf(c Client) Files {
	if files, ok := c.(Files); ok {
		return files
	}
	return noFiles{}
}

type noFiles struct{}

func (noFiles) VolumeNames(context.Context, string) ([]string, error) {
	return nil, errors.ErrUnsupported
}

func (noFiles) ReadDirectory(context.Context, string) ([]Volume, error) {
	return nil, errors.ErrUnsupported
}

func (c intercepted) VolumeNames(ctx context.Context, pool string) ([]string, error) {
	return read(ctx, c, Call{Op: "VolumeNames"}, func(ctx context.Context) ([]string, error) { return FilesOf(c.inner).VolumeNames(ctx, pool) })
}

func (c intercepted) ReadDirectory(ctx context.Context, dir string) ([]Volume, error) {
	return read(ctx, c, Call{Op: "ReadDirectory"}, func(ctx context.Context) ([]Volume, error) { return FilesOf(c.inner).ReadDirectory(ctx, dir) })
}
