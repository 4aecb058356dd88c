package prune

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/memapi"
)

const (
	ours, theirs = "ours", "theirs"
	shared       = "shared"
)

var ctx = context.Background()

func TestMain(m *testing.M) {
	klog.SetLogger(logr.Discard())
	m.Run()
}

// lab is some hosts, by name. Each has the private pool fake.Lab, and all mount the pool "shared".
type lab map[string]*fake.Host

func newLab(t *testing.T, names ...string) lab {
	t.Helper()
	l := lab{}
	var dir *fake.Directory
	for _, name := range names {
		host := fake.New()
		host.AddPool(shared, "dir")
		if dir == nil {
			dir = host.Mount("/pools/shared", nil)
		}
		host.Mount("/pools/shared", dir)
		l[name] = host
	}
	check.NoError(t,
		l[names[0]].CreateVolume(ctx, hypervisor.VolumeSpec{Pool: shared, Name: "bystander", Format: hypervisor.Raw}))
	return l
}

func uriOf(host string) string { return "qemu+unix:///system?socket=/" + host }

func (l lab) connect(
	ctx context.Context, endpoint hypervisor.Endpoint, notify func(hypervisor.Event),
) (hypervisor.Client, error) {
	for name, host := range l {
		if strings.HasSuffix(strings.ReplaceAll(endpoint.URI, "%2F", "/"), "/"+name) {
			return host.Connect(ctx, endpoint, notify)
		}
	}
	return nil, errors.New("no such host")
}

// has returns the items of a host's inventory that hold a text.
func (l lab) has(host, text string) []string {
	return slices.DeleteFunc(l[host].Inventory(), func(item string) bool { return !strings.Contains(item, text) })
}

func (l lab) uuidOf(t *testing.T, host string) string {
	t.Helper()
	facts, err := l[host].Host(ctx)
	check.NoError(t, err)
	return facts.UUID
}

// defineOn defines a stopped, unmanaged domain with one disk.
func (l lab) defineOn(t *testing.T, host, file string) string {
	t.Helper()
	disk := libvirtxml.DomainDisk{Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: file}}}
	def := &libvirtxml.Domain{
		Name:    "unmanaged",
		UUID:    uuid.NewString(),
		Devices: &libvirtxml.DomainDeviceList{Disks: []libvirtxml.DomainDisk{disk}},
	}
	check.NoError(t, l[host].DefineDomain(ctx, def))
	return def.UUID
}

// cluster is an API server with no manager.
type cluster struct {
	client.Client
	lab
	t            *testing.T
	installation string
	// confined is whether the user may list only in single namespaces.
	confined bool
}

func newCluster(t *testing.T, l lab) *cluster {
	t.Helper()
	resource := func(version schema.GroupVersion, kind string) memapi.Resource {
		plural, _ := meta.UnsafeGuessKindToResource(version.WithKind(kind))
		return memapi.Resource{
			GroupVersionKind: version.WithKind(kind), Plural: plural.Resource, ClusterScoped: kind == "Namespace",
		}
	}
	core := corev1.SchemeGroupVersion
	server := memapi.New(func() types.UID { return types.UID(uuid.NewString()) },
		resource(core, "Namespace"), resource(core, "Secret"), resource(core, "ConfigMap"), resource(v1beta1.GroupVersion, "LibvirtHost"),
		resource(machinev1.GroupVersion, "Machine"), resource(machinev1.GroupVersion, "MachineSet"))
	scheme := runtime.NewScheme()
	check.NoError(t, errors.Join(corev1.AddToScheme(scheme), machinev1.Install(scheme), v1beta1.AddToScheme(scheme)))
	config := &rest.Config{Host: "http://api.invalid", Transport: server, QPS: -1}
	config.ContentType = runtime.ContentTypeJSON
	api, err := client.New(config, client.Options{Scheme: scheme})
	check.NoError(t, err)
	system := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: metav1.NamespaceSystem}}
	check.NoError(t, api.Create(ctx, system))
	return &cluster{Client: api, lab: l, t: t, installation: string(system.UID)}
}

func (c *cluster) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	if c.confined && (&client.ListOptions{}).ApplyOptions(opts).Namespace == "" {
		return apierrors.NewForbidden(schema.GroupResource{Resource: "things"}, "", errors.New("not at the cluster scope"))
	}
	return c.Client.List(ctx, list, opts...)
}

func (c *cluster) addHost(namespace, name string, changes ...func(*v1beta1.LibvirtHost)) {
	c.t.Helper()
	host := &v1beta1.LibvirtHost{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Spec: v1beta1.LibvirtHostSpec{URI: uriOf(name)},
	}
	for _, change := range changes {
		change(host)
	}
	check.NoError(c.t, c.Create(ctx, host))
}

func withMissingSecret(h *v1beta1.LibvirtHost) {
	h.Spec.URI, h.Spec.CredentialsSecret = "qemu+ssh://virt@"+h.Name+".invalid/system", "missing"
}

func retired(h *v1beta1.LibvirtHost) { h.Spec.Retired = true }

func (c *cluster) options(changes ...func(*Options)) Options {
	o := Options{Cluster: c, Hosts: hosts.NewPool(c.connect, func(hosts.Key) {}), Namespace: ours}
	c.t.Cleanup(o.Hosts.CloseAll)
	for _, change := range changes {
		change(&o)
	}
	return o
}

func skipping(hosts ...string) func(*Options) { return func(o *Options) { o.Skip = hosts } }

type anyAddress struct{}

func (anyAddress) Claim(netip.Addr) bool { return true }
func (anyAddress) Released(string) bool  { return false }

// newVM returns a VM with its disks in a pool, as a manager of the cluster would see it.
func (c *cluster) newVM(host, name, pool string) *vm.VM {
	return &vm.VM{
		Client: c.lab[host], Cache: fake.Uncached{Client: c.lab[host]}, UID: uuid.NewString(),
		Owner: ownership.Owner{Installation: c.installation, Cluster: "lab", Namespace: ours, Name: name},
		Spec: &v1beta1.LibvirtMachineProviderConfig{
			DomainMemory: 64, DomainVcpu: 1, NetworkInterfaceName: fake.Lab, NetworkInterfaceAddress: "192.168.126.0/24",
			Volume:   &v1beta1.Volume{PoolName: pool, BaseVolumeID: "/pools/lab/" + fake.BaseImage},
			Ignition: &v1beta1.Ignition{UserDataSecret: "ign"},
		},
		Env:             vm.Env{Home: v1beta1.HostReference{Name: host, URI: uriOf(host)}},
		RecordLeftovers: func(ctx context.Context, left ownership.Leftovers) error { return leftovers.Store(ctx, c, left) },
	}
}

func (c *cluster) ensure(v *vm.VM) *vm.VM {
	c.t.Helper()
	check.NoError(c.t, v.Ensure(ctx, vm.Request{
		Type: render.Auto, Addresses: anyAddress{},
		UserData: func(context.Context) ([]byte, error) { return []byte(`{"ignition":{"version":"3.4.0"}}`), nil },
		Image: func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error) {
			check.NoError(c.t, v.Client.RefreshPool(ctx, pool.Name))
			return image.Find(ctx, v.Client, pool.Name, checksum)
		},
	}))
	v.ProviderUUID = v.Resources.DomainUUID
	return v
}

// orphan starts the VM "lost", which has no Machine, on the host a and in the shared pool.
func (c *cluster) orphan() *vm.VM {
	c.t.Helper()
	return c.ensure(c.newVM("a", "lost", shared))
}

// release records a VM as the manager does when its Machine is released.
func (c *cluster) release(v *vm.VM, changes ...func(*ownership.Leftovers)) {
	c.t.Helper()
	left := ownership.Leftovers{
		Installation: c.installation, Namespace: ours, Machine: v.Owner.Name, DomainUUID: v.UID, Host: v.Env.Location.Host,
		Released: true, Volumes: v.Resources.Volumes, Reservations: v.Resources.Reservations,
		Created: time.Now().Add(-time.Hour), Left: time.Now(),
	}
	for _, change := range changes {
		change(&left)
	}
	check.NoError(c.t, leftovers.Store(ctx, c, left))
}

func (l lab) inventories() map[string][]string {
	all := map[string][]string{}
	for name, host := range l {
		all[name] = host.Inventory()
	}
	return all
}

// text is outcomes as the plugin would print them.
func text(outcomes []Outcome) string {
	var lines []string
	for _, o := range outcomes {
		lines = append(lines, strings.Join(append([]string{string(o.Action)}, o.Reasons...), ": "))
	}
	return strings.Join(lines, "\n")
}

// prune runs the steps, and checks that the dry run has changed nothing and has told the truth.
func (c *cluster) prune(dryRun, remove func(), outcomes func() []Outcome) string {
	c.t.Helper()
	before := c.inventories()
	dryRun()
	check.Equal(c.t, c.inventories(), before)
	foretold := strings.ReplaceAll(text(outcomes()), string(WouldRemove), string(Removed))
	remove()
	check.Equal(c.t, text(outcomes()), foretold)
	return foretold
}

func (c *cluster) findOrphans(changes ...func(*Options)) *Orphans {
	c.t.Helper()
	found, err := FindOrphans(ctx, c.options(changes...), "")
	check.NoError(c.t, err)
	return found
}

func (c *cluster) removeOrphans(found *Orphans) string {
	c.t.Helper()
	return c.prune(func() { found.Check(ctx) }, func() { found.Remove(ctx, c) }, func() (all []Outcome) {
		for _, o := range found.Items {
			all = append(all, o.Outcome)
		}
		return all
	})
}

func (c *cluster) pruneOrphans(changes ...func(*Options)) string {
	c.t.Helper()
	return c.removeOrphans(c.findOrphans(changes...))
}

func (c *cluster) forceOrphans() string {
	c.t.Helper()
	found := c.findOrphans()
	found.Force = true
	return c.removeOrphans(found)
}
