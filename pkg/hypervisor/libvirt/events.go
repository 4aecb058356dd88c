package libvirt

import (
	"errors"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

func (c *connection) subscribe(notify func(hypervisor.Event)) error {
	err := c.conn.RegisterCloseCallback(func(_ *lv.Connect, _ lv.ConnectCloseReason) {
		notify(hypervisor.Event{Lost: errors.New("the connection was closed")})
	})
	if err != nil {
		return err
	}
	c.unsubscribe = append(c.unsubscribe, c.conn.UnregisterCloseCallback)
	return errors.Join(
		onDomain(c, c.conn.DomainEventLifecycleRegister, notify),
		onDomain(c, c.conn.DomainEventMetadataChangeRegister, notify),
		onDomain(c, c.conn.DomainEventAgentLifecycleRegister, notify),
		onDomain(c, c.conn.DomainEventDeviceAddedRegister, notify),
		onDomain(c, c.conn.DomainEventDeviceRemovedRegister, notify),
		c.onNetwork(notify),
	)
}

func onDomain[E any, F ~func(*lv.Connect, *lv.Domain, E)](
	c *connection, register func(*lv.Domain, F) (int, error), notify func(hypervisor.Event),
) error {
	id, err := register(nil, func(_ *lv.Connect, domain *lv.Domain, event E) {
		if uuid, err := domain.GetUUIDString(); err == nil {
			e, ok := any(event).(*lv.DomainEventLifecycle)
			migrated := ok && e.Event == lv.DOMAIN_EVENT_STOPPED && e.Detail == int(lv.DOMAIN_EVENT_STOPPED_MIGRATED)
			panicked := ok && e.Event == lv.DOMAIN_EVENT_CRASHED && e.Detail == int(lv.DOMAIN_EVENT_CRASHED_PANICKED)
			notify(hypervisor.Event{Domain: uuid, Migrated: migrated, Panicked: panicked})
		}
	})
	if err == nil {
		c.unsubscribe = append(c.unsubscribe, func() error { return c.conn.DomainEventDeregister(id) })
	}
	return err
}

func (c *connection) onNetwork(notify func(hypervisor.Event)) error {
	id, err := c.conn.NetworkEventLifecycleRegister(nil, func(_ *lv.Connect, network *lv.Network, _ *lv.NetworkEventLifecycle) {
		if name, err := network.GetName(); err == nil {
			notify(hypervisor.Event{Network: name})
		}
	})
	if err == nil {
		c.unsubscribe = append(c.unsubscribe, func() error { return c.conn.NetworkEventDeregister(id) })
	}
	return err
}
