package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	"github.com/google/uuid"
	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	testKind = "TestMachine"
	testURI  = "qemu:///system"
)

// testFrontend is an API server and a controller in memory. Tests run it under testing/synctest.
type testFrontend struct {
	t      *testing.T
	kind   string
	engine *Engine

	mu       sync.Mutex
	machines map[Key]Machine
	// statuses holds each Machine's last status other than Pending.
	statuses map[Key]Status
	events   []problem.Event
	// answers holds what IPAM has given each Machine, by its name.
	answers sync.Map
	// writeErr fails every write.
	writeErr error
	// working lets one call of the engine run at a time, as a work queue does for one key.
	working *semaphore.Weighted
}

// testBed is an engine with one front end, and a fake host for each URI.
type testBed struct {
	*testFrontend
	host  *fake.Host
	hosts map[string]*fake.Host
}

func newTestBed(t *testing.T, moreURIs ...string) *testBed {
	bed := &testBed{hosts: map[string]*fake.Host{}}
	for _, uri := range append(moreURIs, testURI) {
		bed.hosts[uri] = fake.New()
	}
	bed.host = bed.hosts[testURI]
	e := New(Options{
		Fleet: fleet.New(), DomainType: render.Auto, Installation: "test",
		Builder: func(ctx context.Context, endpoint hypervisor.Endpoint, notify func(
			hypervisor.Event,
		)) (hypervisor.Client, error) {
			return bed.hosts[endpoint.URI].Connect(ctx, endpoint, notify)
		},
	})
	bed.testFrontend = addFrontend(t, e, testKind)
	go e.Run(t.Context())
	return bed
}

func addFrontend(t *testing.T, e *Engine, kind string) *testFrontend {
	f := &testFrontend{
		t:        t,
		kind:     kind,
		engine:   e,
		machines: map[Key]Machine{},
		statuses: map[Key]Status{},
		working:  semaphore.NewWeighted(1),
	}
	e.AddFrontend(kind, f)
	return f
}

func (f *testFrontend) key(name string) Key {
	return Key{Kind: f.kind, Namespace: "default", Name: name}
}

// add creates a Machine, and returns once the engine has nothing more to do for the moment.
func (f *testFrontend) add(name string, changes ...func(*Machine)) {
	m := Machine{Key: f.key(name),
		UID:       types.UID(uuid.NewString()),
		ClusterID: "lab",
		Spec: &v1beta1.LibvirtMachineProviderConfig{
			URI:                     testURI,
			DomainMemory:            64,
			DomainVcpu:              1,
			NetworkInterfaceName:    fake.Lab,
			NetworkInterfaceAddress: "192.168.126.0/24",
			Volume:                  &v1beta1.Volume{PoolName: fake.Lab, BaseVolumeID: fake.BaseImage},
		}}
	for _, change := range changes {
		change(&m)
	}
	f.mu.Lock()
	f.machines[m.Key] = m
	f.mu.Unlock()
	f.edit(name, func(*Machine) {})
}

// edit changes a Machine as a user does.
func (f *testFrontend) edit(name string, change func(*Machine)) {
	f.mu.Lock()
	m := f.machines[f.key(name)]
	m.Spec, m.Generation = m.Spec.DeepCopy(), m.Generation+1
	change(&m)
	f.machines[m.Key] = m
	f.mu.Unlock()
	f.engine.Track(m)
	f.Enqueue(m.Key, 0)
	settle()
}

func (f *testFrontend) delete(name string) { f.edit(name, func(m *Machine) { m.Deleting = true }) }

// settle lets the short delays between a Machine's steps pass.
func settle() { pass(200 * time.Millisecond) }

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (f *testFrontend) status(name string) Status {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.statuses[f.key(name)]
}

func (f *testFrontend) machine(name string) Machine {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.machines[f.key(name)]
}

func (f *testFrontend) failWrites(err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.writeErr = err
}

func (f *testFrontend) eventText() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return fmt.Sprint(f.events)
}

func (f *testFrontend) reconcile(key Key) {
	ctx := klog.NewContext(f.t.Context(), logr.Discard())
	if ctx.Err() != nil || f.working.Acquire(ctx, 1) != nil {
		return
	}
	defer f.working.Release(1)
	m, err := f.Get(ctx, key)
	if err != nil {
		return
	}
	call := f.engine.Reconcile
	if m.Deleting {
		call = f.engine.Delete
	}
	status := call(ctx, m)
	if status.State == Pending {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.statuses[key], f.events, m = status, append(f.events, status.Events...), f.machines[key]
	switch {
	case status.State == Gone && m.Deleting:
		delete(f.machines, key)
		f.engine.Forget(key, m.UID)
		return
	case status.State == Provisioned:
		m.Provisioned, m.ProviderUUID = true, status.VM.UUID
	case problem.ReasonOf(status.Problem) == problem.ShuttingDown:
		m.ShutdownBegan = cmp.Or(m.ShutdownBegan, time.Now())
	}
	f.machines[key] = m
}

func (f *testFrontend) Enqueue(key Key, delay time.Duration) {
	time.AfterFunc(delay, func() { f.reconcile(key) })
}

func (f *testFrontend) Get(_ context.Context, key Key) (Machine, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	m, found := f.machines[key]
	if !found {
		return m, errors.New("no such Machine")
	}
	return m, nil
}

func (f *testFrontend) UpdateRecord(_ context.Context, key Key, change func(*Machine) error) error {
	f.mu.Lock()
	m := f.machines[key]
	err := cmp.Or(change(&m), f.writeErr)
	if err == nil {
		f.machines[key] = m
	}
	f.mu.Unlock()
	if err == nil {
		f.engine.Track(m)
	}
	return err
}

func (f *testFrontend) Emit(_ Machine, event problem.Event) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.events = append(f.events, event)
}

func (*testFrontend) UserData(context.Context, Machine) ([]byte, error) { return nil, nil }
func (*testFrontend) HasSynced() bool                                   { return true }

func (f *testFrontend) ClaimAddresses(_ context.Context, m Machine, _ int) (bootdata.Static, error) {
	if answer, ok := f.answers.Load(m.Name); ok {
		return bootdata.Static{Addresses: []netip.Prefix{netip.MustParsePrefix(answer.(string))}}, nil
	}
	return bootdata.Static{}, problem.New(problem.WaitingForAddress, "there is no IPAM provider")
}

func (*testFrontend) Join(context.Context, Machine, bool) (bootdata.Join, error) {
	return bootdata.Join{}, nil
}

func (*testFrontend) RecordLeftovers(context.Context, ownership.Leftovers) error { return nil }
