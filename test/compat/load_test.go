package compat

import (
	"encoding/xml"
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// sharedPool is on one directory on all the hosts of a scene.
const sharedPool = "shared"

// baseImage matches the lines of an inventory that no deletion of a Machine removes.
var baseImage = regexp.MustCompile(`^volume \w+/(halt|guest|guest\.raw|mapi-image-.*)$`)

func (w *world) loadHosts() {
	w.T.Helper()
	dirs := glob(w.T, w.samples.path, "hosts", "*")
	shared := fake.New().Mount("/pools/"+fake.Lab, nil)
	for _, from := range dirs {
		name := filepath.Base(from)
		socket := filepath.Join(dir, w.Namespace+"-"+name)
		host, err := sim.Serve(socket)
		check.NoError(w.T, err)
		w.T.Cleanup(host.Stop)
		host.Mount("/pools/"+sharedPool, shared)
		host.AddPool(sharedPool, "dir")
		host.AddPool("extra", "dir")
		facts, err := host.Host.Host(w.Ctx)
		check.NoError(w.T, err)
		w.hosts[name] = host
		w.samples.set("UUID:"+name, facts.UUID)
		w.samples.set("SOCKET:"+name, socket)
		// The first release's samples have one host.
		w.samples.set("SOCKET", socket)
	}
	for _, from := range dirs {
		host := w.hosts[filepath.Base(from)]
		w.loadVolumes(host, filepath.Join(from, "volumes.xml"))
		w.loadNetwork(host, filepath.Join(from, "network.xml"))
		for _, file := range glob(w.T, from, "domains", "*.xml") {
			w.loadDomain(host, file)
		}
	}
}

func (w *world) loadVolumes(host *sim.Host, file string) {
	w.T.Helper()
	var list struct {
		Volumes []libvirtxml.StorageVolume `xml:"volume"`
	}
	check.NoError(w.T, xml.Unmarshal([]byte(w.samples.read(file)), &list))
	for _, v := range list.Volumes {
		spec := hypervisor.VolumeSpec{
			Pool:     path.Base(path.Dir(v.Key)),
			Name:     v.Name,
			Format:   hypervisor.Format(v.Target.Format.Type),
			Capacity: v.Capacity.Value,
		}
		if v.BackingStore != nil {
			spec.Backing = hypervisor.Backing{Path: v.BackingStore.Path, Format: hypervisor.Format(v.BackingStore.Format.Type)}
		}
		// A new host has a base image, and another host may have loaded the shared pool.
		if err := host.CreateVolume(w.Ctx, spec); !errors.Is(err, hypervisor.ErrExists) {
			check.NoError(w.T, err)
		}
	}
	check.NoError(w.T, host.RefreshPool(w.Ctx, sharedPool))
}

func (w *world) loadNetwork(host *sim.Host, file string) {
	w.T.Helper()
	network := &libvirtxml.Network{}
	check.NoError(w.T, network.Unmarshal(w.samples.read(file)))
	for _, entry := range hypervisor.DescribeNetwork(network, network).Entries {
		change := hypervisor.DHCPChange{Network: network.Name, DHCPHost: entry.DHCPHost, Scope: entry.Scope}
		check.NoError(w.T, host.AddDHCPHost(w.Ctx, change))
	}
}

func (w *world) loadDomain(host *sim.Host, file string) {
	w.T.Helper()
	domain := &libvirtxml.Domain{}
	text := w.samples.read(file)
	check.NoError(w.T, domain.Unmarshal(text))
	check.NoError(w.T, host.DefineDomain(w.Ctx, domain))
	// Only a running domain has an ID.
	if domain.ID == nil {
		return
	}
	check.NoError(w.T, host.SetState(domain.UUID, hypervisor.StateRunning, ""))
	// The other guests halt before they ask for an address.
	if strings.Contains(text, "'/pools/lab/"+rig.GuestImage+"'") {
		check.NoError(w.T, host.Boot(domain.UUID))
	}
}

func (w *world) loadObjects() {
	w.T.Helper()
	w.stored = w.samples.objects()
	for _, obj := range w.stored {
		switch obj.GetKind() {
		case "RoleBinding", "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding":
			w.addFinalizersOf(obj)
		case "Secret":
			// Its data is in the samples as text, which only the API server converts.
			w.Add(obj.DeepCopy())
			if obj.GetNamespace() != w.Namespace {
				w.T.Cleanup(func() { check.NoError(w.T, client.IgnoreNotFound(w.Cluster.Client.Delete(w.Ctx, obj))) })
			}
		default:
			w.restore(obj)
		}
	}
	// The first release's samples lack their Secret.
	ignition := rig.UserData(w.Namespace, "ignition", `{"ignition":{"version":"3.2.0"}}`)
	check.NoError(w.T, client.IgnoreAlreadyExists(w.Cluster.Client.Create(w.Ctx, ignition)))
}

// addFinalizersOf is for what is installed: an upgrade replaces it with today's, and keeps its finalizers.
func (w *world) addFinalizersOf(stored *unstructured.Unstructured) {
	w.T.Helper()
	obj := w.current(stored)
	obj.SetFinalizers(append(obj.GetFinalizers(), stored.GetFinalizers()...))
	check.NoError(w.T, w.Cluster.Client.Update(w.Ctx, obj))
}

// restore puts an object into etcd as it was. Today's CRD must keep every field, and accept the object as it is.
func (w *world) restore(stored *unstructured.Unstructured) {
	w.T.Helper()
	key := w.etcdKey(stored)
	text, err := stored.MarshalJSON()
	check.NoError(w.T, err)
	check.NoError(w.T, w.Cluster.PutInEtcd(w.Ctx, key, text))
	w.T.Cleanup(func() { check.NoError(w.T, w.Cluster.RemoveFromEtcd(w.Ctx, key)) })
	check.NoError(w.T, lost(surface.Values(w.T, stored.Object), surface.Values(w.T, w.current(stored).Object)))

	// A restore from a backup creates it anew.
	again := stored.DeepCopy()
	again.SetName("restored-" + stored.GetName())
	check.NoError(w.T, w.Cluster.Client.Create(w.Ctx, again, client.DryRunAll))
}

func (w *world) etcdKey(obj *unstructured.Unstructured) string {
	w.T.Helper()
	kind := obj.GroupVersionKind()
	mapping, err := w.Cluster.Client.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version)
	check.NoError(w.T, err)
	resource := path.Join(kind.Group, mapping.Resource.Resource)
	switch kind.Kind {
	case "Node":
		resource = "minions"
	case "Lease":
		resource = "leases"
	}
	return path.Join("/registry", resource, obj.GetNamespace(), obj.GetName())
}
