package check

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// previewUUID stands for the UID that the API server will give the Machine.
const previewUUID = "00000000-0000-4000-8000-000000000000"

// anyUserData stands in for the Secret, whose content is never in the XML.
func anyUserData(spec *v1beta1.LibvirtMachineProviderConfig) []byte {
	if kind, _ := spec.Boot(); kind == v1beta1.BootCloudInit {
		return []byte("#cloud-config\n{}\n")
	}
	return []byte(`{"ignition":{"version":"3.0.0"}}`)
}

// targetsOf returns the hosts that an item could be placed on, from the file and from the cluster.
func (c Checker) targetsOf(ctx context.Context, m *manifest.Manifest, it manifest.Item) ([]target.Host, error) {
	if it.Spec.HostSelector == nil {
		return []target.Host{{URI: it.Spec.URI}}, nil
	}
	hosts, listErr := c.hostsOf(ctx, m, it.Namespace)
	var targets []target.Host
	for _, host := range hosts {
		if placement.Selects(it.Spec.HostSelector, host) && host.IsSchedulable() {
			targets = append(targets, target.Host{Object: host})
		}
	}
	switch {
	case len(targets) > 0:
		return targets, nil
	case c.Dialer.URI != "":
		return []target.Host{{URI: c.Dialer.URI}}, nil
	default:
		return nil, cmp.Or(listErr,
			problem.Of(problem.NoHostFits, "no schedulable LibvirtHost in namespace %q matches hostSelector", it.Namespace).
				Fix("add one (see kubectl libvirt init)"))
	}
}

// hostsOf returns a namespace's LibvirtHosts by name, as they will be once the files have been applied. With an error,
// it still returns those of the files.
func (c Checker) hostsOf(ctx context.Context, m *manifest.Manifest, namespace string) ([]*v1beta1.LibvirtHost, error) {
	byName := map[string]*v1beta1.LibvirtHost{}
	applied, err := c.LibvirtHosts(ctx, namespace)
	for i := range applied {
		byName[applied[i].Name] = &applied[i]
	}
	for _, other := range m.Items {
		if other.Host != nil && other.Namespace == namespace {
			byName[other.Host.Name] = withStatusOf(byName[other.Host.Name], other.Host)
		}
	}
	inOrder := func(a, b *v1beta1.LibvirtHost) int { return cmp.Compare(a.Name, b.Name) }
	return slices.SortedFunc(maps.Values(byName), inOrder), err
}

// withStatusOf returns a host of the files as it will be once it has been applied. applied may be nil.
func withStatusOf(applied, inFile *v1beta1.LibvirtHost) *v1beta1.LibvirtHost {
	if applied == nil || applied.Spec.URI != inFile.Spec.URI {
		return inFile
	}
	host := inFile.DeepCopy()
	host.Status = applied.Status
	return host
}

// dryRun plans creates on one host. It starts no import, and claims addresses only in the plan.
type dryRun struct {
	*vm.VM
	request vm.Request
	claims  *engine.DryRunClaims
}

// prepareDryRun is told whether the item adds no Machine. Every device of the host then counts as free.
func (c Checker) prepareDryRun(
	ctx context.Context, m *manifest.Manifest, it manifest.Item, t target.Host, isComplete bool,
) (dryRun, error) {
	route, err := c.Dialer.Endpoint(ctx, m, t)
	if err != nil {
		return dryRun{}, err
	}
	host := c.Dialer.Pool.Host(route)
	session, err := host.AwaitSession(ctx)
	if err != nil {
		return dryRun{}, err
	}
	untemplated := *it.Spec
	untemplated.TemplateUserData = false
	v := &vm.VM{
		Client: session.Client,
		Cache:  session.Cache,
		Owner:  ownership.Owner{Namespace: it.Namespace, Name: it.Machine},
		UID:    previewUUID,
		Spec:   &untemplated,
		Survey: func(context.Context, bool) ([]address.Use, error) { return slices.Clone(c.plan.uses), nil },
	}
	claims := c.plan.addresses.For(engine.Machine{Key: engine.Key{Namespace: it.Namespace}, Spec: it.Spec}, host)
	request := vm.Request{
		Type: render.Auto, Addresses: claims,
		UserData: func(context.Context) ([]byte, error) { return anyUserData(it.Spec), nil },
		Static:   func(context.Context, int) (bootdata.Static, error) { return bootdata.Static{}, nil },
		Image: func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error) {
			marker, err := image.Find(ctx, session.Client, pool.Name, it.Spec.Volume.Image.Checksum())
			if errors.Is(err, hypervisor.ErrNotFound) {
				err = nil
			}
			return marker, err
		},
		Devices: func(ctx context.Context) ([]string, error) {
			domains, err := session.Cache.AllDomains(ctx)
			used := sets.New[string]()
			for _, domain := range domains {
				used.Insert(domain.PCI...)
			}
			if isComplete {
				used = nil
			}
			offered := cmp.Or(t.Object, &v1beta1.LibvirtHost{}).Spec.PCIDevices
			given, pickErr := placement.PickDevices(offered, it.Spec.DeviceCounts(), used)
			return given, cmp.Or(err, pickErr)
		},
	}
	return dryRun{VM: v, request: request, claims: claims}, nil
}
