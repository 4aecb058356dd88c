package rig

import (
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Relay is a TCP proxy that can delay or drop traffic.
type Relay struct {
	net.Listener
	// Delay is added in each direction.
	Delay atomic.Int64
	// Cut drops all data silently.
	Cut atomic.Bool
	// Accepted counts connections.
	Accepted atomic.Int64

	refusing atomic.Bool
	open     sync.Map
}

// Refuse closes every connection, old and new, until it is called with false.
func (r *Relay) Refuse(refusing bool) {
	r.refusing.Store(refusing)
	for conn := range r.open.Range {
		if closer, ok := conn.(io.Closer); ok && refusing {
			_ = closer.Close()
		}
	}
}

// StartRelay serves a listener until it is closed.
func StartRelay(listener net.Listener, dial func() (net.Conn, error)) *Relay {
	r := &Relay{Listener: listener}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			r.Accepted.Add(1)
			r.open.Store(near, nil)
			if r.refusing.Load() {
				_ = near.Close()
				continue
			}
			far, err := dial()
			if err != nil {
				_ = near.Close()
				continue
			}
			go r.pass(near, far)
			go r.pass(far, near)
		}
	}()
	return r
}

// Relay offers the daemon's socket on loopback, for a qemu+tcp URI.
func (h *Host) Relay() (*Relay, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	return StartRelay(listener, func() (net.Conn, error) { return net.Dial("unix", h.Socket()) }), nil
}

// Switchboard is a relay whose target host can be changed, like a DNS name or a floating address.
type Switchboard struct {
	*Relay
	target atomic.Pointer[Host]
}

// StartSwitchboard offers a host on loopback, until Switch names another.
func StartSwitchboard(first *Host) (*Switchboard, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &Switchboard{}
	s.target.Store(first)
	s.Relay = StartRelay(listener, func() (net.Conn, error) { return net.Dial("unix", s.target.Load().Socket()) })
	return s, nil
}

// Switch ends all connections, and leads new ones to a host.
func (s *Switchboard) Switch(to *Host) {
	s.target.Store(to)
	s.Refuse(true)
	s.Refuse(false)
}

// URI returns the libvirt URI of a relay to a daemon's socket.
func (r *Relay) URI() string { return "qemu+tcp://" + r.Addr().String() + "/system" }

func (r *Relay) pass(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	wire := make(chan packet, 256)
	go func() {
		defer to.Close()
		for p := range wire {
			time.Sleep(time.Until(p.due))
			for r.Cut.Load() {
				time.Sleep(pollInterval)
			}
			_, _ = to.Write(p.data)
		}
	}()
	defer close(wire)
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		wire <- packet{slices.Clone(buffer[:n]), time.Now().Add(time.Duration(r.Delay.Load()))}
	}
}
