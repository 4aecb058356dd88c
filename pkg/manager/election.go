package manager

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/klog/v2"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/liveness"
)

const podNamespaceFile = "/var/run/secrets/kubernetes.io/serviceaccount/namespace"

type election struct {
	enabled                   bool
	namespace, name, identity string
	lease, renew, retry       time.Duration
}

func (e *election) register(fs *flag.FlagSet) {
	fs.BoolVar(&e.enabled, "leader-elect", false, "Act only while holding the lease, so that several replicas can run.")
	fs.StringVar(&e.namespace, "leader-elect-resource-namespace", "", "Namespace of the lease. The default is the pod's, then --namespace.")
	fs.StringVar(&e.name, "leader-elect-resource-name", "cluster-api-provider-libvirt-leader", "Name of the lease.")
	fs.StringVar(&e.identity, "leader-elect-identity", "", "This replica's unique name in the lease. The default is the host name and a random suffix.")
	fs.DurationVar(&e.lease, "leader-elect-lease-duration", 15*time.Second, "How long standbys wait for a silent leader.")
	fs.DurationVar(&e.renew, "leader-elect-renew-deadline", 0, "How long the leader tries to renew before it exits. The default is two thirds of the lease.")
	fs.DurationVar(&e.retry, "leader-elect-retry-period", time.Second, "How often the lease is renewed or tried for.")
}

// complete fills in defaults, and refuses timings under which two replicas could lead.
func (e *election) complete() error {
	e.renew = cmp.Or(e.renew, e.lease*2/3)
	switch {
	case e.retry <= 0:
		return errors.New("--leader-elect-retry-period must be more than 0")
	// The lease stores whole seconds.
	case e.lease.Truncate(time.Second) <= e.renew:
		return fmt.Errorf("--leader-elect-lease-duration (%s) must be whole seconds more than --leader-elect-renew-deadline (%s)", e.lease, e.renew)
	case float64(e.renew) <= leaderelection.JitterFactor*float64(e.retry):
		return fmt.Errorf("--leader-elect-renew-deadline (%s) must be more than %.1f times --leader-elect-retry-period (%s)",
			e.renew, leaderelection.JitterFactor, e.retry)
	case len(validation.IsDNS1123Subdomain(e.name)) > 0:
		return errors.New("--leader-elect-resource-name must be a valid object name")
	}
	if e.identity == "" {
		hostname, _ := os.Hostname()
		e.identity = hostname + "_" + rand.Text()[:8]
	}
	return nil
}

// apply sets the election up, and returns nil if there is none.
func (e *election) apply(to *ctrlmanager.Options, config *rest.Config, watched string) (*lease, error) {
	if !e.enabled {
		return nil, nil
	}
	pod, _ := os.ReadFile(podNamespaceFile)
	namespace := cmp.Or(e.namespace, strings.TrimSpace(string(pod)), watched)
	if namespace == "" {
		return nil, errors.New("--leader-elect needs --leader-elect-resource-namespace or --namespace outside a pod")
	}
	lock, err := resourcelock.NewFromKubeconfig(resourcelock.LeasesResourceLock, namespace, e.name,
		resourcelock.ResourceLockConfig{Identity: e.identity}, config, e.renew)
	if err != nil {
		return nil, err
	}
	lock.(*resourcelock.LeaseLock).Labels = map[string]string{liveness.WatchedNamespaceLabel: watched}
	l := &lease{Interface: lock, fence: fence.New(e.renew, e.lease)}
	to.LeaderElection, to.LeaderElectionID, to.LeaderElectionResourceLockInterface = true, e.name, l
	to.LeaderElectionReleaseOnCancel = true
	to.LeaseDuration, to.RenewDeadline, to.RetryPeriod = &e.lease, &e.renew, &e.retry
	return l, nil
}

// lease logs each new leader and tells the fence of each renewal. controller-runtime has no hook for either.
type lease struct {
	resourcelock.Interface
	fence  *fence.Lease
	holder atomic.Pointer[string]
}

func (l *lease) saw(holder string, err error) error {
	if err != nil {
		return err
	}
	if holder != l.Identity() {
		l.fence.Lose()
	}
	if old := l.holder.Swap(&holder); holder != "" && (old == nil || *old != holder) {
		klog.InfoS("New leader", "leader", holder, "self", holder == l.Identity())
	}
	return nil
}

func (l *lease) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	current, raw, err := l.Interface.Get(ctx)
	if err != nil {
		return nil, nil, err
	}
	return current, raw, l.saw(current.HolderIdentity, nil)
}

func (l *lease) Create(ctx context.Context, next resourcelock.LeaderElectionRecord) error {
	return l.saw(next.HolderIdentity, l.fence.Renew(func() error { return l.Interface.Create(ctx, next) }))
}

func (l *lease) Update(ctx context.Context, next resourcelock.LeaderElectionRecord) error {
	return l.saw(next.HolderIdentity, l.fence.Renew(func() error { return l.Interface.Update(ctx, next) }))
}
