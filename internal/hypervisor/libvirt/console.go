package libvirt

import (
	"cmp"
	"context"
	"errors"
	"io"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Console joins in and out to a guest's serial console, on a connection of its
// own, until either side ends or ctx does.
func Console(ctx context.Context, endpoint hypervisor.Endpoint, uuid string, in io.Reader, out io.Writer) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	c, err := open(ctx, endpoint, func(e hypervisor.Event) {
		if e.Lost != nil {
			end(e.Lost)
		}
	})
	if err != nil {
		return err
	}
	// Nothing is freed: a blocked read cannot be ended, and the caller is about to exit.
	stream, err := c.conn.NewStream(0)
	if err == nil {
		err = c.withDomain(uuid, func(domain *lv.Domain) error { return domain.OpenConsole("", stream, 0) })
	}
	if err != nil {
		return translate(err)
	}
	pass := func(to io.Writer, from io.Reader) {
		_, err := io.Copy(to, from)
		end(cmp.Or(translate(err), io.EOF))
	}
	go pass(out, streamIO{stream})
	go pass(streamIO{stream}, in)
	<-ctx.Done()
	if err := context.Cause(ctx); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}
