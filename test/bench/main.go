// Command bench prints the table of docs/reference/performance.md. It needs a quiet machine.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func main() {
	b := &bench{latency: map[string]time.Duration{}}
	flag.IntVar(&b.runs, "runs", 3, "How many runs each median is of.")
	flag.IntVar(&b.longRuns, "long-runs", 1, "The same for the parts kubelet, standby, fleet and huge, in which one run takes minutes.")
	only := flag.String("only",
		"one,twenty,rollout,distant,noticing,import,volumes,migration,kubelet,wake,standby,takeover,idle,cost",
		"The parts to run. There are also fleet and huge, with 2,000 and 10,000 Machines.")
	flag.BoolVar(&b.libvirt11, "libvirt-11", false, "Also run the parts up to noticing on libvirt 11.")
	flag.StringVar(&b.profiles, "profiles", "", "Write the manager's profiles into this directory.")
	flag.Parse()
	os.Exit(rig.Main(func(ctx context.Context, dir string) error {
		b.dir = dir
		b.ctx, b.abort = context.WithCancelCause(ctx)
		err := caught(func() { b.run(*only) })
		return cmp.Or(context.Cause(b.ctx), err)
	}))
}

type bench struct {
	ctx           context.Context
	abort         context.CancelCauseFunc
	dir, profiles string
	runs, names   int
	longRuns      int
	libvirt11     bool
	cluster       *rig.Cluster
	// host is a real one, which others are started like.
	host        *rig.Host
	hostOptions rig.HostOptions
	floor       *floor
	// latency is each call's mean on the real host, for the simulated ones.
	latency map[string]time.Duration
	// small holds the runs of the fleet that the larger ones are compared with.
	small []fleetRun
}

// failure carries an error out of a measurement, which has no use for going on.
type failure struct{ error }

func try(err error) {
	if err != nil {
		panic(failure{fmt.Errorf("%w\n%s", err, debug.Stack())})
	}
}

func get[T any](value T, err error) T {
	try(err)
	return value
}

// caught returns a failure as an error, so that the servers are stopped.
func caught(run func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r
		default:
			panic(r)
		}
	}()
	run()
	return nil
}

// background ends the benchmark if something that runs beside it fails.
func (b *bench) background(run func() error) {
	go func() {
		if err := run(); err != nil {
			b.abort(err)
		}
	}()
}

// part is some rows of the table.
type part struct {
	name string
	run  func()
}

func (b *bench) run(only string) {
	dropFromPageCache(rig.Path("bin", "machine-controller-manager"))
	b.resetCluster()
	defer func() { b.cluster.Stop() }()
	try(b.cluster.InstallClusterAPIKinds(b.ctx))
	startEventLoop()
	onBoth := []part{{"one", b.one}, {"twenty", b.twenty}, {"rollout", b.rollout}, {"distant", b.distant}, {"noticing", b.noticing}}
	onFirst := []part{
		{"import", b.imports}, {"volumes", b.volumes}, {"migration", b.migration}, {"kubelet", b.kubelet},
		{"wake", b.wake}, {"standby", b.standby}, {"takeover", b.takeover}, {"idle", b.idle},
	}
	simulated := []part{{"cost", b.smallFleet}, {"fleet", b.fleet}, {"huge", b.hugeFleet}}
	chosen := sets.New(strings.Split(only, ",")...)
	// The simulated hosts' latencies come from that part.
	if slices.ContainsFunc(simulated, func(p part) bool { return chosen.Has(p.name) }) {
		chosen.Insert("one")
	}
	runAll := func(title string, parts []part) {
		fmt.Printf("\n%s\n\n| Measure | Result | Target | Met |\n|---|---|---|---|\n", title)
		for _, p := range parts {
			if chosen.Has(p.name) {
				fmt.Fprintln(os.Stderr, "The part", p.name, "took", timed(p.run).Round(time.Second))
			}
		}
	}
	onHost := func(options rig.HostOptions, parts []part) {
		b.hostOptions = options
		b.host = b.startHost()
		defer b.host.Stop()
		b.floor = newFloor(b.host)
		defer b.floor.close()
		runAll(fmt.Sprintf("libvirt %d.%d", b.floor.facts.LibvirtVersion/1e6, b.floor.facts.LibvirtVersion/1e3%1e3), parts)
	}
	onHost(rig.HostOptions{}, slices.Concat(onBoth, onFirst))
	if b.libvirt11 {
		onHost(rig.HostOptions{Setup: rig.Debian13()}, onBoth)
	}
	runAll("Simulated hosts", simulated)
}

// dropFromPageCache has a program loaded as an installed one is. The cache may hold one that the linker has just
// written in huge pages, each of which then counts whole as the process's memory.
func dropFromPageCache(program string) {
	file := get(os.Open(program))
	defer file.Close()
	try(file.Sync())
	try(unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED))
}

// resetCluster starts an empty API server in place of the last one.
func (b *bench) resetCluster() {
	dir := filepath.Join(b.dir, b.unique("cluster"))
	try(os.Mkdir(dir, 0o755))
	previous := b.cluster
	b.cluster = get(rig.StartCluster(b.ctx, dir))
	if previous != nil {
		previous.Stop()
	}
}

// unique returns a name that has not been used.
func (b *bench) unique(prefix string) string {
	b.names++
	return fmt.Sprint(prefix, "-", b.names)
}

// startHost starts a real host with the bridge br0.
func (b *bench) startHost() *rig.Host {
	host := get(rig.StartHost(b.ctx, filepath.Join(b.dir, b.unique("host")), b.hostOptions))
	get(host.Shell(b.ctx, "ip link add name br0 up type bridge"))
	return host
}

// inTurns runs each of some measurements once in each run. Each stays next to what it is compared with, and a drift of
// the machine favours none.
func inTurns(runs int, turns ...func()) {
	for range runs {
		for _, turn := range turns {
			turn()
		}
		slices.Reverse(turns)
	}
}

func timed(run func()) time.Duration {
	began := time.Now()
	run()
	return time.Since(began)
}

// each runs something n times, so many at once.
func each(n, atOnce int, run func(i int)) {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i := range n {
		group.Go(func() error { return caught(func() { run(i) }) })
	}
	try(group.Wait())
}

// await polls finely, and gives a large fleet its time.
func (b *bench) await(done func() bool) {
	try(wait.PollUntilContextTimeout(b.ctx, 2*time.Millisecond, 20*time.Minute, true,
		func(context.Context) (bool, error) { return done(), nil }))
}
