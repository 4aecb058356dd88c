// Package libvirt is the real hypervisor.Client. It holds all the cgo.
//
// Its calls cannot be cancelled: package hosts bounds them.
package libvirt

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"k8s.io/klog/v2"
	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/tunnel"
)

var errClosed = errors.New("the connection is closed")

// eventLoop must run before the first connection, or it gets no events.
var eventLoop = sync.OnceValue(func() error {
	if err := lv.EventRegisterDefaultImpl(); err != nil {
		return fmt.Errorf("libvirt's client library is needed (on Debian and Ubuntu, libvirt0): %w", translate(err))
	}
	go func() {
		for {
			if err := lv.EventRunDefaultImpl(); err != nil {
				klog.ErrorS(err, "libvirt's event loop failed")
				time.Sleep(time.Second)
			}
		}
	}()
	return nil
})

type connection struct {
	conn     *lv.Connect
	pools    handles[*lv.StoragePool]
	networks handles[*lv.Network]
	// unsubscribe holds what ends each event subscription.
	unsubscribe []func() error

	// scanning is held while ReadDirectory has a pool.
	scanning sync.Mutex

	// inUse keeps Close from freeing the connection under a call.
	inUse  sync.RWMutex
	closed bool
}

// Connect is a hypervisor.Builder.
func Connect(ctx context.Context, endpoint hypervisor.Endpoint, notify func(hypervisor.Event)) (hypervisor.Client, error) {
	c, err := open(ctx, endpoint, notify)
	if err != nil {
		return nil, err
	}
	return hypervisor.Intercept(c, c.guard), nil
}

func open(ctx context.Context, endpoint hypervisor.Endpoint, notify func(hypervisor.Event)) (*connection, error) {
	if err := eventLoop(); err != nil {
		return nil, err
	}
	way, err := tunnel.Open(ctx, endpoint)
	if err != nil {
		return nil, err
	}
	conn, err := lv.NewConnect(way.URI)
	if err = way.Opened(translate(err)); err != nil {
		return nil, err
	}
	c := &connection{conn: conn}
	go c.watch(func() {
		notify(hypervisor.Event{Lost: errors.New("the host stopped answering")})
		way.Cut()
	})
	if err := c.subscribe(notify); err != nil {
		c.Close()
		return nil, translate(err)
	}
	return c, nil
}

func (c *connection) guard(ctx context.Context, _ hypervisor.Call, run func(context.Context) error) error {
	c.inUse.RLock()
	defer c.inUse.RUnlock()
	if c.closed {
		return errClosed
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return translate(run(ctx))
}

func (c *connection) Close() {
	c.inUse.Lock()
	defer c.inUse.Unlock()
	if c.closed {
		return
	}
	c.closed = true
	// These fail on a lost connection, but still release their reference to it.
	for _, end := range c.unsubscribe {
		_ = end()
	}
	c.pools.freeAll()
	c.networks.freeAll()
	_, _ = c.conn.Close()
}
