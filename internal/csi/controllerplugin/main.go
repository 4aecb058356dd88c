// Package controllerplugin is the program libvirt-csi-controller. It serves CSI's controller service for one cluster,
// through that cluster's LibvirtVolumes, and labels the Nodes that can have them.
package controllerplugin

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

type options struct {
	socket, namespace, cluster    string
	kubeconfig, clusterKubeconfig string
}

// Main runs the plugin until a signal ends it, and returns the exit code.
func Main() int {
	defer klog.Flush()
	var o options
	flags := flag.NewFlagSet("libvirt-csi-controller", flag.ExitOnError)
	flags.StringVar(&o.socket, "socket", "/run/csi/socket", "Where to listen for the sidecars.")
	flags.StringVar(&o.namespace, "namespace", "", "The namespace of the LibvirtVolumes and the Machines.")
	flags.StringVar(&o.cluster, "cluster", "", "The name of the Cluster API cluster to serve. The default is the Machine API's own.")
	flags.StringVar(&o.kubeconfig, "kubeconfig", "", "Path of a kubeconfig for the manager's cluster. The default is the pod's account.")
	flags.StringVar(&o.clusterKubeconfig, "cluster-kubeconfig", "", "Path of a kubeconfig for --cluster.")
	// It exits on an error.
	_ = flags.Parse(os.Args[1:])
	if o.namespace == "" || (o.cluster == "") != (o.clusterKubeconfig == "") {
		fmt.Fprintln(os.Stderr, "Give --namespace, and either both or neither of --cluster and --cluster-kubeconfig.")
		return 2
	}
	ctrl.SetLogger(klog.Background())
	klog.InfoS("Starting", "version", version.String())
	if err := run(ctrl.SetupSignalHandler(), o); err != nil {
		klog.ErrorS(err, "The controller plugin has stopped")
		return 1
	}
	return 0
}

func run(ctx context.Context, o options) error {
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), v1beta1.AddToScheme(scheme)); err != nil {
		return err
	}
	managers, err := connect(o.kubeconfig, scheme)
	if err != nil {
		return err
	}
	served, err := connect(cmp.Or(o.clusterKubeconfig, o.kubeconfig), scheme)
	if err != nil {
		return err
	}
	server := csi.NewServer()
	csipb.RegisterControllerServer(server, &Service{
		Volumes: managers.client, Served: served.client, Namespace: o.namespace, Cluster: o.cluster,
	})
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return csi.Serve(ctx, server, o.socket) })
	group.Go(func() error { return runLabeler(ctx, o, managers, served) })
	return group.Wait()
}

type connection struct {
	config *rest.Config
	client client.WithWatch
}

// connect sets no timeout, since that would cut the watches. Each call has its context's deadline.
func connect(kubeconfig string, scheme *runtime.Scheme) (connection, error) {
	rules := &clientcmd.ClientConfigLoadingRules{ExplicitPath: kubeconfig}
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, nil).ClientConfig()
	if err != nil {
		return connection{}, err
	}
	config.QPS, config.UserAgent = -1, "libvirt-csi-controller/"+version.String()
	c, err := client.NewWithWatch(config, client.Options{Scheme: scheme})
	return connection{config: config, client: c}, err
}
