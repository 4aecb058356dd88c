package simulation

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"sync/atomic"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

var errUnreachable = problem.New(problem.HostUnreachable, "the host cannot be reached")

// job is one reconcile of one Machine. It does with pkg/vm what the actuator does.
type job struct {
	id      int
	world   *world
	manager *manager
	machine *machine
	// sawMigration is whether the VM was migrated while the job ran.
	sawMigration bool
	done         atomic.Bool
}

func (j *job) run() {
	defer j.done.Store(true)
	m := *j.machine
	v := j.vmFor(m)
	var err error
	switch {
	case j.manager.cluster.isPaused():
		err = v.KeepHold(ctx)
	case m.deleting && m.home == "":
		err = j.write(func() { delete(j.manager.cluster.machines, m.name) })
	case m.deleting:
		if err = v.Destroy(ctx); err == nil {
			err = j.write(func() { delete(j.manager.cluster.machines, m.name) })
		}
	case m.evidence.ProviderUUID == "":
		if err = v.Ensure(ctx, j.request()); err == nil {
			err = j.write(func() { j.machine.evidence.ProviderUUID = v.Resources.DomainUUID })
		}
	default:
		err = j.observe(v)
	}
	if moved, ok := errors.AsType[*ownership.MovedError](err); ok {
		err = j.write(func() { j.machine.home = moved.To.Name })
	}
	j.machine.lastErr = err
}

func (j *job) observe(v *vm.VM) error {
	o, err := v.Observe(ctx)
	switch {
	case errors.Is(err, vm.ErrGone):
		return j.write(func() { j.machine.failed = true })
	case err == nil && !o.Active():
		return v.Restart(ctx)
	default:
		return err
	}
}

// write is a write to the API server.
func (j *job) write(change func()) error {
	return j.world.scheduler.call(j, "API", func() error {
		if j.manager.cutOff || j.manager.cluster.machines[j.machine.name] != j.machine {
			return errors.New("the Machine cannot be written")
		}
		if err := j.manager.lease.Check(); err != nil && j.world.fenced {
			return err
		}
		change()
		return nil
	})
}

// connect puts the scheduler in front of the fence, so that a pause can fall between any check and its
// write.
func (j *job) connect(h *host) hypervisor.Client {
	build := hypervisor.Builder(func(context.Context, hypervisor.Endpoint, func(hypervisor.Event)) (hypervisor.Client, error) {
		return h.Host, nil
	})
	if j.world.fenced {
		build = j.manager.lease.Guard(build)
	}
	c, _ := build(ctx, hypervisor.Endpoint{}, nil)
	return hypervisor.Intercept(c, func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		return j.world.scheduler.call(j, h.name+" "+call.Op, func() error {
			if h.unreachable {
				return errUnreachable
			}
			return run(ctx)
		})
	})
}

func (j *job) vmFor(m machine) *vm.VM {
	c := j.manager.cluster
	home := j.world.host(cmp.Or(m.home, m.specHost))
	client := j.connect(home)
	return &vm.VM{
		Client: client, View: client, UID: m.uid, Evidence: m.evidence,
		Owner: vm.Owner{Installation: c.name, Cluster: "lab", Namespace: "default", Name: m.name, Kind: c.kind, ClusterUID: cmp.Or(c.object, &clusterObject{}).uid},
		Spec: &v1beta1.LibvirtMachineProviderConfig{
			DomainMemory: 64, DomainVcpu: 1, Ignition: &v1beta1.Ignition{UserDataSecret: "ign"},
			Volume:               &v1beta1.Volume{PoolName: fake.Lab, BaseVolumeID: fake.BaseImage},
			NetworkInterfaceName: fake.Lab, NetworkInterfaceAddress: "192.168.126.0/24",
		},
		Save: func(_ context.Context, r *v1beta1.Resources) error {
			return j.write(func() { j.machine.evidence.Resources, j.machine.home = r.DeepCopy(), home.name })
		},
		Env: ownership.Env{
			Home: home.ref(), Files: &j.manager.files, HolderTimeout: holderTimeout, Location: m.location,
			Peers: func(context.Context) ([]peers.Host, error) { return j.peersOf(home), nil },
			SaveLocation: func(_ context.Context, next ownership.Location) error {
				return j.write(func() { j.machine.location, j.machine.home = next, home.name })
			},
			Warn: func(message string) { j.world.warnings = append(j.world.warnings, message) },
		},
	}
}

func (j *job) peersOf(home *host) (others []peers.Host) {
	for _, h := range j.manager.cluster.hosts {
		if h != home {
			client := j.connect(h)
			others = append(others, peers.Host{
				Name: h.name, Ref: new(h.ref()), Required: true, LastSeen: j.manager.lastSeen[h],
				Connect: func(context.Context) (peers.Conn, error) { return peers.Conn{Client: client, Cache: client}, nil },
			})
		}
	}
	return others
}

func (j *job) request() vm.Request {
	return vm.Request{
		Type: render.Auto, Addresses: anyAddress{},
		UserData: func(context.Context) ([]byte, error) { return []byte(`{"ignition":{"version":"3.4.0"}}`), nil },
		Begin: func(context.Context) error {
			if j.machine.deleting || j.machine.evidence.ProviderUUID != "" {
				return errors.New("the Machine has changed")
			}
			return nil
		},
	}
}

type anyAddress struct{}

func (anyAddress) Claim(netip.Addr) bool { return true }
func (anyAddress) Released(string) bool  { return false }
