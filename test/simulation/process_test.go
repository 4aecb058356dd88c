package simulation

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var (
	errKilled   = errors.New("the process was killed")
	errCutOff   = errors.New("no route to the API server")
	errInjected = errors.New("injected fault")
)

const (
	maxLatency = 40 * time.Millisecond
	// callsPerFault is how rare a failed call is, and how rare one that takes effect and loses its reply.
	callsPerFault = 200
	// renewDeadline is how long a leader that wakes from a pause may go on before it learns that it has lost its lease.
	renewDeadline = 10 * time.Second
)

// process is one run of the manager or the plugin. Each of its calls to a host or the API server goes through call.
type process struct {
	world     *world
	cluster   *cluster
	name      string
	isManager bool
	// kubeconfig is a file that leads to RoundTrip.
	kubeconfig string

	ctx context.Context
	// terminate is SIGTERM.
	terminate             context.CancelFunc
	killed, cutOff, ended atomic.Bool
	// campaigning is whether it has asked for the lease yet.
	campaigning atomic.Bool

	mu sync.Mutex
	// resumed is nil unless the process is paused.
	resumed chan struct{}
	calls   map[string]uint64
}

func (c *cluster) newProcess(program string) *process {
	c.processes++
	p := &process{
		world: c.world, cluster: c, name: fmt.Sprint(c.name, "-", program, c.processes), calls: map[string]uint64{},
	}
	p.ctx, p.terminate = context.WithCancel(context.Background())
	p.kubeconfig = filepath.Join(c.world.dir, p.name)
	check.NoError(c.world.t, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{c.name: {Server: network.add(p)}},
		Contexts: map[string]*clientcmdapi.Context{c.name: {Cluster: c.name, Namespace: namespace}}, CurrentContext: c.name,
	}, p.kubeconfig))
	return p
}

func (p *process) kill() {
	p.killed.Store(true)
	p.terminate()
	p.resume()
}

// pause holds back every reply and event. Goroutines run on until they wait for one, as they may just before SIGSTOP.
func (p *process) pause() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.resumed == nil {
		p.resumed = make(chan struct{})
	}
}

func (p *process) resume() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.resumed != nil {
		close(p.resumed)
		p.resumed = nil
	}
}

func (p *process) isPaused() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.resumed != nil
}

// waitWhilePaused reports whether it has waited.
func (p *process) waitWhilePaused() bool {
	p.mu.Lock()
	resumed := p.resumed
	p.mu.Unlock()
	if resumed != nil {
		<-resumed
	}
	return resumed != nil
}

// randomFor returns numbers that depend only on the seed, the process, the call, and how often it has been made.
func (p *process) randomFor(call string) *rand.Rand {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.calls[call]++
	sum := fnv.New64a()
	fmt.Fprint(sum, p.name, call, p.calls[call])
	return rand.New(rand.NewPCG(p.world.seed, sum.Sum64()))
}

// call delays a call and its reply, and now and then makes it fail. It reports whether a pause has held the reply back.
func (p *process) call(name string, run func() error) (paused bool, err error) {
	random := p.randomFor(name)
	latency := time.Duration(1 + random.Int64N(int64(maxLatency/2)))
	roll := random.IntN(callsPerFault)
	var mayFail bool
	p.world.locked(func() { mayFail = p.world.callsFail })

	time.Sleep(latency)
	switch {
	case p.killed.Load():
		return false, errKilled
	case mayFail && roll == 0:
		err = errInjected
	default:
		err = run()
	}
	if mayFail && roll == 1 {
		err = errInjected
	}
	if errors.Is(err, errInjected) {
		p.world.note("%s: %s fails, after taking effect: %t", p.name, name, roll == 1)
	}
	paused = p.waitWhilePaused()
	time.Sleep(latency)
	return paused, err
}
