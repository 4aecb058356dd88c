package check

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/netip"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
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
	byName := map[string]*v1beta1.LibvirtHost{}
	applied, listErr := c.LibvirtHosts(ctx, it.Namespace)
	for i := range applied {
		byName[applied[i].Name] = &applied[i]
	}
	for _, other := range m.Items {
		if other.Host != nil && other.Namespace == it.Namespace {
			byName[other.Host.Name] = other.Host
		}
	}
	selector, err := metav1.LabelSelectorAsSelector(it.Spec.HostSelector)
	var targets []target.Host
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if host := byName[name]; err == nil && selector.Matches(labels.Set(host.Labels)) && host.IsSchedulable() {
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

// prepareDryRun returns a VM and a request for planning a create. It starts no import, and claims no
// address.
func (c Checker) prepareDryRun(
	ctx context.Context, m *manifest.Manifest, it manifest.Item, t target.Host,
) (*vm.VM, vm.Request, error) {
	session, err := c.Dialer.Connect(ctx, m, t)
	if err != nil {
		return nil, vm.Request{}, err
	}
	untemplated := *it.Spec
	untemplated.TemplateUserData = false
	v := &vm.VM{
		Client: session.Client,
		Cache:  session.Cache,
		Owner:  ownership.Owner{Namespace: it.Namespace, Name: it.Machine},
		UID:    previewUUID,
		Spec:   &untemplated,
	}
	return v, vm.Request{
		Type: render.Auto, Addresses: dryRunAllocator{},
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
			given, pickErr := placement.PickDevices(cmp.Or(t.Object, &v1beta1.LibvirtHost{}).
				Spec.PCIDevices, it.Spec.DeviceCounts(), used)
			return given, cmp.Or(err, pickErr)
		},
	}, nil
}

// dryRunAllocator is an in-memory IP allocator that hands out each address once.
type dryRunAllocator map[netip.Addr]bool

func (t dryRunAllocator) Claim(ip netip.Addr) bool {
	free := !t[ip]
	t[ip] = true
	return free
}

func (dryRunAllocator) Released(string) bool { return false }
