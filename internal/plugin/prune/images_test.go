package prune

import (
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var (
	checksum = strings.Repeat("ab", 32)
	marker   = "mapi-image-" + checksum
	// The data's name shows which release imported it.
	trackedData, earlierData = marker + ".data-0123abcd-01700000000000", marker + ".data-0123abcd-1700000000000"
)

// addImage puts an imported image in the shared pool.
func (l lab) addImage(t *testing.T, data string) {
	t.Helper()
	spec := hypervisor.VolumeSpec{Pool: shared, Name: data, Format: hypervisor.QCOW2, Capacity: 1 << 20}
	check.NoError(t, l["a"].CreateVolume(ctx, spec))
	spec.Name, spec.Backing = marker, hypervisor.Backing{Path: "/pools/shared/" + data, Format: hypervisor.QCOW2}
	check.NoError(t, l["a"].CreateVolume(ctx, spec))
}

// addOverlay makes a host use the image from its private pool without a claim, as an earlier release or a person does.
func (l lab) addOverlay(t *testing.T, host, data string) {
	t.Helper()
	backing := hypervisor.Backing{Path: "/pools/shared/" + data, Format: hypervisor.QCOW2}
	check.NoError(t, l[host].CreateVolume(ctx, hypervisor.VolumeSpec{
		Pool: fake.Lab, Name: "overlay", Format: hypervisor.QCOW2, Backing: backing,
	}))
}

// onImage starts a VM whose overlay is in its host's private pool.
func (c *cluster) onImage(host string) *vm.VM {
	c.t.Helper()
	v := c.newVM(host, "guest", fake.Lab)
	v.Spec.Volume = &v1beta1.Volume{
		PoolName: fake.Lab, Image: &v1beta1.Image{URL: "http://images.invalid", SHA256: checksum, PoolName: shared},
	}
	return c.ensure(v)
}

func (c *cluster) findImages(changes ...func(*Options)) *Images {
	c.t.Helper()
	for _, host := range c.lab {
		check.NoError(c.t, host.RefreshPool(ctx, shared))
	}
	found, err := FindImages(ctx, c.options(changes...), nil)
	check.NoError(c.t, err)
	return found
}

func (c *cluster) removeImages(found *Images) string {
	c.t.Helper()
	return c.prune(func() { found.Check(ctx) }, func() { found.Remove(ctx) }, func() (all []Outcome) {
		for _, i := range found.Items {
			all = append(all, i.Outcome)
		}
		return all
	})
}

func (c *cluster) pruneImages(changes ...func(*Options)) string {
	c.t.Helper()
	return c.removeImages(c.findImages(changes...))
}

func TestAnImageIsKeptForAnotherNamespacesHost(t *testing.T) {
	for name, declare := range map[string]func(*cluster){
		"a LibvirtHost": func(c *cluster) { c.addHost(theirs, "b") },
		"a Machine's uri": func(c *cluster) {
			m := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Namespace: theirs, Name: "m"}}
			m.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: []byte(`{"kind":"LibvirtMachineProviderConfig","uri":"` + uriOf("b") + `"}`)}
			check.NoError(c.t, c.Create(ctx, m))
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t, newLab(t, "a", "b"))
			c.addHost(ours, "a")
			declare(c)
			c.addImage(t, trackedData)
			c.addOverlay(t, "b", trackedData)
			check.Contains(t, c.pruneImages(), "kept: the image is in use", `"/pools/lab/overlay" on host`)
			check.Contains(t, c.pruneImages(func(o *Options) { o.URI = uriOf("a") }), "kept: the image is in use")
			check.Equal(t, len(c.has("a", marker)), 2)

			check.NoError(t, c.lab["b"].DeleteVolume(ctx, fake.Lab, "overlay"))
			check.Equal(t, c.pruneImages(), "removed")
			check.Equal(t, c.has("a", "mapi-"), []string{})
		})
	}
}

// silentHosts are the ways in which host b cannot be asked. word is a person's way around that.
var silentHosts = map[string]struct {
	prepare func(*cluster)
	says    string
	word    func(*Options)
}{
	"it is down": {func(c *cluster) {
		c.addHost(theirs, "b")
		c.lab["b"].SetDown(true)
	}, "host theirs/b: cannot reach", skipping("theirs/b")},
	"its Secret cannot be read": {func(c *cluster) { c.addHost(ours, "b", withMissingSecret) }, `host b: Secret "missing"`, skipping("b")},
	"it cannot be listed": {func(c *cluster) {
		c.addHost(theirs, "b")
		c.confined = true
	}, "not at the cluster scope", func(o *Options) { o.SkipOtherNamespaces = true }},
	"its URI leads elsewhere": {func(c *cluster) {
		c.addHost(theirs, "b")
		host := &v1beta1.LibvirtHost{}
		check.NoError(c.t, c.Get(ctx, objectKey(theirs, "b"), host))
		host.Status.HypervisorUUID = "00000000-0000-4000-8000-000000000001"
		check.NoError(c.t, c.Status().Update(ctx, host))
	}, "another hypervisor", skipping("theirs/b")},
}

func TestAnImageIsKeptWhileAHostCannotBeAsked(t *testing.T) {
	for name, silent := range silentHosts {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t, newLab(t, "a", "b"))
			c.addHost(ours, "a")
			silent.prepare(c)
			c.addImage(t, trackedData)
			check.Contains(t, c.pruneImages(), "kept: not every host can be asked", silent.says)
			check.Equal(t, len(c.has("a", marker)), 2)
			check.Equal(t, c.pruneImages(silent.word), "removed")
		})
	}
}

func TestTwoClustersPruneASharedImageInTurn(t *testing.T) {
	l := newLab(t, "a", "b")
	l.addImage(t, trackedData)
	first, second := newCluster(t, l), newCluster(t, l)
	first.addHost(ours, "a")
	second.addHost(ours, "b")
	mine, other := first.onImage("a"), second.onImage("b")
	// A guest that is off holds no lock.
	check.NoError(t, l["b"].Act(ctx, other.UID, hypervisor.PowerOff))

	check.NoError(t, mine.Destroy(ctx))
	check.Contains(t, first.pruneImages(), "kept: a host that is not known here", l.uuidOf(t, "b"))
	check.NoError(t, l["b"].Act(ctx, other.UID, hypervisor.Start))

	// The first cluster claims the image again, although its prune has dropped its claim.
	mine = first.onImage("a")
	check.NoError(t, other.Destroy(ctx))
	check.Contains(t, second.pruneImages(), "kept", l.uuidOf(t, "a"))
	check.NoError(t, mine.Destroy(ctx))
	check.Equal(t, first.pruneImages(), "removed")
	check.Equal(t, l.has("a", "mapi-"), []string{})
}

func TestAnImageThatIsNamedAsABaseIsClaimedToo(t *testing.T) {
	c := newCluster(t, newLab(t, "a", "b"))
	c.addHost(ours, "a")
	c.addImage(t, trackedData)
	check.NoError(t, c.lab["b"].RefreshPool(ctx, shared))
	v := c.newVM("b", "guest", fake.Lab)
	v.Spec.Volume.BaseVolumeID = "/pools/shared/" + marker
	c.ensure(v)
	check.Contains(t, c.pruneImages(), "kept", c.uuidOf(t, "b"))

	check.NoError(t, v.Destroy(ctx))
	check.Equal(t, c.pruneImages(skipping(c.uuidOf(t, "b"))), "removed")
	check.Equal(t, c.has("a", "mapi-"), []string{})
}

func TestAnEarlierReleasesImageNeedsAPersonsWord(t *testing.T) {
	c := newCluster(t, newLab(t, "a", "b"))
	c.addHost(ours, "a")
	c.addImage(t, earlierData)
	c.addOverlay(t, "b", earlierData)
	check.Contains(t, c.pruneImages(), "kept: an earlier release", "--untracked")

	// QEMU's lock outweighs that word.
	guest := c.defineOn(t, "b", "/pools/lab/overlay")
	check.NoError(t, c.lab["b"].Act(ctx, guest, hypervisor.Start))
	found := c.findImages()
	found.Untracked = true
	found.Check(ctx)
	found.Remove(ctx)
	check.Contains(t, text([]Outcome{found.Items[0].Outcome}), "kept", "has it open")
	check.Equal(t, len(c.has("a", marker)), 2)

	check.NoError(t, c.lab["b"].Act(ctx, guest, hypervisor.PowerOff))
	found = c.findImages()
	found.Untracked = true
	check.Equal(t, c.removeImages(found), "removed")
}

func TestAnImageInASharedPoolIsRemovedOnce(t *testing.T) {
	c := newCluster(t, newLab(t, "a", "b", "dead"))
	c.addHost(ours, "a")
	c.addHost(ours, "b")
	c.addHost(ours, "dead", retired)
	c.addImage(t, trackedData)
	c.lab["dead"].SetDown(true)
	found := c.findImages()
	check.NoError(t, found.Err())
	check.Equal(t, c.removeImages(found), "removed\nremoved")
	check.Equal(t, c.has("a", "mapi-"), []string{})
}
