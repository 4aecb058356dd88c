package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/manager"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/memapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const namespace = "lab"

var (
	machineKind        = machinev1.GroupVersion.WithKind("Machine")
	libvirtMachineKind = v1alpha1.GroupVersion.WithKind(v1alpha1.MachineKind)
	ownerKind          = clusterv1.GroupVersion.WithKind("Machine")
	nodeKind           = corev1.SchemeGroupVersion.WithKind("Node")
	eventKind          = corev1.SchemeGroupVersion.WithKind("Event")
)

func resources() (all []memapi.Resource) {
	add := func(version schema.GroupVersion, clusterScoped bool, kinds ...string) {
		for _, kind := range kinds {
			plural, _ := meta.UnsafeGuessKindToResource(version.WithKind(kind))
			all = append(all, memapi.Resource{
				GroupVersionKind: version.WithKind(kind), Plural: plural.Resource, ClusterScoped: clusterScoped,
			})
		}
	}
	add(corev1.SchemeGroupVersion, true, "Namespace", "Node", "PersistentVolume")
	add(corev1.SchemeGroupVersion, false, "Secret", "ConfigMap", "Event", "Pod")
	add(coordinationv1.SchemeGroupVersion, false, "Lease")
	add(rbacv1.SchemeGroupVersion, false, "RoleBinding")
	add(machinev1.GroupVersion, false, "Machine", "MachineSet", "MachineHealthCheck")
	add(v1beta1.GroupVersion, false, "LibvirtHost", volumeKind.Kind)
	add(clusterv1.GroupVersion, false, "Cluster", "Machine", "MachineSet", "MachineDeployment")
	add(v1alpha1.GroupVersion, false, v1alpha1.MachineKind, v1alpha1.ClusterKind, v1alpha1.MachineTemplateKind)
	return all
}

// cluster is an API server with one namespace, and the managers that elect a leader in it.
type cluster struct {
	world  *world
	name   string
	api    api
	hosts  []*host
	server *memapi.Server
	// client is the people's. Its calls take no time and never fail.
	client client.Client

	// Only the story uses the rest.

	managers  []*process
	processes int
	// downUntil is when the cluster is to have a manager again.
	downUntil time.Time
	destroyed bool
}

func (w *world) newCluster(name string, api api, hosts ...*host) *cluster {
	c := &cluster{world: w, name: name, api: api, hosts: hosts, server: memapi.New(w.newUID, resources()...)}
	kinds := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(
		clientgoscheme.AddToScheme, machinev1.Install, v1beta1.AddToScheme, clusterv1.AddToScheme, v1alpha1.AddToScheme)
	check.NoError(w.t, builder.AddToScheme(kinds))
	var err error
	c.client, err = client.New(&rest.Config{Host: "http://api.invalid", Transport: c.server, QPS: -1},
		client.Options{Scheme: kinds})
	check.NoError(w.t, err)
	c.create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: metav1.NamespaceSystem}})
	c.create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}})
	c.create(&corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: bootSecret},
		Data:       map[string][]byte{v1beta1.UserDataKey: []byte(ignition), "value": []byte(ignition)},
	})
	for _, h := range hosts {
		object := rig.LibvirtHost(namespace, h.name, h.uri())
		object.Labels = map[string]string{corev1.LabelHostname: h.name}
		c.create(object)
	}
	return c
}

func (c *cluster) create(obj client.Object) {
	check.NoError(c.world.t, c.client.Create(context.Background(), obj))
}

func (c *cluster) delete(obj client.Object) {
	check.NoError(c.world.t,
		client.IgnoreNotFound(c.client.Delete(context.Background(), obj.DeepCopyObject().(client.Object))))
}

// patch applies a merge patch, unless the object has gone.
func (c *cluster) patch(obj client.Object, format string, args ...any) {
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, format, args...))
	check.NoError(c.world.t,
		client.IgnoreNotFound(c.client.Patch(context.Background(), obj.DeepCopyObject().(client.Object), patch)))
}

// superviseManagers starts a manager if the cluster has none that can work.
func (c *cluster) superviseManagers() {
	c.managers = slices.DeleteFunc(c.managers, func(p *process) bool { return p.ended.Load() })
	canWork := func(p *process) bool { return p.ctx.Err() == nil && !p.isPaused() && !p.cutOff.Load() }
	if !slices.ContainsFunc(c.managers, canWork) && !time.Now().Before(c.downUntil) {
		c.startManager()
	}
}

func (c *cluster) startManager() {
	p := c.newProcess("manager")
	p.isManager = true
	c.managers = append(c.managers, p)
	args := []string{
		"--kubeconfig=" + p.kubeconfig, "--namespace=" + namespace, "--health-addr=0", "--metrics-bind-address=0",
		"--leader-elect", "--leader-elect-retry-period=3s", "--max-concurrent-reconciles=3", "--orphan-grace-period=2m",
		fmt.Sprint("--cluster-api=", c.api == clusterAPI), fmt.Sprint("--standalone=", c == c.world.production),
	}
	if c.world.seed%2 == 0 {
		args = append(args, "--orphan-policy=delete")
	}
	c.world.note("%s starts", p.name)
	c.world.goroutines.Go(func() {
		err := manager.Run(p.ctx, args, p.connect)
		c.world.note("%s has ended: %v", p.name, err)
		p.kill()
		p.ended.Store(true)
	})
}

func (c *cluster) killManagers() {
	for _, p := range c.managers {
		p.kill()
	}
}

const exitUsage = 2

// plugin starts a command of kubectl libvirt. The channel gives its output once it has ended.
func (c *cluster) plugin(args ...string) <-chan string {
	p := c.newProcess("plugin")
	c.world.note("%s runs %s", p.name, strings.Join(args, " "))
	output := make(chan string, 1)
	c.world.goroutines.Go(func() {
		defer p.kill()
		streams, _, out, errOut := genericiooptions.NewTestIOStreams()
		code := plugin.Run(p.ctx, append(args, "--kubeconfig="+p.kubeconfig), streams, p.connect, nil)
		c.world.note("%s exits with %d:\n%s%s", p.name, code, out, errOut)
		if code == exitUsage {
			c.world.fail(fmt.Errorf("the plugin has no command %q", args))
		}
		output <- out.String() + errOut.String()
	})
	return output
}
