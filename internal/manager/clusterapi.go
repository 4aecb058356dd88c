package manager

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/klog/v2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/csidriver"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/libvirtcluster"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/machinetemplate"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/workload"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// clusterAPI holds the options of the Cluster API infrastructure provider.
type clusterAPI struct {
	enabled     bool
	watchFilter string
	csiImage    string
}

func (c *clusterAPI) register(fs *flag.FlagSet) {
	fs.BoolVar(&c.enabled, "cluster-api", false,
		"Serve Cluster API. The Machine API is then only served if it is installed and the manager may read it.")
	fs.StringVar(&c.watchFilter, "watch-filter", "",
		"Reconcile only the Cluster API objects whose label "+clusterv1.WatchLabel+" has this value.")
	fs.StringVar(&c.csiImage, "csi-image", "", "The image of the CSI plugins for workload clusters. The default is that of the manager's pod.")
}

func (c *clusterAPI) validate() error {
	switch {
	case c.watchFilter != "" && !c.enabled:
		return errors.New("--watch-filter needs --cluster-api")
	case len(validation.IsValidLabelValue(c.watchFilter)) > 0:
		return errors.New("--watch-filter must be the value of a label")
	default:
		return nil
	}
}

func (c *clusterAPI) filter() clusterapi.WatchFilter { return clusterapi.WatchFilter(c.watchFilter) }

// addServedAPIs adds to the server's scheme the kinds of the APIs that the manager serves, and no others.
func addServedAPIs(ctx context.Context, server client.Client, o *options) error {
	scheme := server.Scheme()
	if !o.clusterAPI.enabled {
		return machinev1.Install(scheme)
	}
	kinds := runtime.NewSchemeBuilder(clusterv1.AddToScheme, v1alpha1.AddToScheme, storagev1.AddToScheme)
	if err := kinds.AddToScheme(scheme); err != nil {
		return err
	}
	probe := func(kind schema.GroupVersionKind) error {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		return server.List(ctx, list, client.InNamespace(o.namespace), client.Limit(1))
	}
	// Otherwise the manager would wait for its cache and then stop, with no hint why.
	for _, kind := range []schema.GroupVersionKind{
		clusterv1.GroupVersion.WithKind("Cluster"), v1alpha1.GroupVersion.WithKind(v1alpha1.MachineKind),
		v1beta1.GroupVersion.WithKind("LibvirtHost"),
	} {
		if err := probe(kind); err != nil {
			return fmt.Errorf("--cluster-api needs Cluster API 1.11 or later, and this provider's CRDs and roles for it: %w", err)
		}
	}
	err := probeMachineAPI(ctx, server, o.namespace)
	if kube.IsUnavailable(err) && !o.standalone && !o.joining.tokens && !o.joining.approve {
		klog.InfoS("The Machine API is not installed or not allowed, so only Cluster API is served")
		return nil
	}
	if err != nil {
		return fmt.Errorf("read the Machine API's Machines: %w", err)
	}
	return machinev1.Install(scheme)
}

// probeMachineAPI reads one Machine, since every manager may list them, to find the addresses that they have.
func probeMachineAPI(ctx context.Context, server client.Reader, namespace string) error {
	machine := &unstructured.Unstructured{}
	machine.SetGroupVersionKind(machinev1.GroupVersion.WithKind("Machine"))
	return client.IgnoreNotFound(server.Get(ctx, client.ObjectKey{Namespace: cmp.Or(namespace, "default"), Name: "probe"}, machine))
}

func (w *wiring) addClusterAPI(ctx context.Context) error {
	shared := clusterapi.Options{
		Server: w.server, Recorder: w.recorder, Engine: w.engine, Fleet: w.fleet,
		Identities: &node.Identities{}, WatchFilter: w.clusterAPI.filter(), Workers: w.workers,
	}
	endpointsSynced, err := libvirtcluster.Add(ctx, w.mgr, shared)
	if err != nil {
		return err
	}
	if w.servesVolumes {
		err = csidriver.Add(w.mgr, csidriver.Options{Options: shared, Image: w.csiImage, Wrap: w.fence})
	}
	return errors.Join(err,
		clusterapi.AddMachineController(ctx, w.mgr, shared, endpointsSynced),
		machinetemplate.Add(w.mgr, shared.WatchFilter),
		machinetemplate.AddPrefetch(w.mgr, shared.WatchFilter, prefetch.Prefetcher{Engine: w.engine, Fleet: w.fleet}),
		workload.Add(w.mgr, shared, w.fence),
	)
}

// ownPod names the manager's pod. Outside a cluster, there is no such pod.
func ownPod() client.ObjectKey {
	name, _ := os.Hostname()
	return client.ObjectKey{Namespace: podNamespace(), Name: name}
}

func (w *wiring) csiImage(ctx context.Context) (string, error) {
	if w.clusterAPI.csiImage != "" {
		return w.clusterAPI.csiImage, nil
	}
	pod := &corev1.Pod{}
	if err := w.server.Get(ctx, ownPod(), pod); err != nil {
		return "", err
	}
	// A service mesh may have put a container of its own first.
	i := slices.IndexFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == "manager" })
	return pod.Spec.Containers[max(i, 0)].Image, nil
}
