package libvirt

import (
	"errors"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

func (c *connection) subscribe() error {
	err := c.conn.RegisterCloseCallback(func(_ *lv.Connect, _ lv.ConnectCloseReason) {
		c.notify(hypervisor.Event{Lost: errors.New("the connection was closed")})
	})
	if err != nil {
		return err
	}
	c.unsubscribe = append(c.unsubscribe, c.conn.UnregisterCloseCallback)
	// Machines on a bridge need no network driver.
	if err := c.subscribeToNetworks(); err != nil && !errors.Is(translate(err), hypervisor.ErrNoNetworkDriver) {
		return err
	}
	return errors.Join(
		onDomain(c, c.conn.DomainEventLifecycleRegister),
		onDomain(c, c.conn.DomainEventMetadataChangeRegister),
		onDomain(c, c.conn.DomainEventAgentLifecycleRegister),
		onDomain(c, c.conn.DomainEventDeviceAddedRegister),
		onDomain(c, c.conn.DomainEventDeviceRemovedRegister),
	)
}

func onDomain[E any, F ~func(*lv.Connect, *lv.Domain, E)](
	c *connection, register func(*lv.Domain, F) (int, error),
) error {
	id, err := register(nil, func(_ *lv.Connect, domain *lv.Domain, event E) {
		if uuid, err := domain.GetUUIDString(); err == nil {
			e, ok := any(event).(*lv.DomainEventLifecycle)
			migrated := ok && e.Event == lv.DOMAIN_EVENT_STOPPED && e.Detail == int(lv.DOMAIN_EVENT_STOPPED_MIGRATED)
			panicked := ok && e.Event == lv.DOMAIN_EVENT_CRASHED && e.Detail == int(lv.DOMAIN_EVENT_CRASHED_PANICKED)
			c.notify(hypervisor.Event{Domain: uuid, Migrated: migrated, Panicked: panicked})
		}
	})
	if err == nil {
		c.unsubscribe = append(c.unsubscribe, func() error { return c.conn.DomainEventDeregister(id) })
	}
	return err
}

// subscribeToNetworks does nothing once it has succeeded. It runs before each call about a network, since the
// network driver may start later than the connection.
func (c *connection) subscribeToNetworks() error {
	c.subscribing.Lock()
	defer c.subscribing.Unlock()
	if c.hasNetworkEvents {
		return nil
	}
	id, err := c.conn.NetworkEventLifecycleRegister(nil,
		func(_ *lv.Connect, network *lv.Network, _ *lv.NetworkEventLifecycle) {
			if name, err := network.GetName(); err == nil {
				c.notify(hypervisor.Event{Network: name})
			}
		})
	if err == nil {
		c.hasNetworkEvents = true
		c.unsubscribe = append(c.unsubscribe, func() error { return c.conn.NetworkEventDeregister(id) })
	}
	return err
}
