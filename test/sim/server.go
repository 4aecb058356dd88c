package sim

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/rpc"
	"reflect"
	"slices"
	"sync"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
)

// Host is a fake host with a URI.
type Host struct {
	*fake.Host
	URI      string
	listener net.Listener
}

// Serve makes a host, on a socket at a path.
func Serve(socket string) (*Host, error) {
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return nil, err
	}
	h := &Host{Host: fake.New(), URI: "qemu+unix:///system?socket=" + socket, listener: listener}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go h.serve(conn)
		}
	}()
	return h, nil
}

// Stop ends the connections and the socket.
func (h *Host) Stop() {
	_ = h.listener.Close()
	h.SetDown(true)
}

func (h *Host) serve(conn net.Conn) {
	defer conn.Close()
	s := &session{ready: make(chan struct{}, 1)}
	var err error
	s.client, err = h.Connect(context.Background(), hypervisor.Endpoint{}, s.notify)
	if err != nil {
		return
	}
	server := rpc.NewServer()
	if server.RegisterName("Host", s) == nil {
		server.ServeConn(closing{conn, s})
	}
}

// closing ends the session as soon as the peer has gone, since the server waits for open calls.
type closing struct {
	net.Conn
	*session
}

func (c closing) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if err != nil {
		c.client.Close()
		c.notify(hypervisor.Event{Lost: err})
	}
	return n, err
}

type session struct {
	client  hypervisor.Client
	mu      sync.Mutex
	notices []Notice
	ready   chan struct{}
}

func (s *session) notify(event hypervisor.Event) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(s.notices, Notice{event.Domain, event.Network, event.Migrated})
	select {
	case s.ready <- struct{}{}:
	default:
	}
}

// Events returns what has happened, and with wait, not before something has.
func (s *session) Events(wait bool, notices *[]Notice) error {
	if wait {
		<-s.ready
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	*notices, s.notices = s.notices, nil
	return nil
}

// Call calls a method of the client by its name.
func (s *session) Call(request Request, response *Response) (err error) {
	method := reflect.ValueOf(s.client).MethodByName(request.Method)
	args := []reflect.Value{reflect.ValueOf(context.Background())}
	for i, raw := range request.Args {
		arg := reflect.New(method.Type().In(i + 1))
		if err := json.Unmarshal(raw, arg.Interface()); err != nil {
			return err
		}
		args = append(args, arg.Elem())
	}
	results := method.Call(args)
	if failure, _ := results[len(results)-1].Interface().(error); failure != nil {
		response.Message = failure.Error()
		response.Sentinel = max(slices.IndexFunc(sentinels, func(e error) bool { return errors.Is(failure, e) }), 0)
		return nil
	}
	response.Result, err = json.Marshal(results[0].Interface())
	return err
}
