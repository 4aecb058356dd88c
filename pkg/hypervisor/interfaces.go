package hypervisor

import (
	"context"
	"errors"
)

// Interfaces is an extension of Client for the host's own network interfaces.
type Interfaces interface {
	// LookUpInterface returns ErrNotFound if the host has no bridge or other network interface of that name.
	// Any other error says nothing about it: libvirt's interface driver is optional.
	LookUpInterface(ctx context.Context, name string) error
}

// LookUpInterface calls a client's method of that name, or fails if it has none.
func LookUpInterface(ctx context.Context, c Client, name string) error {
	if interfaces, ok := c.(Interfaces); ok {
		return interfaces.LookUpInterface(ctx, name)
	}
	return errors.ErrUnsupported
}

func (c intercepted) LookUpInterface(ctx context.Context, name string) error {
	return c.around(ctx, Call{Op: "LookUpInterface"}, func(ctx context.Context) error { return LookUpInterface(ctx, c.inner, name) })
}
