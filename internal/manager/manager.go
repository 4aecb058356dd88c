// Package manager is the program machine-controller-manager: its options, its
// wiring, its probes and its shutdown.
package manager

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/manager/webhook"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const apiTimeout = 30 * time.Second

// Main runs the manager until a signal ends it, and returns the exit code.
func Main(builder hypervisor.Builder) int {
	defer flushLogs()
	o, err := parseOptions(os.Args[1:], os.Getenv, os.Stdout)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		fmt.Fprintf(os.Stderr, "%v\nSee --help.\n", err)
		return 2
	case o.version:
		fmt.Println(version.String())
		return 0
	}
	dropRoutineWarnings()
	ctrl.SetLogger(klog.Background())
	klog.InfoS("Starting", "version", version.String())
	if err := run(ctrl.SetupSignalHandler(), o, builder); err != nil {
		klog.ErrorS(err, "The manager has stopped")
		return 1
	}
	return 0
}

// Run runs the manager with a command line until ctx ends. Unlike Main, it leaves the process's signals and logging
// alone, so that one process can run several managers.
func Run(ctx context.Context, args []string, builder hypervisor.Builder) error {
	o, err := parseOptions(args, os.Getenv, os.Stdout)
	if err != nil {
		return err
	}
	return run(ctx, o, builder)
}

func run(ctx context.Context, o *options, builder hypervisor.Builder) error {
	p := &probes{}
	mgr, server, err := newManager(ctx, o, p)
	if err != nil {
		return err
	}
	w := &wiring{options: o, mgr: mgr, server: server}
	if p.lease != nil {
		builder, w.fence = p.lease.fence.Guard(builder), p.lease.fence.Transport
	}
	if err := addServedAPIs(ctx, server, o); err != nil {
		return err
	}
	if p.lease != nil {
		p.lease.setServedAPIs(server.Scheme().IsGroupRegistered(machinev1.GroupName), o.clusterAPI.enabled)
	}
	if err := w.addControllers(ctx, builder); err != nil {
		return err
	}
	if o.serving.webhookCertDir != "" {
		mgr.GetWebhookServer().Register(webhook.Path, &admission.Webhook{Handler: webhook.Validator{Secrets: server}})
	}
	p.elected, p.engine = mgr.Elected(), w.engine
	if err := p.addTo(mgr, o.healthAddr); err != nil {
		return err
	}
	return mgr.Start(ctx)
}

func loadConfig(path string) (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = path
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, nil).ClientConfig()
	if err != nil {
		return nil, fmt.Errorf("find the cluster (give --kubeconfig, or run in a pod): %w", err)
	}
	// The API server's own fairness limits us better than a fixed rate.
	config.QPS = -1
	config.UserAgent = "machine-api-provider-libvirt/" + version.String()
	return config, nil
}

// newManager also returns a client that asks the API server itself.
func newManager(ctx context.Context, o *options, p *probes) (ctrlmanager.Manager, client.Client, error) {
	config, err := loadConfig(o.kubeconfig)
	if err != nil {
		return nil, nil, err
	}
	scheme := runtime.NewScheme()
	if err := errors.Join(
		corev1.AddToScheme(scheme), policyv1.AddToScheme(scheme), authenticationv1.AddToScheme(scheme),
		authorizationv1.AddToScheme(scheme), certificatesv1.AddToScheme(scheme),
		appsv1.AddToScheme(scheme), coordinationv1.AddToScheme(scheme),
		discoveryv1.AddToScheme(scheme), networkingv1.AddToScheme(scheme), v1beta1.AddToScheme(scheme),
	); err != nil {
		return nil, nil, err
	}
	settings := ctrlmanager.Options{
		Scheme: scheme, MapperProvider: newMapper, Cache: cache.Options{DefaultTransform: trimForCache},
		NewCache: newStoppableCache(ctx),
	}
	// machine-api-operator's controllers are written for first in, first out. With the default queue, whatever
	// was listed at startup keeps a low priority through every retry, even a drain or a remediation.
	settings.Controller.UsePriorityQueue = new(false)
	// controller-runtime wants a controller's name to be unique in the process, which rules out a second Run.
	settings.Controller.SkipNameValidation = new(true)
	p.lease, err = o.election.apply(ctx, &settings, config, o.namespace)
	if err != nil {
		return nil, nil, err
	}
	// Watches use another client, so this deadline does not cut them.
	timed := rest.CopyConfig(config)
	timed.Timeout = apiTimeout
	if p.lease != nil {
		timed.Wrap(p.lease.fence.Transport)
	}
	httpClient, err := rest.HTTPClientFor(timed)
	if err != nil {
		return nil, nil, err
	}
	mapper, err := newMapper(timed, httpClient)
	if err != nil {
		return nil, nil, err
	}
	server, err := client.New(timed, client.Options{Scheme: scheme, HTTPClient: httpClient, Mapper: mapper})
	if err != nil {
		return nil, nil, err
	}
	settings.Client = client.Options{
		HTTPClient: httpClient,
		Cache:      &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}, &corev1.ConfigMap{}}},
	}
	if o.namespace != "" {
		settings.Cache.DefaultNamespaces = map[string]cache.Config{o.namespace: {}}
	}
	o.serving.apply(&settings, server, http.HandlerFunc(p.fullStatus))
	mgr, err := ctrlmanager.New(config, settings)
	return mgr, server, err
}
