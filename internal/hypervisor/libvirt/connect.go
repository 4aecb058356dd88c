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
	"k8s.io/utils/keymutex"
	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/tunnel"
)

var (
	errClosed          = errors.New("the connection is closed")
	errDaemonRestarted = errors.New("one of libvirt's daemons has stopped or restarted")
)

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

// openingLocks is enough for volumes to share a lock only now and then.
const openingLocks = 64

type connection struct {
	conn     *lv.Connect
	endpoint hypervisor.Endpoint
	pools    handles[*lv.StoragePool]
	networks handles[*lv.Network]
	// domains are kept by UUID, and volumes by volumeKey.
	domains handles[*lv.Domain]
	volumes handles[*lv.StorageVol]

	notify func(hypervisor.Event)
	// cut makes every call fail, where we carry the connection ourselves.
	cut func()
	// unsubscribe holds what ends each event subscription.
	unsubscribe []func() error
	// subscribing guards hasNetworkEvents, and unsubscribe once the connection is open.
	subscribing      sync.Mutex
	hasNetworkEvents bool

	permissions permissions

	// scanning is held while withDirectory has a pool.
	scanning sync.Mutex

	// opening is held, by a volume's name, while a stream is opened.
	opening keymutex.KeyMutex

	// inUse keeps Close from freeing the connection under a call.
	inUse  sync.RWMutex
	closed bool
}

// Connect is a hypervisor.Builder.
func Connect(
	ctx context.Context, endpoint hypervisor.Endpoint, notify func(hypervisor.Event),
) (hypervisor.Client, error) {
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
	c := &connection{
		conn: conn, endpoint: endpoint, notify: notify, cut: way.Cut, opening: keymutex.NewHashed(openingLocks),
	}
	go c.watch(func() { c.lose(errors.New("the host stopped answering")) })
	if err := c.subscribe(); err != nil {
		c.Close()
		return nil, translate(err)
	}
	return c, nil
}

func (c *connection) lose(cause error) {
	c.notify(hypervisor.Event{Lost: cause})
	c.cut()
}

func (c *connection) guard(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
	c.inUse.RLock()
	defer c.inUse.RUnlock()
	if c.closed {
		return errClosed
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	var err error
	if call.Network != "" {
		err = c.subscribeToNetworks()
	}
	if err == nil {
		err = run(ctx)
	}
	// For each client, virtqemud connects once to each of the other modular daemons, and never again. So
	// after one of them restarts, only a new connection can reach it or get its events.
	if isSocketClosed(err) && c.isAlive() {
		c.lose(errDaemonRestarted)
	}
	return translate(err)
}

// isAlive reports whether our own socket is open. It does not call the host.
func (c *connection) isAlive() bool {
	alive, err := c.conn.IsAlive()
	return alive && err == nil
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
	c.domains.freeAll()
	c.volumes.freeAll()
	_, _ = c.conn.Close()
}
