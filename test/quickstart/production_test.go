package quickstart

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// longestOutage is how long the API may be silent. The endpoint passes to another Node when its lease of 15 s has run
// out, and the rest allows for a busy computer.
const longestOutage = time.Minute

const hostsOfControlPlane = "kubectl get libvirtmachines --selector=cluster.x-k8s.io/control-plane " +
	"-o jsonpath='{.items[*].status.host.name}' | xargs -n 1 | sort"

func TestProductionCluster(t *testing.T) {
	l := newLab(t, 4, "--control-plane-machine-count 1", "--control-plane-machine-count 3")
	check.Equal(t, l.run(hostsOfControlPlane), strings.Join(hostNames, "\n"))
	shop := l.exposeShop()

	l.whileTheAPIAnswers("the upgrade", l.upgrade)
	check.Equal(t, l.run(hostsOfControlPlane), strings.Join(hostNames, "\n"))
	l.awaitShop(shop)

	holder := l.run(inLab + " -n kube-system get lease endpoint -o jsonpath='{.spec.holderIdentity}'")
	lost := l.run("kubectl get libvirtmachine " + holder + " -o jsonpath='{.status.host.name}'")
	l.whileTheAPIAnswers("the loss of the host that has the endpoint", func() {
		l.servers[lost].Host.Stop()
		l.await(inLab+" get node "+holder+" --no-headers | awk '{print $2}'", "NotReady")
		l.run(inLab + " create configmap written-without-a-host")
		l.run("kubectl libvirt host retire " + lost)
		l.await("kubectl get machine "+holder+" --ignore-not-found -o name", "")
		l.awaitNodes(l.newer)
	})
	check.Lacks(t, l.run(hostsOfControlPlane)+"\n", lost+"\n")
	l.awaitShop(shop)

	l.run("kubectl delete cluster lab\nkubectl delete libvirthost " + lost + "\nkubectl libvirt images --prune")
	l.checkServersAreClean(lost)
}

// exposeShop follows the page on load balancers, and returns the Service's address.
func (l *lab) exposeShop() string {
	l.t.Helper()
	l.runShop(inLab, 1)
	p := l.open("how-to/load-balancers.md")
	block := p.next("kubectl patch libvirtcluster")
	p.next("metallb-native.yaml")
	p.next("expose deployment shop")
	p.checkFinished()

	var address netip.Addr
	l.eventually(func() error {
		out, err := l.shell(l.t.Context(), inLab+" get service shop -o jsonpath='{.status.loadBalancer.ingress[0].ip}'")
		if err == nil {
			address, err = netip.ParseAddr(out)
		}
		return err
	})
	first, last, _ := strings.Cut(block, "-")
	inBlock := netip.MustParseAddr(first).Compare(address) <= 0 && address.Compare(netip.MustParseAddr(last)) <= 0
	check.True(l.t, inBlock, "the Service's address %s is not in %s", address, block)
	l.awaitShop(address.String())
	return address.String()
}

// awaitShop waits until a request from the LAN reaches one of the application's pods.
func (l *lab) awaitShop(address string) {
	l.t.Helper()
	lan := &http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	l.eventually(func() error {
		pod, err := rig.Request(l.t.Context(), lan, http.MethodGet, "http://"+address, "")
		if err == nil && !strings.HasPrefix(pod, "shop-") {
			err = fmt.Errorf("%s answers %q", address, pod)
		}
		return err
	})
	l.logf("A request to %s has reached a pod", address)
}

// whileTheAPIAnswers reads from the workload cluster's etcd, through its endpoint, for as long as something takes.
func (l *lab) whileTheAPIAnswers(what string, do func()) {
	l.t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", filepath.Join(l.clone, "lab.kubeconfig"))
	check.NoError(l.t, err)
	// Each request has a connection of its own, as each run of kubectl has.
	config.Timeout, config.NextProtos = 2*time.Second, []string{"http/1.1"}
	cluster, err := kubernetes.NewForConfig(config)
	check.NoError(l.t, err)

	ctx, stop := context.WithCancel(l.t.Context())
	defer stop()
	longest := make(chan time.Duration, 1)
	go func() {
		var outage time.Duration
		answered := time.Now()
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			request := cluster.CoreV1().RESTClient().Get().Resource("namespaces").Name(metav1.NamespaceDefault)
			err := request.SetHeader("Connection", "close").Do(ctx).Error()
			outage = max(outage, time.Since(answered))
			if err == nil {
				answered = time.Now()
			}
		}, 500*time.Millisecond)
		longest <- outage
	}()
	do()
	stop()
	outage := <-longest
	l.logf("During %s, the longest time between two answers of the API was %.1f s", what, outage.Seconds())
	check.True(l.t, outage < longestOutage, "the API was silent for %s", outage)
}
