package manager

import (
	"context"
	"errors"
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/transport"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/cluster"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/drain"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/libvirthost"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/libvirtvolume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/nodedrain"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/teardown"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/operator"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// wiring is what the controllers of the two APIs share.
type wiring struct {
	*options
	mgr ctrlmanager.Manager
	// server asks the API server itself.
	server   client.Client
	recorder record.EventRecorder
	fleet    *fleet.Fleet
	engine   *engine.Engine
	// servesVolumes is whether LibvirtVolumes are installed and allowed.
	servesVolumes bool
	// fence wraps the transport to a workload cluster. It is nil where there is no election.
	fence transport.WrapperFunc
}

func (w *wiring) addControllers(ctx context.Context, builder hypervisor.Builder) error {
	installation, err := orphans.InstallationOf(ctx, w.server)
	if err != nil {
		return fmt.Errorf("reach the API server: %w", err)
	}
	metrics.NameHosts(metrics.HostNaming{Key: installation, ShowURIs: w.serving.metricsSecure})
	w.fleet, err = newFleet(ctx, w.mgr, w.server, w.namespace)
	if err != nil {
		return err
	}
	w.servesVolumes, err = w.mayServeVolumes(ctx)
	if err != nil {
		return err
	}
	//nolint:staticcheck // Its successor sets no source, and needs rights that the operator's RBAC lacks.
	w.recorder = w.mgr.GetEventRecorderFor(machineapi.EventSource)
	w.engine = engine.New(engine.Options{
		Fleet:               w.fleet,
		Builder:             builder,
		DomainType:          w.domainType,
		Installation:        installation,
		Namespace:           w.namespace,
		HolderTimeout:       w.holderTimeout,
		MigrationTimePerGiB: w.migrationTimeout,
		TaintStoppedGuests:  w.taintStoppedGuests, OtherAddresses: w.addressRecords().Read,
	})
	var listers []machine.Lister
	var errs []error
	machineAPI := w.mgr.GetScheme().IsGroupRegistered(machinev1.GroupName)
	w.fleet.Manager, w.fleet.Installation = w.identity(machineAPI), installation
	if machineAPI {
		listers = append(listers, machineapi.Lister(w.mgr.GetClient()))
		errs = append(errs, w.addMachineAPI(ctx))
	}
	if w.clusterAPI.enabled {
		listers = append(listers, clusterapi.Lister(w.mgr.GetClient(), w.clusterAPI.filter()))
		errs = append(errs, w.addClusterAPI(ctx))
	}
	errs = append(errs, nodedrain.Add(w.mgr, nodedrain.Options{
		Server: w.server, Engine: w.engine, WatchFilter: w.clusterAPI.filter(), Wrap: w.fence, OwnPod: ownPod(),
	}))
	if w.servesVolumes {
		errs = append(errs, libvirtvolume.Add(ctx, w.mgr, libvirtvolume.Options{
			Server: w.server, Recorder: w.recorder, Engine: w.engine, Fleet: w.fleet,
			Installation: installation, WatchFilter: w.clusterAPI.filter(),
		}))
	}
	if w.fleet.Hosts != nil {
		hostOptions := libvirthost.Options{
			Fleet: w.fleet, Pool: w.engine.Hosts(), Synced: w.engine.HasSynced, Recorder: w.recorder,
		}
		errs = append(errs, libvirthost.Add(w.mgr, hostOptions), drain.Add(w.mgr, drain.Options{
			Server:       w.server,
			Recorder:     w.recorder,
			Fleet:        w.fleet,
			Synced:       w.engine.HasSynced,
			Installation: installation,
			WatchFilter:  w.clusterAPI.filter(),
			KnownHosts:   w.engine.KnownHosts, Namespace: w.namespace,
		}))
	}
	return errors.Join(append(errs,
		w.mgr.Add(metrics.Machines{Count: machine.CountStates(listers...)}),
		// It returns once every job has ended, so that the leader lease is held until then.
		w.mgr.Add(ctrlmanager.RunnableFunc(func(ctx context.Context) error {
			w.engine.Run(ctx)
			return nil
		})),
		teardown.Add(w.mgr, w.server, teardown.Options{
			Namespace: w.namespace, Hosts: w.fleet.Hosts != nil, MachineAPI: machineAPI, ClusterAPI: w.clusterAPI.enabled,
			Volumes: w.servesVolumes, Manages: w.fleet.Manages,
			Lease: w.election.leaseToKeep(w.namespace),
		}),
		w.mgr.Add(&orphans.Collector{
			Inventory: orphans.Inventory{Installation: installation, Namespace: w.namespace},
			Cache:     w.mgr.GetClient(),
			Server:    w.server,
			Hosts:     w.engine.Hosts(),
			Policy:    w.orphanPolicy,
			Grace:     w.orphanGrace,
		}),
	)...)
}

func (w *wiring) addMachineAPI(ctx context.Context) error {
	gate, err := w.gates.build()
	if err != nil {
		return err
	}
	machines, err := w.mgr.GetCache().GetInformer(ctx, &machinev1.Machine{})
	if err != nil {
		return fmt.Errorf("watch Machines (are the Machine API's CRDs installed?): %w", err)
	}
	machineClient, queue := operator.NewClient(w.mgr.GetClient(), w.server), &kube.Queue{}
	tokens, tokensErr := w.addTokens()
	identities, err := w.addApprover(ctx)
	if err = errors.Join(tokensErr, err); err != nil {
		return err
	}
	sets := machineset.Options{Server: w.server, Recorder: w.recorder, Hosts: w.fleet.Hosts, Standalone: w.standalone}
	act, err := machineapi.New(machineapi.Params{
		Client:     machineClient,
		Cache:      w.mgr.GetCache(),
		Server:     w.server,
		Recorder:   w.recorder,
		Queue:      queue,
		Tokens:     tokens,
		Identities: identities,
		Engine:     w.engine,

		AwaitsStandby: machineset.AwaitsStandby(w.mgr.GetClient(), sets),
	}, machines)
	if err != nil {
		return err
	}
	if w.standalone {
		err = operator.AddStandaloneControllers(w.mgr, gate)
	}
	return errors.Join(err,
		machineset.AddCapacity(w.mgr, w.fleet, w.engine.Hosts()),
		machineset.AddRollout(ctx, w.mgr, sets),
		machineset.AddPrefetch(w.mgr, prefetch.Prefetcher{Engine: w.engine, Fleet: w.fleet}),
		machinenode.AddInitializer(w.mgr, w.recorder, w.standalone),
		operator.AddMachineController(w.mgr, machineClient, queue, act, w.workers, gate),
	)
}

func (w *wiring) mayServeVolumes(ctx context.Context) (bool, error) {
	if w.fleet.Hosts == nil {
		return false, nil
	}
	err := w.server.List(ctx, &v1beta1.LibvirtVolumeList{}, client.InNamespace(w.namespace), client.Limit(1))
	if kube.IsUnavailable(err) {
		klog.InfoS("LibvirtVolumes are not installed or not allowed, so there are no persistent volumes")
		return false, nil
	}
	return err == nil, err
}

// newFleet does without LibvirtHosts where they are not installed or, as under the operator's RBAC, not allowed.
func newFleet(
	ctx context.Context, mgr ctrlmanager.Manager, server client.Reader, namespace string,
) (*fleet.Fleet, error) {
	f := fleet.New()
	err := server.List(ctx, &v1beta1.LibvirtHostList{}, client.InNamespace(namespace), client.Limit(1))
	if kube.IsUnavailable(err) {
		klog.InfoS("LibvirtHosts are not installed or not allowed, so Machines need a uri")
		return f, nil
	}
	if err != nil {
		return nil, err
	}
	f.Hosts, f.Namespace = mgr.GetClient(), namespace
	_, err = mgr.GetCache().GetInformer(ctx, &v1beta1.LibvirtHost{})
	if err != nil || namespace == "" {
		return f, err
	}
	f.Everywhere, err = watchHostsEverywhere(ctx, mgr, server)
	return f, err
}

// watchHostsEverywhere returns a cache of every namespace's LibvirtHosts, or nil if that is not allowed.
func watchHostsEverywhere(ctx context.Context, mgr ctrlmanager.Manager, server client.Reader) (client.Reader, error) {
	err := server.List(ctx, &v1beta1.LibvirtHostList{}, client.Limit(1))
	if kube.IsUnavailable(err) {
		klog.InfoS("The manager may not list other namespaces' LibvirtHosts, so it cannot heed their cordons")
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	// The manager starts a Cluster, and waits for its cache, before it starts any controller.
	everywhere, err := cluster.New(mgr.GetConfig(), func(o *cluster.Options) {
		o.Scheme, o.HTTPClient, o.MapperProvider = mgr.GetScheme(), mgr.GetHTTPClient(), newMapper
		o.NewCache = newStoppableCache(ctx)
	})
	if err != nil {
		return nil, err
	}
	if _, err := everywhere.GetCache().GetInformer(ctx, &v1beta1.LibvirtHost{}); err != nil {
		return nil, err
	}
	return everywhere.GetCache(), mgr.Add(everywhere)
}
