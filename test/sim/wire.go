// Package sim puts fake hosts behind sockets, so that a manager in another
// process can use them, be killed, and be measured without them.
package sim

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Request is one call of a hypervisor.Client.
type Request struct {
	Method string
	Args   []json.RawMessage
}

// Response is its outcome. Sentinel is an index into sentinels.
type Response struct {
	Result   json.RawMessage
	Message  string
	Sentinel int
}

// Notice is a hypervisor.Event, or with neither field, the connection's end.
type Notice struct {
	Domain, Network string
	Migrated        bool
}

var sentinels = []error{
	nil, hypervisor.ErrNotFound, hypervisor.ErrExists, hypervisor.ErrNoSpace, hypervisor.ErrBusy, hypervisor.ErrRejected,
	hypervisor.ErrLocked,
}

func (r *Response) err() error {
	switch {
	case r.Message == "":
		return nil
	case r.Sentinel == 0:
		return errors.New(r.Message)
	default:
		return fmt.Errorf("%s (%w)", r.Message, sentinels[r.Sentinel])
	}
}
