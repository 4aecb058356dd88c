// Command bench prints the table of docs/performance.md. It needs a quiet machine.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func main() {
	b := &bench{latency: map[string]time.Duration{}}
	flag.IntVar(&b.runs, "runs", 5, "How many runs each median is of.")
	only := flag.String("only", "", "Run only these parts, of twenty,distant,noticing,takeover,import,idle,fleet.")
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
	runs          int
	cluster       *rig.Cluster
	host          *rig.Host
	floor         *floor
	// latency is each call's mean on the real host, for the simulated ones.
	latency map[string]time.Duration
}

// failure carries an error out of a measurement, which has no use for going on.
type failure struct{ error }

func try(err error) {
	if err != nil {
		panic(failure{err})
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

func (b *bench) run(only string) {
	b.cluster = get(rig.StartCluster(b.ctx, b.dir))
	defer b.cluster.Stop()
	b.host = get(rig.StartHost(b.ctx, filepath.Join(b.dir, "host"), rig.HostOptions{}))
	defer b.host.Stop()
	b.floor = newFloor(b.host)

	fmt.Println("| Measure | Result | Target | Met |\n|---|---|---|---|")
	for _, part := range []struct {
		name string
		run  func()
	}{
		{"one", b.one}, {"twenty", b.twenty}, {"distant", b.distant}, {"noticing", b.noticing},
		{"takeover", b.takeover}, {"import", b.imported}, {"idle", b.idle}, {"fleet", b.fleet},
	} {
		// The fleet's latencies come from the first.
		if only == "" || slices.Contains(strings.Split(only, ","), part.name) || part.name == "one" {
			part.run()
		}
	}
}

func row(measure, target string, met bool, format string, args ...any) {
	fmt.Printf("| %s | %s | %s | %s |\n", measure, fmt.Sprintf(format, args...), target, map[bool]string{true: "yes", false: "**no**"}[met])
}

func ratioRow(measure string, ours, base []time.Duration, baseName string, limit float64) {
	ratio := float64(median(ours)) / float64(median(base))
	row(measure, fmt.Sprintf("%.2f x", limit), ratio <= limit, "%.2f x %s: %s against %s", ratio, baseName, spread(ours), spread(base))
}

// spread shows how far a median can be trusted.
func spread(samples []time.Duration) string {
	return fmt.Sprintf("%.2f s (%.2f to %.2f)", median(samples).Seconds(), slices.Min(samples).Seconds(), slices.Max(samples).Seconds())
}

func timeRow(measure string, took, limit time.Duration) {
	row(measure, fmt.Sprintf("%g s", limit.Seconds()), took < limit, "%.2f s", took.Seconds())
}

func slowestRow(measure string, samples []time.Duration, limit time.Duration) {
	slowest := slices.Max(samples)
	row(measure, fmt.Sprintf("%g s", limit.Seconds()), slowest < limit, "%.2f s, and %.2f s at the slowest", median(samples).Seconds(), slowest.Seconds())
}

func median(samples []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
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
	try(wait.PollUntilContextTimeout(b.ctx, 2*time.Millisecond, 20*time.Minute, true, func(context.Context) (bool, error) { return done(), nil }))
}
