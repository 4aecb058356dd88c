package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// settle lets new guests get through their firmware before the next measurement.
const settle = time.Second

// stage is a namespace with a manager, and a live copy of its Machines.
type stage struct {
	*bench
	namespace string
	options   rig.ManagerOptions
	manager   *rig.Manager
	stop      context.CancelFunc
	informers cache.Cache

	mu       sync.Mutex
	machines map[string]*machinev1.Machine
	version  int
}

func (b *bench) newStage(name string, options rig.ManagerOptions) *stage {
	namespace := b.unique(name)
	roles := []string{rig.Account, rig.HostsRole, rig.StandaloneRole}
	// The API servers of the simulated fleets do not have this role.
	if slices.Contains(options.Args, "--cluster-api") {
		roles = append(roles, rig.ClusterAPIRole)
	}
	try(b.cluster.AddNamespace(b.ctx, namespace, roles...))
	try(b.cluster.Client.Create(b.ctx, rig.UserData(namespace, "ign", userData)))
	return b.stageIn(namespace, options)
}

// stageIn is for a namespace in which the manager has its rights already.
func (b *bench) stageIn(namespace string, options rig.ManagerOptions) *stage {
	// As in the Deployment.
	options.Env = append(options.Env, "GOGC=50")
	ctx, stop := context.WithCancel(b.ctx)
	s := &stage{bench: b, namespace: namespace, options: options, stop: stop, machines: map[string]*machinev1.Machine{}}
	s.options.Args = append(s.options.Args, "--profiling")
	s.informers = get(cache.New(b.cluster.Config, cache.Options{
		Scheme: b.cluster.Client.Scheme(), DefaultNamespaces: map[string]cache.Config{namespace: {}},
	}))
	get(get(s.informers.GetInformer(ctx, &machinev1.Machine{})).AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(obj any) { s.note(obj, true) },
		UpdateFunc: func(_, obj any) { s.note(obj, true) },
		DeleteFunc: func(obj any) { s.note(obj, false) },
	}))
	b.background(func() error { return s.informers.Start(ctx) })
	s.start()
	return s
}

func (s *stage) start() { s.manager = get(s.cluster.StartManager(s.ctx, s.namespace, s.options)) }

// deleteHosts lets other stages use the hosts by their URIs, which is refused while this namespace declares them.
func (s *stage) deleteHosts() { s.kubectl("delete", "libvirthosts", "--all") }

func (s *stage) close() {
	s.manager.Stop()
	s.stop()
}

func (s *stage) note(obj any, present bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.version++
	if m, ok := obj.(*machinev1.Machine); ok && present {
		s.machines[m.Name] = m
	} else if ok {
		delete(s.machines, m.Name)
	}
}

// awaitCount waits until so many of the Machines whose names have a prefix meet a goal.
func (s *stage) awaitCount(want int, prefix string, goal scene.Goal) {
	checkedVersion := -1
	s.await(func() bool {
		// Counting must not take the CPU from what is measured.
		time.Sleep(time.Duration(want) * 50 * time.Microsecond)
		s.mu.Lock()
		defer s.mu.Unlock()
		if checkedVersion == s.version {
			return false
		}
		checkedVersion = s.version
		count := 0
		for name, m := range s.machines {
			if strings.HasPrefix(name, prefix) && goal(m) {
				count++
			}
		}
		return count == want
	})
}

func (s *stage) add(obj client.Object) { try(s.cluster.Client.Create(s.ctx, obj)) }

func (s *stage) kubectl(args ...string) {
	get(s.cluster.Kubectl(s.ctx, "", append([]string{"-n", s.namespace}, args...)...))
}

// patch is faster than kubectl, for what is timed.
func (s *stage) patch(obj client.Object, patch string) {
	try(s.cluster.Client.Patch(s.ctx, obj, client.RawPatch(types.MergePatchType, []byte(patch))))
}

func (s *stage) create(n int, prefix string, spec *v1beta1.LibvirtMachineProviderConfig) {
	each(n, 4, func(i int) { s.add(rig.Machine(s.namespace, fmt.Sprint(prefix, i), spec)) })
}

// untilStarted times something until libvirt says that so many more domains run.
func (b *bench) untilStarted(n int, begin func()) time.Duration {
	want := b.floor.started.Load() + int64(n)
	return timed(func() {
		begin()
		b.await(func() bool { return b.floor.started.Load() >= want })
	})
}

// up times Machines from their creation until all their domains run.
func (s *stage) up(n int, spec *v1beta1.LibvirtMachineProviderConfig) time.Duration {
	took := s.untilStarted(n, func() { s.create(n, "m", spec) })
	s.awaitCount(n, "m", scene.Made)
	time.Sleep(settle)
	return took
}

// down times Machines from their deletion until the API server has none.
func (s *stage) down(n int, prefix string) time.Duration {
	return timed(func() {
		each(n, 4, func(i int) { try(s.cluster.Client.Delete(s.ctx, rig.Machine(s.namespace, fmt.Sprint(prefix, i), nil))) })
		s.awaitCount(0, prefix, scene.Any)
	})
}

func (s *stage) metric(name string, having ...string) float64 {
	return get(s.manager.Metric(s.ctx, name, having...))
}

type statusPage struct {
	Leading          bool
	MachinesVerified int
}

func (b *bench) statusOf(m *rig.Manager) (page statusPage) {
	try(json.Unmarshal([]byte(get(m.Get(b.ctx, "/statusz"))), &page))
	return page
}
