package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/api/resource"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var (
	ctx         = context.Background()
	errInjected = errors.New("injected fault")
)

const userData = `{"ignition":{"version":"3.4.0"}}`

// machine stands in for a Machine: it holds only what the API server would.
type machine struct {
	ownership.Owner
	Evidence
	uid  string
	spec *v1beta1.LibvirtMachineProviderConfig

	location  ownership.Location
	decisions ownership.Decisions
	// unwatched is whether its manager was away when its domain disappeared.
	unwatched bool
}

var uids atomic.Int64

func newUID() string { return fmt.Sprintf("00000000-0000-4000-8000-%012d", uids.Add(1)) }

func newMachine(name string) *machine {
	return &machine{
		Owner: ownership.Owner{Cluster: "lab", Namespace: "default", Name: name}, uid: newUID(),
		spec: &v1beta1.LibvirtMachineProviderConfig{
			DomainMemory: 64, DomainVcpu: 1, Autostart: true,
			Volume:               &v1beta1.Volume{PoolName: fake.Lab, BaseVolumeID: fake.BaseImage},
			Disks:                []v1beta1.Disk{{Name: "data", Size: resource.NewQuantity(1<<30, resource.BinarySI)}},
			Ignition:             &v1beta1.Ignition{UserDataSecret: "ign"},
			NetworkInterfaceName: fake.Lab, NetworkInterfaceAddress: "192.168.126.0/24",
		},
	}
}

// fault fails the nth call, a write to the Machine included. As a crash, it fails all later ones too.
type fault struct {
	n            int64
	after, crash bool
	calls        atomic.Int64
}

func (f *fault) struck() bool { return f.calls.Load() >= f.n }

func (f *fault) around(ctx context.Context, _ hypervisor.Call, run func(context.Context) error) error {
	switch call := f.calls.Add(1); {
	case f.n == 0, call < f.n, call > f.n && !f.crash:
		return run(ctx)
	case call == f.n && f.after:
		_ = run(ctx)
	}
	return errInjected
}

// on returns a VM as a manager that has just started would make it.
func (m *machine) on(host hypervisor.Client, f *fault) *VM {
	f = cmp.Or(f, &fault{})
	c := hypervisor.Intercept(host, f.around)
	return &VM{
		Client: c, Cache: fake.Uncached{Client: c}, Owner: m.Owner, UID: m.uid, Evidence: m.Evidence, Spec: m.spec,
		Save: func(ctx context.Context, r *v1beta1.Resources) error {
			return f.around(ctx, hypervisor.Call{}, func(context.Context) error {
				m.Resources = r.DeepCopy()
				return nil
			})
		},
		Env: Env{
			Location: m.location, Decisions: m.decisions,
			SaveLocation: func(_ context.Context, next ownership.Location) error {
				m.location = next
				return nil
			},
			Witness: ownership.Witness{ConfirmRemoval: func(context.Context) bool { return !m.unwatched }},
		},
	}
}

type anyAddress struct{ released []string }

func (anyAddress) Claim(netip.Addr) bool      { return true }
func (a anyAddress) Released(mac string) bool { return slices.Contains(a.released, mac) }

func request(released ...string) Request {
	return Request{Type: render.Auto, Addresses: anyAddress{released}, UserData: func(context.Context) ([]byte, error) {
		return []byte(userData), nil
	}}
}

// create ensures and commits.
func (m *machine) create(host hypervisor.Client, f *fault) error {
	v := m.on(host, f)
	if err := v.Ensure(ctx, request()); err != nil {
		return err
	}
	m.ProviderUUID = v.Resources.DomainUUID
	return nil
}

func (m *machine) observe(t check.T, host hypervisor.Client) Observation {
	t.Helper()
	o, err := m.on(host, nil).Observe(ctx)
	check.NoError(t, err)
	return o
}

func content(t check.T, host *fake.Host, name string) string {
	t.Helper()
	data, err := host.Download(ctx, fake.Lab, name, 0, 64)
	check.NoError(t, err)
	text, _, _ := strings.Cut(string(data), "\x00")
	return text
}

func addVolume(host *fake.Host, name, backing string) error {
	return host.CreateVolume(ctx, hypervisor.VolumeSpec{
		Pool: fake.Lab, Name: name, Format: hypervisor.QCOW2, Capacity: 1 << 20, Backing: hypervisor.Backing{Path: backing},
	})
}

// addDomain starts an unmanaged domain on volumes of the pool.
func addDomain(host *fake.Host, name, mac string, volumes ...string) (string, error) {
	def := &libvirtxml.Domain{Name: name, UUID: newUID(), Devices: &libvirtxml.DomainDeviceList{
		Interfaces: []libvirtxml.DomainInterface{{
			MAC:    &libvirtxml.DomainInterfaceMAC{Address: mac},
			Source: &libvirtxml.DomainInterfaceSource{Network: &libvirtxml.DomainInterfaceSourceNetwork{Network: fake.Lab}},
		}},
	}}
	for _, volume := range volumes {
		def.Devices.Disks = append(def.Devices.Disks, libvirtxml.DomainDisk{
			Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: "/pools/lab/" + volume}},
		})
	}
	if err := host.DefineDomain(ctx, def); err != nil {
		return "", err
	}
	return def.UUID, host.Act(ctx, def.UUID, hypervisor.Start)
}

func liveEntry(name, mac string, n int) hypervisor.DHCPChange {
	return hypervisor.DHCPChange{
		Network:  fake.Lab,
		Scope:    hypervisor.Scope{Live: true},
		DHCPHost: hypervisor.DHCPHost{IP: labIP(n), MAC: mac, Name: name},
	}
}

func labIP(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 168, 126, byte(n)}) }

// wholeBootData fails the test if one of our guests is started with incomplete boot data.
func wholeBootData(t check.T, host *fake.Host) hypervisor.Client {
	return hypervisor.Intercept(host,
		func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == string(hypervisor.Start) {
				domain, err := host.Domain(ctx, call.Domain)
				check.NoError(t, err)
				check.Equal(t, content(t, host, domain.Name+".ignition"), userData)
			}
			return run(ctx)
		})
}
