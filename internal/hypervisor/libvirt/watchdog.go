package libvirt

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

const (
	pingEvery   = 2 * time.Second
	pingTimeout = 6 * time.Second
)

// watch calls lost if the host stops answering, and ends with the connection.
//
// It stands in for libvirt's keepalive. When that gives up on a connection with
// several calls in flight, the client library of libvirt 9.0 leaves all but one
// blocked, and crashes the process once the host answers again.
func (c *connection) watch(lost func()) {
	for {
		// Align the pings of all connections to the clock, because waking the process costs more than a
		// ping.
		time.Sleep(time.Until(time.Now().Truncate(pingEvery).Add(pingEvery)))
		late := time.AfterFunc(pingTimeout, lost)
		// The daemon keeps workers free for this call.
		err := c.guard(context.Background(), hypervisor.Call{}, func(context.Context) error {
			_, err := c.conn.GetLibVersion()
			return err
		})
		if !late.Stop() || errors.Is(err, errClosed) {
			return
		}
	}
}
