package clusterapi

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func TestATemplatesImageIsPrefetched(t *testing.T) {
	w := newWorld(t)
	template := &v1alpha1.LibvirtMachineTemplate{ObjectMeta: metav1.ObjectMeta{
		Namespace: w.Namespace, Name: "next", Annotations: map[string]string{prefetch.Annotation: "true"},
	}}
	template.Spec.Template.Spec = v1alpha1.VMSpec{
		DomainMemory: 128, DomainVcpu: 1, Volume: v1alpha1.Volume{PoolName: rig.Lab, Image: &image.Image},
	}
	w.Add(template)
	const object = "libvirtmachinetemplate/next"
	const state = `{.status.conditions[?(@.type=="ImagePrefetched")].reason} {.status.capacity.cpu}`
	w.await(object, state, "Blocked 1")
	host := w.addHosts("a")["a"]
	w.await(object, state, "Prefetched 1")
	check.Contains(t, w.virsh(host, "vol-list", rig.Lab), "mapi-image-"+image.Image.SHA256)
	check.Contains(t, w.plugin(0, "", "images", "--prune", "--skip-other-namespaces"), "kept for a prefetch")
	w.Kubectl("", "annotate", object, prefetch.Annotation+"-")
	w.await(object, state, "1")
}
