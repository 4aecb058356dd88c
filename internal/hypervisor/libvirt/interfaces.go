package libvirt

import "context"

func (c *connection) LookUpInterface(_ context.Context, name string) error {
	found, err := c.conn.LookupInterfaceByName(name)
	if err == nil {
		free(found)
	}
	return err
}
