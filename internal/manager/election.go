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

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	authenticationclient "k8s.io/client-go/kubernetes/typed/authentication/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/klog/v2"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
)

const podNamespaceFile = "/var/run/secrets/kubernetes.io/serviceaccount/namespace"

type election struct {
	enabled                   bool
	namespace, name, identity string
	lease, renew, retry       time.Duration
}

func (e *election) register(fs *flag.FlagSet) {
	fs.BoolVar(&e.enabled, "leader-elect", true, "Act only while holding the lease. Two managers that act at once make too many Machines.")
	fs.StringVar(&e.namespace, "leader-elect-resource-namespace", "",
		"Namespace of the lease. The default is the pod's, then --namespace, then the ServiceAccount's, then kube-system.")
	fs.StringVar(&e.name, "leader-elect-resource-name", "cluster-api-provider-libvirt-leader", "Name of the lease.")
	fs.StringVar(&e.identity, "leader-elect-identity", "",
		"This replica's unique name in the lease. The default is the host name and a random suffix.")
	fs.DurationVar(&e.lease, "leader-elect-lease-duration", 15*time.Second, "How long standbys wait for a silent leader.")
	fs.DurationVar(&e.renew, "leader-elect-renew-deadline", 0,
		"How long the leader tries to renew before it exits. The default is two thirds of the lease.")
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
		return fmt.Errorf("--leader-elect-lease-duration (%s) must be whole seconds more than --leader-elect-renew-deadline (%s)",
			e.lease, e.renew)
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
func (e *election) apply(
	ctx context.Context, to *ctrlmanager.Options, config *rest.Config, watched string,
) (*lease, error) {
	// The lease's namespace identifies the manager even without an election.
	var err error
	e.namespace, err = e.chooseNamespace(ctx, config, watched)
	if err != nil || !e.enabled {
		return nil, err
	}
	lock, err := resourcelock.NewFromKubeconfig(resourcelock.LeasesResourceLock, e.namespace, e.name,
		resourcelock.ResourceLockConfig{Identity: e.identity}, config, e.renew)
	if err != nil {
		return nil, err
	}
	l := &lease{LeaseLock: lock.(*resourcelock.LeaseLock), fence: fence.New(e.renew, e.lease)}
	l.rivals = rivals{leases: l.Client, name: e.name, own: scope{leaseNamespace: e.namespace, watched: watched}}
	to.LeaderElection, to.LeaderElectionID, to.LeaderElectionResourceLockInterface = true, e.name, l
	to.LeaderElectionReleaseOnCancel = true
	to.LeaseDuration, to.RenewDeadline, to.RetryPeriod = &e.lease, &e.renew, &e.retry
	return l, nil
}

// chooseNamespace returns the lease's namespace. It ignores the kubeconfig's, which differs from one person to the
// next.
func (e *election) chooseNamespace(ctx context.Context, config *rest.Config, watched string) (string, error) {
	given := cmp.Or(e.namespace, podNamespace(), watched)
	if given != "" {
		return given, nil
	}
	authentication, err := authenticationclient.NewForConfig(config)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, apiTimeout)
	defer cancel()
	self, err := authentication.SelfSubjectReviews().
		Create(ctx, &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
	if err != nil {
		return "", fmt.Errorf("ask the API server who the manager is (--leader-elect-resource-namespace avoids that): %w", err)
	}
	account, isAccount := strings.CutPrefix(self.Status.UserInfo.Username, "system:serviceaccount:")
	if !isAccount {
		return metav1.NamespaceSystem, nil
	}
	namespace, _, _ := strings.Cut(account, ":")
	return namespace, nil
}

// podNamespace returns "" outside a pod.
func podNamespace() string {
	text, _ := os.ReadFile(podNamespaceFile)
	return strings.TrimSpace(string(text))
}

// leaseToKeep returns the lease's name if deleting the watched namespace would remove the lease and leave the manager
// running. Otherwise it returns "".
func (e *election) leaseToKeep(watched string) string {
	if e.enabled && e.namespace == watched && podNamespace() != watched {
		return e.name
	}
	return ""
}

// lease logs each new leader, tells the fence of each renewal, and gives way to a rival. controller-runtime has no hook
// for any of these.
type lease struct {
	*resourcelock.LeaseLock
	fence  *fence.Lease
	rivals rivals
	holder atomic.Pointer[string]
}

// setServedAPIs must be called before the election starts.
func (l *lease) setServedAPIs(machineAPI, clusterAPI bool) {
	l.rivals.own.machineAPI, l.rivals.own.clusterAPI = machineAPI, clusterAPI
	l.Labels = l.rivals.own.labels()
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
	current, raw, err := l.LeaseLock.Get(ctx)
	if err != nil {
		return nil, nil, err
	}
	return current, raw, l.saw(current.HolderIdentity, nil)
}

func (l *lease) Create(ctx context.Context, next resourcelock.LeaderElectionRecord) error {
	return l.write(ctx, next, l.LeaseLock.Create)
}

func (l *lease) Update(ctx context.Context, next resourcelock.LeaderElectionRecord) error {
	return l.write(ctx, next, l.LeaseLock.Update)
}

// write takes, renews or releases the lease.
func (l *lease) write(
	ctx context.Context,
	next resourcelock.LeaderElectionRecord,
	store func(context.Context, resourcelock.LeaderElectionRecord) error,
) error {
	if next.HolderIdentity == l.Identity() {
		if err := l.giveWay(ctx); err != nil {
			return err
		}
	}
	return l.saw(next.HolderIdentity, l.fence.Renew(func() error { return store(ctx, next) }))
}

// giveWay returns an error if this manager must not lead. A leader that cannot look for rivals goes on.
func (l *lease) giveWay(ctx context.Context) error {
	leading := l.fence.Check() == nil
	err := l.rivals.check(ctx, leading)
	_, found := errors.AsType[rivalError](err)
	if found {
		l.fence.Lose()
	}
	if leading && !found {
		return nil
	}
	return err
}
