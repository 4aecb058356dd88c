// Package simulation runs the real manager and the real plugin for three clusters, on fake hosts and in-memory API
// servers, under a fake clock. Managers are paused, killed, cut off and kept down, while people restore, move, migrate,
// drain, retire and prune. `make simulate` runs many more seeds than `make test` does.
//
// A seed decides each event, and each call's delay and fault. It does not decide the order of goroutines within one
// instant or the programs' own jitter, so a failure prints its whole history.
package simulation

import (
	"flag"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

var (
	seeds     = flag.Uint64("seeds", 4, "How many seeds to run for each API.")
	firstSeed = flag.Uint64("first-seed", 1, "The first of them.")
)

const eventsPerSeed = 150

// noRegistry lets every manager of the process register the same metrics.
type noRegistry struct{ *prometheus.Registry }

func (noRegistry) Register(prometheus.Collector) error  { return nil }
func (noRegistry) MustRegister(...prometheus.Collector) {}

func TestMain(m *testing.M) {
	klog.SetLogger(logr.Discard())
	ctrl.SetLogger(logr.Discard())
	// One of the handlers sleeps by the real clock.
	utilruntime.ErrorHandlers = nil
	ctrlmetrics.Registry = noRegistry{prometheus.NewRegistry()}
	// client-go uses this for a server without TLS.
	http.DefaultTransport = network
	imageServer = rig.ServeImage(append([]byte("\xfa\xf4\xeb\xfd"), make([]byte, 1<<16-4)...))
	defer imageServer.Close()
	m.Run()
}

// simulate runs a story in a new world, and fails the test if an invariant is broken.
func simulate(t *testing.T, seed uint64, api api, story func(*world)) {
	history, broken := run(t, seed, api, story)
	if broken != nil {
		t.Fatalf("%s\n\nseed %d with %s: %v", strings.Join(history, "\n"), seed, api, broken)
	}
}

// run returns the history, and the first broken invariant.
func run(t *testing.T, seed uint64, api api, story func(*world)) (history []string, broken error) {
	dir := t.TempDir()
	defer allowLeakedGoroutines()
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, dir, seed, api)
		defer w.stop()
		story(w)
		history, broken = w.outcome()
		for _, m := range w.liveMachines() {
			history = append(history, fmt.Sprintf("%s ends with %s", m, m.conditions()))
		}
	})
	return history, broken
}

// allowLeakedGoroutines is deferred. For each informer that has not synced when its manager is killed,
// controller-runtime leaves a goroutine that only the end of a real process would remove.
func allowLeakedGoroutines() {
	cause := recover()
	if cause != nil && !strings.Contains(fmt.Sprint(cause), "main bubble goroutine has exited") {
		panic(cause)
	}
}

func forEachSeed(t *testing.T, story func(*world)) {
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		for _, api := range []api{machineAPI, clusterAPI} {
			t.Run(fmt.Sprint(api, "/", seed), func(t *testing.T) {
				t.Parallel()
				simulate(t, seed, api, story)
			})
		}
	}
}

func TestNoDiskIsLostAndNoVMRunsTwice(t *testing.T) {
	forEachSeed(t, func(w *world) {
		for range eventsPerSeed {
			c, _ := pick(w, w.liveClusters())
			w.happen(c, events)
			w.happen(c, volumeEvents)
		}
		w.deleteEverything()
	})
}
