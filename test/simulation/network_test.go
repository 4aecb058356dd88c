package simulation

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// router stands in for the network between the processes of all worlds and their API servers. Each process has a
// server name of its own, which is never dialled.
type router struct {
	processes sync.Map
	count     atomic.Int64
}

var network = &router{}

// add returns the URL at which a process reaches its API server.
func (n *router) add(p *process) string {
	name := fmt.Sprintf("api-%d.invalid", n.count.Add(1))
	n.processes.Store(name, p)
	return "http://" + name
}

func (n *router) forget(w *world) {
	for name, p := range n.processes.Range {
		if p.(*process).world == w {
			n.processes.Delete(name)
		}
	}
}

func (n *router) RoundTrip(r *http.Request) (*http.Response, error) {
	p, found := n.processes.Load(r.URL.Host)
	if !found {
		return nil, fmt.Errorf("no route to %s", r.URL.Host)
	}
	return p.(*process).RoundTrip(r)
}

// discoveryPath matches the requests that client-go makes while it holds a mutex. They must take no time, because the
// fake clock stands still while a goroutine waits for a mutex.
var discoveryPath = regexp.MustCompile(`^/(api(/[^/]+)?|apis(/[^/]+/[^/]+)?)$`)

// RoundTrip is a process's call to its API server.
func (p *process) RoundTrip(r *http.Request) (*http.Response, error) {
	if discoveryPath.MatchString(r.URL.Path) {
		return p.cluster.server.RoundTrip(r)
	}
	isLease := strings.Contains(r.URL.Path, "/leases")
	if isLease && p.isManager && !p.campaigning.Swap(true) {
		// A controller holds a mutex while it warms up, and the new leader would wait for that.
		time.Sleep(time.Second)
	}
	var response *http.Response
	paused, err := p.call(r.Method+" "+r.URL.Path, func() (err error) {
		if p.cutOff.Load() {
			return errCutOff
		}
		if r.Method == http.MethodDelete && p.isManager && path.Base(path.Dir(r.URL.Path)) == "machines" {
			p.world.checkDeletionByManager(p, path.Base(r.URL.Path))
		}
		response, err = p.cluster.server.RoundTrip(r) //nolint:bodyclose // It is returned.
		return err
	})
	if paused && isLease {
		time.Sleep(renewDeadline)
	}
	if err != nil {
		return nil, err
	}
	if r.URL.Query().Has("watch") {
		response.Body = pausedBody{response.Body, p}
	}
	return response, nil
}

// pausedBody holds back a watch's events while its process is paused.
type pausedBody struct {
	io.ReadCloser
	process *process
}

func (b pausedBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	b.process.waitWhilePaused()
	if b.process.cutOff.Load() {
		return 0, errCutOff
	}
	return n, err
}

// maxQueuedEvents is more than a host sends while a process is paused.
const maxQueuedEvents = 1 << 12

// connect is a process's hypervisor.Builder.
func (p *process) connect(
	ctx context.Context, to hypervisor.Endpoint, notify func(hypervisor.Event),
) (hypervisor.Client, error) {
	w := p.world
	i := slices.IndexFunc(w.hosts(), func(h *host) bool { return h.uri() == to.URI })
	if i < 0 || p.killed.Load() {
		return nil, fmt.Errorf("no route to %s", to.URI)
	}
	h := w.hosts()[i]
	events := make(chan hypervisor.Event, maxQueuedEvents)
	connection, err := h.Connect(ctx, to, func(event hypervisor.Event) { events <- event })
	if err != nil {
		return nil, err
	}
	go func() {
		for {
			select {
			case event := <-events:
				p.waitWhilePaused()
				notify(event)
			case <-ctx.Done():
				return
			}
		}
	}()
	return hypervisor.Intercept(connection,
		func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			_, err := p.call(h.name+" "+call.Op+" "+call.Domain, func() (err error) {
				if !call.Writes || call.Op == "RefreshPool" {
					return run(ctx)
				}
				w.locked(func() {
					err = run(ctx)
					w.noteLocked("%s: %s %s %s: %v%s", p.name, h.name, call.Op, call.Domain, err, w.describeChange(h, call))
					if call.Op == "GrowVolume" {
						w.noteTouchedDisks()
					}
					w.checkHosts(p.cluster)
				})
				return err
			})
			return err
		}), nil
}
