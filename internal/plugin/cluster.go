package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/managers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const apiTimeout = 30 * time.Second

func (a *app) restConfig() (*rest.Config, error) {
	// kubectl's own loader would fall back to an old default address.
	if raw, err := a.kube.ToRawKubeConfigLoader().RawConfig(); err == nil && len(raw.Clusters) == 0 &&
		*a.kube.APIServer == "" && os.Getenv("KUBERNETES_SERVICE_HOST") == "" {
		return nil, errors.New("no cluster is configured: give --kubeconfig")
	}
	config, err := a.kube.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	config.Timeout, config.QPS = cmp.Or(config.Timeout, apiTimeout), -1
	return config, nil
}

func (a *app) newClient() (client.WithWatch, error) {
	config, err := a.restConfig()
	if err != nil {
		return nil, err
	}
	scheme := runtime.NewScheme()
	if err := errors.Join(
		corev1.AddToScheme(scheme), coordinationv1.AddToScheme(scheme), policyv1.AddToScheme(scheme),
		machinev1.Install(scheme), v1beta1.AddToScheme(scheme),
		clusterv1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme),
	); err != nil {
		return nil, err
	}
	return client.NewWithWatch(config, client.Options{Scheme: scheme})
}

// namespace returns the selected namespace, or "" for all namespaces.
func (a *app) namespace() string {
	if a.allNamespaces {
		return ""
	}
	namespace, _, _ := a.kube.ToRawKubeConfigLoader().Namespace()
	return cmp.Or(*a.kube.Namespace, namespace, metav1.NamespaceDefault)
}

// Get and List make the app a client.Reader that connects when it is first used.
func (a *app) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	c, err := a.cluster()
	if err != nil {
		return err
	}
	return c.Get(ctx, key, obj, opts...)
}

func (a *app) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	c, err := a.cluster()
	if err != nil {
		return err
	}
	return c.List(ctx, list, opts...)
}

// RESTMapping finds the resource of a kind.
func (a *app) RESTMapping(kind schema.GroupKind) (*meta.RESTMapping, error) {
	c, err := a.cluster()
	if err != nil {
		return nil, err
	}
	return c.RESTMapper().RESTMapping(kind)
}

// machine finds a Machine of the Machine API, or else a LibvirtMachine. The name may start with a kind, as kubectl
// prints it.
func (a *app) machine(ctx context.Context, name string) (machine.View, error) {
	at := strings.LastIndex(name, "/") + 1
	kind := strings.ToLower(name[:at])
	key := client.ObjectKey{Namespace: a.namespace(), Name: name[at:]}
	if strings.HasPrefix(kind, "libvirtmachine") || strings.Contains(kind, clusterv1.GroupVersion.Group) {
		return a.libvirtMachine(ctx, key)
	}
	m := &machinev1.Machine{}
	err := a.Get(ctx, key, m)
	if err == nil && v1beta1.IsOurs(m) {
		return machineapi.ViewOf(m), nil
	}
	if err != nil && !kube.IsUnavailable(err) {
		return machine.View{}, err
	}
	other, otherErr := a.libvirtMachine(ctx, key)
	switch {
	case !kube.IsUnavailable(otherErr):
		return other, otherErr
	case err == nil:
		return machine.View{}, fmt.Errorf("%q is another provider's Machine", name)
	case apierrors.IsForbidden(err):
		return machine.View{}, err
	default:
		return machine.View{}, fmt.Errorf("namespace %q has no Machine %q: give another with -n", a.namespace(), name)
	}
}

func (a *app) machines(ctx context.Context) ([]machine.View, error) {
	return a.Machines(ctx, a.namespace())
}

// Machines lists those of both APIs. It is enough that one of the two is available.
func (a *app) Machines(ctx context.Context, namespace string) ([]machine.View, error) {
	list := &machinev1.MachineList{}
	err := a.List(ctx, list, client.InNamespace(namespace))
	if err != nil && !kube.IsUnavailable(err) {
		return nil, err
	}
	var ours []machine.View
	for i := range list.Items {
		if v1beta1.IsOurs(&list.Items[i]) {
			ours = append(ours, machineapi.ViewOf(&list.Items[i]))
		}
	}
	others, othersErr := a.libvirtMachines(ctx, namespace)
	if kube.IsUnavailable(othersErr) {
		return ours, err
	}
	return append(ours, others...), othersErr
}

// LibvirtHosts returns an empty list if the CRD is not installed.
func (a *app) LibvirtHosts(ctx context.Context, namespace string) ([]v1beta1.LibvirtHost, error) {
	list := &v1beta1.LibvirtHostList{}
	if err := a.List(ctx, list, client.InNamespace(namespace)); err != nil && !meta.IsNoMatchError(err) {
		return nil, err
	}
	return list.Items, nil
}

// warnOfAbsentManager is for the commands that wait for a manager's work.
func (a *app) warnOfAbsentManager(ctx context.Context, api liveness.API) {
	// Without these, the leases alone decide.
	machines, _ := a.machines(ctx)
	objects, _ := a.LibvirtHosts(ctx, a.namespace())
	verdict := managers.Read(ctx, a, a.namespace(), machines, objects).Of(a.namespace(), api)
	if verdict.State.IsAbsent() {
		fmt.Fprintln(a.ErrOut, "warning:", stripEscapes(verdict.String()))
	}
}

// addDrainHold names the pods that hold up a deleted Machine's drain, and reports whether any does. Cluster API names
// them itself.
func (a *app) addDrainHold(ctx context.Context, view *machine.View) bool {
	m, isMachineAPI := view.Object.(*machinev1.Machine)
	if !isMachineAPI {
		return view.Deleting && view.DeletionWait.Reason == clusterv1.MachineDeletingDrainingNodeReason
	}
	hold := machineset.DrainHold(ctx, a, m)
	view.DeletionWait.Message = replacement.DeletionWait(m, hold).Message
	return hold != ""
}

func ipsOf(addresses []corev1.NodeAddress) (ips []string) {
	for _, address := range addresses {
		if address.Type == corev1.NodeInternalIP {
			ips = append(ips, address.Address)
		}
	}
	return ips
}

// errOtherNamespace is wrapped by the error about an object that the selected namespace lacks.
var errOtherNamespace = errors.New("give another with -n")

// getNamed reads an object of the selected namespace. The name may start with a kind, as kubectl prints it.
func (a *app) getNamed(ctx context.Context, kind, name string, into client.Object) error {
	err := a.Get(ctx, client.ObjectKey{Namespace: a.namespace(), Name: name[strings.LastIndex(name, "/")+1:]}, into)
	if apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
		return fmt.Errorf("namespace %q has no %s %q: %w", a.namespace(), kind, name, errOtherNamespace)
	}
	return err
}

// patch stores what change does to an object. The patch holds the UID, which keeps it from a later object of the same
// name.
func (a *app) patch(ctx context.Context, obj client.Object, change func()) error {
	c, err := a.cluster()
	if err != nil {
		return err
	}
	base := obj.DeepCopyObject().(client.Object)
	base.SetUID("")
	change()
	return c.Patch(ctx, obj, client.MergeFrom(base))
}

// annotate sets an annotation to "true", or removes it.
func (a *app) annotate(ctx context.Context, obj client.Object, key string, on bool) error {
	c, err := a.cluster()
	if err != nil {
		return err
	}
	value := "null"
	if on {
		value = `"true"`
	}
	return c.Patch(ctx, obj, client.RawPatch(types.MergePatchType,
		fmt.Appendf(nil, `{"metadata":{"uid":%q,"annotations":{%q:%s}}}`, obj.GetUID(), key, value)))
}
