package compat

import (
	"encoding/xml"
	"path/filepath"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// The stored Machines, by whether the release finished creating them.
var (
	finished   = []string{"made", "placed", "adopted", "claimed"}
	unfinished = []string{"half-made", "importing", "claiming"}
)

// world is a namespace and a simulated host as the release left them. No manager runs yet.
type world struct {
	*scene.Scene
	host   *sim.Host
	images *rig.ImageServer
	// stored holds the Machines as the release left them.
	stored map[string]*machinev1.Machine
	// replacements are pairs of a text in the samples and its value in this run.
	replacements []string
}

func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{Scene: scene.New(t, cluster), stored: map[string]*machinev1.Machine{}}
	w.Options = rig.ManagerOptions{Program: self, Env: []string{asManager}}
	w.Grant(rig.HostsRole)
	socket := filepath.Join(dir, w.Namespace)
	var err error
	w.host, err = sim.Serve(socket)
	check.NoError(t, err)
	w.AfterMachines(w.host.Stop)
	// This is the content that the Machine "importing" has the checksum of.
	w.images = w.ServeImage([]byte(strings.Repeat("disk", 1<<20)))
	w.replacements = []string{
		"${NAMESPACE}", w.Namespace, "${SOCKET}", socket, "${IMAGE_SERVER}", w.images.URL,
		"${CLUSTER_UID}", w.Kubectl("", "get", "namespace", "kube-system", "-o", "jsonpath={.metadata.uid}"),
	}
	w.loadObjects()
	w.loadVolumes()
	w.loadNetwork()
	w.loadDomains()
	return w
}

func (w *world) expand(text string) string {
	return strings.NewReplacer(w.replacements...).Replace(text)
}

// object is unstructured, so that today's types have no part in what is loaded.
func (w *world) object(text string) *unstructured.Unstructured {
	w.T.Helper()
	obj := &unstructured.Unstructured{}
	check.NoError(w.T, yaml.Unmarshal([]byte(w.expand(text)), obj))
	obj.SetResourceVersion("")
	return obj
}

// overwrite makes an object, with its status, equal to a sample. Today's CRD must keep every field.
func (w *world) overwrite(existing *unstructured.Unstructured, text string) {
	w.T.Helper()
	obj := w.object(text)
	obj.SetUID(existing.GetUID())
	obj.SetResourceVersion(existing.GetResourceVersion())
	check.NoError(w.T, cluster.Client.Update(w.Ctx, obj))
	want := w.object(text)
	obj.Object["status"] = want.DeepCopy().Object["status"]
	check.NoError(w.T, cluster.Client.Status().Update(w.Ctx, obj))
	for _, part := range []string{"spec", "status"} {
		check.NoError(w.T, lost(values(w.T, want.Object[part]), values(w.T, obj.Object[part])))
	}
}

func (w *world) loadObjects() {
	w.T.Helper()
	// The API server chooses UIDs, so each stored one is replaced wherever it appears, as in domain UUIDs.
	for name, text := range samples(w.T, "stored/machines/*.yaml") {
		obj := w.object(text)
		storedUID := obj.GetUID()
		w.Add(obj)
		w.replacements = append(w.replacements, string(storedUID), string(obj.GetUID()))
		w.overwrite(obj, text)
		w.stored[name] = w.Get(name)
	}
	text := sample(w.T, "stored/libvirthost.yaml")
	host := w.object(text)
	w.Add(host)
	w.overwrite(host, text)
	for _, text := range samples(w.T, "stored/ipam/*.yaml") {
		w.Add(w.object(text))
	}
	w.Secret("ignition", `{"ignition":{"version":"3.2.0"}}`)
}

func (w *world) loadVolumes() {
	w.T.Helper()
	w.host.AddPool("extra", "dir")
	var list struct {
		Volumes []libvirtxml.StorageVolume `xml:"volume"`
	}
	check.NoError(w.T, xml.Unmarshal([]byte(sample(w.T, "stored/volumes.xml")), &list))
	for _, v := range list.Volumes {
		spec := hypervisor.VolumeSpec{Pool: rig.Lab, Name: v.Name, Format: hypervisor.Format(v.Target.Format.Type), Capacity: v.Capacity.Value}
		if b := v.BackingStore; b != nil {
			spec.Backing = hypervisor.Backing{Path: b.Path, Format: hypervisor.Format(b.Format.Type)}
		}
		check.NoError(w.T, w.host.CreateVolume(w.Ctx, spec))
	}
}

func (w *world) loadNetwork() {
	w.T.Helper()
	network := &libvirtxml.Network{}
	check.NoError(w.T, network.Unmarshal(sample(w.T, "stored/network.xml")))
	for _, entry := range hypervisor.DescribeNetwork(network, network).Entries {
		check.NoError(w.T, w.host.AddDHCPHost(w.Ctx, hypervisor.DHCPChange{Network: network.Name, DHCPHost: entry.DHCPHost, Scope: entry.Scope}))
	}
}

func (w *world) loadDomains() {
	w.T.Helper()
	for name, text := range samples(w.T, "stored/domains/*.xml") {
		domain := &libvirtxml.Domain{}
		check.NoError(w.T, domain.Unmarshal(w.expand(text)))
		check.NoError(w.T, w.host.DefineDomain(w.Ctx, domain))
		// Only a running domain has an ID.
		if domain.ID != nil {
			check.NoError(w.T, w.host.SetState(domain.UUID, hypervisor.StateRunning, ""))
		}
		if m := w.stored[name]; m != nil && rig.IP(m) != "" {
			check.NoError(w.T, w.host.Boot(domain.UUID))
		}
	}
}
