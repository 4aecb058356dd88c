package compat

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// world is a namespace and simulated hosts as a release left them in one scene. No manager runs yet.
// Worlds share their Nodes and their UIDs, so there is one at a time.
type world struct {
	*scene.Scene
	samples *samples
	hosts   map[string]*sim.Host
	images  *rig.ImageServer
	// stored holds the objects as the release left them.
	stored []*unstructured.Unstructured
}

var worldCount atomic.Int32

// inEachVersion runs a test on a scene, once for each release that has samples of it.
func inEachVersion(t *testing.T, name string, test func(*testing.T, *world)) {
	t.Helper()
	for _, path := range glob(t, "testdata", "v*", "stored", name) {
		version := filepath.Base(filepath.Dir(filepath.Dir(path)))
		t.Run(version, func(t *testing.T) { test(t, newWorld(t, path)) })
	}
}

func newWorld(t *testing.T, path string) *world {
	t.Helper()
	cluster, namespace := machineAPIOnly, fmt.Sprint("test-", worldCount.Add(1))
	roles := []string{rig.Account, rig.HostsRole, rig.StandaloneRole}
	args := []string{"--standalone", "--holder-timeout=1s"}
	if filepath.Base(path) == "cluster-api" {
		cluster = bothAPIs
		roles, args = append(roles, rig.ClusterAPIRole), append(args, "--cluster-api")
	}
	check.NoError(t, cluster.AddNamespace(t.Context(), namespace, roles...))
	w := &world{Scene: scene.In(t, cluster, namespace), samples: openSamples(t, path), hosts: map[string]*sim.Host{}}
	w.Options = rig.ManagerOptions{Program: today.manager.Path, Env: today.manager.Env, Args: args}

	// This is the content that the Machine "importing" has the checksum of.
	w.images = rig.ServeImage([]byte(strings.Repeat("disk", 1<<20)))
	t.Cleanup(w.images.Close)
	w.samples.set("IMAGE_SERVER", w.images.URL)
	w.samples.set("NAMESPACE", namespace)
	w.samples.set("CLUSTER_UID", w.Kubectl("", "get", "namespace", "kube-system", "-o", "jsonpath={.metadata.uid}"))
	w.loadHosts()
	w.loadObjects()
	return w
}

func (w *world) plugin() surface.Program {
	return today.plugin.With("KUBECONFIG=" + w.Cluster.Kubeconfig)
}

// command runs a command of the plugin that must succeed.
func (w *world) command(line string) {
	w.T.Helper()
	result := w.plugin().Run(w.T, "", append(strings.Fields(line), "-n", w.Namespace)...)
	check.True(w.T, result.Code == 0, "%s: %+v", line, result)
}

// await waits until a JSONPath of some objects gives a text.
func (w *world) await(objects, path, want string) {
	w.T.Helper()
	w.Until(func() error {
		got := w.Kubectl("", "get", objects, "-o", "jsonpath="+path)
		if got != want {
			return fmt.Errorf("%s has %q at %s, not %q", objects, got, path, want)
		}
		return nil
	})
}

// storedOf returns the stored objects of a kind.
func (w *world) storedOf(kind string) []*unstructured.Unstructured {
	return slices.DeleteFunc(slices.Clone(w.stored), func(obj *unstructured.Unstructured) bool {
		return obj.GetKind() != kind
	})
}

// current returns an object as it is now.
func (w *world) current(stored *unstructured.Unstructured) *unstructured.Unstructured {
	w.T.Helper()
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(stored.GroupVersionKind())
	check.NoError(w.T, w.Cluster.Client.Get(w.Ctx, client.ObjectKeyFromObject(stored), obj))
	return obj
}

// inventory lists what all the hosts have, apart from base images.
func (w *world) inventory() (items []string) {
	for name, host := range w.hosts {
		for _, item := range host.Inventory() {
			if !baseImage.MatchString(item) {
				items = append(items, name+": "+item)
			}
		}
	}
	slices.Sort(items)
	return items
}

// awaitVerified waits until the manager has itself found so many VMs. Until then, the objects only show what the
// release wrote.
func (w *world) awaitVerified(count int) {
	w.T.Helper()
	w.Until(func() error {
		page, err := w.Manager.Get(w.Ctx, "/statusz")
		check.NoError(w.T, err)
		var status struct{ MachinesVerified int }
		check.NoError(w.T, json.Unmarshal([]byte(page), &status))
		if status.MachinesVerified != count {
			return fmt.Errorf("the manager has not found %d VMs: %s", count, page)
		}
		return nil
	})
}

// upgrade starts today's manager on a scene that is at rest, and checks that it keeps every VM and every record.
func (w *world) upgrade(vms int, args ...string) {
	w.T.Helper()
	before := w.inventory()
	w.Start(args...)
	w.awaitVerified(vms)
	w.Settle()
	check.Equal(w.T, w.inventory(), before)
	for _, host := range w.hosts {
		calls := host.TakeCalls()
		check.Equal(w.T,
			calls[string(hypervisor.Start)]+calls[string(hypervisor.PowerOff)]+calls[string(hypervisor.PressPower)], 0)
	}
	for _, stored := range w.stored {
		w.expectRecordsKept(stored)
	}
}

func (w *world) expectRecordsKept(stored *unstructured.Unstructured) {
	w.T.Helper()
	err := lost(records(w.T, stored), records(w.T, w.current(stored)))
	check.True(w.T, err == nil, "%s %s: %v", stored.GetKind(), stored.GetName(), err)
}

// records lists what says which VM an object has, where that is, and what belongs to it.
func records(t *testing.T, obj *unstructured.Unstructured) []string {
	t.Helper()
	kept := map[string]any{"name": obj.GetName(), "labels": obj.GetLabels(), "finalizers": obj.GetFinalizers()}
	for key, value := range obj.GetAnnotations() {
		// An annotation that holds JSON may gain fields.
		kept[key] = value
		if strings.HasPrefix(value, "{") {
			kept[key] = json.RawMessage(value)
		}
	}
	for _, path := range []string{
		"spec.providerID", "spec.controlPlaneEndpoint", "spec.taints", "status.addresses", "status.host", "status.resources",
		"status.addressClaims", "status.providerStatus.instanceID", "status.providerStatus.host",
		"status.providerStatus.resources", "status.providerStatus.addressClaims",
	} {
		kept[path], _, _ = unstructured.NestedFieldNoCopy(obj.Object, strings.Split(path, ".")...)
	}
	return surface.Values(t, kept)
}

// expectCleanDeletion deletes the Machine API's Machines and the LibvirtHosts. The hosts must then have only what is
// listed, and nothing may keep a finalizer of this namespace's manager.
func (w *world) expectCleanDeletion(left ...string) {
	w.T.Helper()
	w.Kubectl("", "delete", "machinesets.machine.openshift.io", "--all")
	w.DeleteAll()
	w.Kubectl("", "delete", "libvirthosts", "--all", "--timeout=170s")
	check.Equal(w.T, w.inventory(), left)
	w.await("ipaddressclaims", "{.items[*].metadata.name}", "")
	w.await("secrets,rolebindings", "{.items[*].metadata.finalizers}", "")
	w.Eventually("the admission policy keeps its finalizer", func() bool {
		const kinds = "validatingadmissionpolicies,validatingadmissionpolicybindings"
		return !strings.Contains(w.Kubectl("", "get", kinds, "-o", "jsonpath={.items[*].metadata.finalizers}"), `"`+w.Namespace+".")
	})
}
