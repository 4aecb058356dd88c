// Package fake is an in-memory libvirt host, for injecting faults. It passes the same contract suite as
// the real one. Tests set up state by calling the Host directly, which bypasses injected faults.
package fake

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// What a new host has, as the rig's real ones do.
const (
	Lab       = "lab"
	BaseImage = "halt"
)

// Host is a host. It is a hypervisor.Client too.
type Host struct {
	mu       sync.Mutex
	facts    hypervisor.Host
	domains  map[string]*domain
	pools    map[string]*pool
	mounts   map[string]*Directory
	networks map[string]*network
	// clock orders leases.
	clock int64

	heedsPowerButton   bool
	isDiskForSavesFull bool

	connections map[*connection]bool
	down        bool
	around      hypervisor.Interceptor
	calls       map[string]int
}

// New returns an x86 host with a pool, a base image and a NAT network on 192.168.126.0/24.
func New() *Host {
	h := &Host{
		facts: hypervisor.Host{
			UUID:           uuid.NewString(),
			Arch:           "x86_64",
			MachineTypes:   []string{"pc", "q35"},
			CPUs:           64,
			MemoryMiB:      256 << 10,
			LibvirtVersion: 9_000_000,
			QEMUVersion:    7_002_000,
			VNC:            true,
			MaxVCPUs:       map[string]int64{"pc": 255, "q35": 288},
		},
		domains: map[string]*domain{}, pools: map[string]*pool{}, networks: map[string]*network{},
		mounts: map[string]*Directory{}, connections: map[*connection]bool{}, calls: map[string]int{},
	}
	h.AddPool(Lab, "dir")
	// The pool is new, so this cannot fail.
	_ = h.CreateVolume(context.Background(), hypervisor.VolumeSpec{
		Pool: Lab, Name: BaseImage, Format: hypervisor.QCOW2, Capacity: 1 << 20,
	})
	h.fileAt(h.pools[Lab].VolumePath(BaseImage)).content = qcow2Of(1<<20, []byte(haltCode))
	h.AddNetwork(Lab, hypervisor.Subnet{Gateway: netip.MustParsePrefix("192.168.126.1/24"), DHCP: true})
	return h
}

// lock is used as: defer h.lock()().
func (h *Host) lock() (unlock func()) {
	h.mu.Lock()
	return h.mu.Unlock
}

// Host implements hypervisor.Client.
func (h *Host) Host(context.Context) (hypervisor.Host, error) {
	defer h.lock()()
	return h.facts, nil
}

// Close implements hypervisor.Client.
func (h *Host) Close() {}

// ChangeFacts changes the host's hardware and capabilities.
func (h *Host) ChangeFacts(change func(*hypervisor.Host)) {
	defer h.lock()()
	change(&h.facts)
}

// Intercept installs an interceptor on every call of every connection. nil removes it.
func (h *Host) Intercept(around hypervisor.Interceptor) {
	defer h.lock()()
	h.around = around
}

// TakeCalls returns how often connections made each call since it was last asked.
func (h *Host) TakeCalls() map[string]int {
	defer h.lock()()
	calls := h.calls
	h.calls = map[string]int{}
	return calls
}

// Connections counts the open connections.
func (h *Host) Connections() int {
	defer h.lock()()
	return len(h.connections)
}

var errDown = errors.New("connection refused")

// SetDown closes all connections and refuses new ones, until it is called with false.
func (h *Host) SetDown(down bool) {
	defer h.lock()()
	h.down = down
	if down {
		h.emit(hypervisor.Event{Lost: errDown})
		clear(h.connections)
	}
}

func (h *Host) emit(event hypervisor.Event) {
	for c := range h.connections {
		c.notify(event)
	}
}

type connection struct {
	hypervisor.Client
	host   *Host
	notify func(hypervisor.Event)
}

// Connect is a hypervisor.Builder.
func (h *Host) Connect(
	_ context.Context, _ hypervisor.Endpoint, notify func(hypervisor.Event),
) (hypervisor.Client, error) {
	defer h.lock()()
	if h.down {
		return nil, errDown
	}
	c := &connection{host: h, notify: notify}
	c.Client = hypervisor.Intercept(h, c.call)
	h.connections[c] = true
	return c, nil
}

func (c *connection) call(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
	unlock := c.host.lock()
	open, around := c.host.connections[c], c.host.around
	c.host.calls[call.Op]++
	unlock()
	switch {
	case !open:
		return errDown
	case around != nil:
		return around(ctx, call, run)
	default:
		return run(ctx)
	}
}

func (c *connection) Close() {
	defer c.host.lock()()
	delete(c.host.connections, c)
}

func notFound(kind, name string) error {
	return fmt.Errorf("%s %q: %w", kind, name, hypervisor.ErrNotFound)
}

// Inventory lists the domains, volumes and DHCP entries, one a line.
func (h *Host) Inventory() []string {
	defer h.lockFiles()()
	var items []string
	for _, d := range h.domains {
		items = append(items, "domain "+d.Name)
	}
	for _, p := range h.pools {
		for name := range h.mounts[p.Path].files {
			items = append(items, "volume "+p.Name+"/"+name)
		}
	}
	for name, n := range h.networks {
		for _, e := range n.describe().Entries {
			items = append(items, fmt.Sprintf("dhcp %s %s %s %+v", name, e.Name, e.IP, e.Scope))
		}
	}
	slices.Sort(items)
	return items
}

// Uncached lets a client take the place of a host's cache, in a manager that has yet to receive an event.
type Uncached struct{ hypervisor.Client }

// MigratedAway is false, since only an event shows that.
func (Uncached) MigratedAway(string) bool { return false }
