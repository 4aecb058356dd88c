package prune

import (
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func objectKey(namespace, name string) client.ObjectKey {
	return client.ObjectKey{Namespace: namespace, Name: name}
}

// join makes a copy of a VM's Machine, in a namespace of the cluster, one of its holders.
func (c *cluster) join(original *vm.VM, namespace string) *vm.VM {
	c.t.Helper()
	copied := c.newVM(original.Env.Home.Name, original.Owner.Name, original.Spec.Volume.PoolName)
	copied.Owner.Namespace, copied.ProviderUUID = namespace, original.UID
	_, err := copied.Observe(ctx)
	check.NoError(c.t, err)
	return copied
}

func (c *cluster) records() int {
	c.t.Helper()
	records, err := leftovers.List(ctx, c.Client, "")
	check.NoError(c.t, err)
	return len(records)
}

func TestAnOrphanIsKeptRunningWhileAHostCannotBeAsked(t *testing.T) {
	for name, silent := range silentHosts {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t, newLab(t, "a", "b"))
			c.addHost(ours, "a")
			silent.prepare(c)
			v := c.orphan()
			check.Contains(t, c.pruneOrphans(), "kept: not every host can be asked", silent.says)
			domain, err := c.lab["a"].Domain(ctx, v.UID)
			check.True(t, err == nil && domain.Active(), "the guest is %s: %v", domain.State, err)

			check.Equal(t, c.pruneOrphans(silent.word), "removed")
			check.Equal(t, c.has("a", "lost"), []string{})
		})
	}
}

func TestAnOrphansDiskThatIsInUseIsListedUntilItIsRemoved(t *testing.T) {
	c := newCluster(t, newLab(t, "a", "b"))
	c.addHost(ours, "a")
	c.addHost(theirs, "b")
	c.orphan()
	user := c.defineOn(t, "b", "/pools/shared/lost")
	const kept = `Volume "lost" in pool "shared" is kept, because domain "unmanaged" on host theirs/b uses it`
	check.Equal(t, c.pruneOrphans(), "removed: "+kept)
	check.Equal(t, c.findOrphans().Items[0].Volumes, []string{"shared/lost"})
	check.Equal(t, c.forceOrphans(), "kept: "+kept)

	check.NoError(t, c.lab["b"].Act(ctx, user, hypervisor.Undefine))
	check.Equal(t, c.pruneOrphans(), "removed")
	check.Equal(t, c.has("a", "lost"), []string{})
	check.Equal(t, c.records(), 0)
}

func TestHoldersOfThisClusterThatAreGoneAreDropped(t *testing.T) {
	c := newCluster(t, newLab(t, "a"))
	c.addHost(ours, "a")
	c.join(c.orphan(), theirs)
	check.Equal(t, c.pruneOrphans(), "removed")
	check.Equal(t, c.has("a", "lost"), []string{})
}

func TestAVMThatAnotherInstallationMayHoldIsKept(t *testing.T) {
	l := newLab(t, "a")
	c, other := newCluster(t, l), newCluster(t, l)
	c.addHost(ours, "a")
	copied := other.join(c.orphan(), ours)
	check.ErrorSays(t, copied.Destroy(ctx), "holds this VM too")

	check.Contains(t, c.pruneOrphans(), "kept: another installation's", other.installation)
	check.Contains(t, l.has("a", "domain")[0], "lost")
	// The other cluster no longer waits for this one.
	check.NoError(t, copied.Destroy(ctx))
	check.Equal(t, l.has("a", "lost"), []string{})
}

func TestAMachineThatAppearsAfterTheQuestionKeepsItsVM(t *testing.T) {
	c := newCluster(t, newLab(t, "a"))
	c.addHost(ours, "a")
	v := c.orphan()
	found := c.findOrphans()
	found.Check(ctx)
	check.Equal(t, found.Items[0].Summary(), "would be removed")
	restored := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Namespace: theirs, Name: "lost"}}
	restored.Spec.ProviderID = new("libvirt:///" + v.UID)
	check.NoError(t, c.Create(ctx, restored))
	found.Remove(ctx, c)
	check.Equal(t, text([]Outcome{found.Items[0].Outcome}), "kept: a Machine holds it again")
}

func TestAMigratedOrphan(t *testing.T) {
	c := newCluster(t, newLab(t, "a", "b"))
	c.addHost(ours, "a")
	v := c.newVM("a", "lost", shared)
	v.Spec.Volume.CloneMode = v1beta1.CloneFullCopy
	c.ensure(v)
	check.NoError(t, c.lab["a"].MigrateByHand(v.UID, c.lab["b"], fake.Migration{Persistent: true}))
	check.Contains(t, c.pruneOrphans(), "kept: it was migrated to a host that is not known")
	c.addHost(theirs, "b")
	check.Contains(t, c.forceOrphans(), "kept: its guest runs on host theirs/b")

	check.Equal(t, c.pruneOrphans(func(o *Options) { o.Namespace = "" }), "removed\nremoved")
	check.Equal(t, append(c.has("a", "lost"), c.has("b", "lost")...), []string{})
}

func TestAnOrphanOnAnUnmountedPoolIsKept(t *testing.T) {
	c := newCluster(t, newLab(t, "a"))
	c.addHost(ours, "a")
	c.orphan()
	c.lab["a"].Mount("/pools/shared", nil)
	check.Contains(t, c.pruneOrphans(), "kept", "looks unmounted", "--force")
	check.Equal(t, c.forceOrphans(), "removed")
}

// deadHost returns a cluster whose host a has died under a released Machine with a data disk in a's private pool.
func deadHost(t *testing.T, private bool, changes ...func(*ownership.Leftovers)) (*cluster, *vm.VM) {
	t.Helper()
	c := newCluster(t, newLab(t, "a", "b"))
	c.addHost(ours, "b")
	v := c.newVM("a", "lost", shared)
	if private {
		v.Spec.Ignition.PoolName = fake.Lab
	}
	c.release(c.ensure(v), changes...)
	check.NoError(t, c.lab["a"].Act(ctx, v.UID, hypervisor.PowerOff))
	c.lab["a"].SetDown(true)
	return c, v
}

func TestARetiredHostsFilesAreRemovedThroughAnotherHost(t *testing.T) {
	c, _ := deadHost(t, false)
	c.addHost(ours, "a", retired)
	found := c.findOrphans()
	check.NoError(t, found.Err())
	check.Equal(t, found.Items[0].Volumes, []string{"shared/lost", "shared/lost.ignition", "shared/lost_console"})
	check.Equal(t, c.removeOrphans(found), "removed")
	check.Equal(t, c.has("b", "lost"), []string{})
	check.Equal(t, c.records(), 0)

	// If it does come back, its domain is an orphan, and host b shows that the pool is mounted.
	c.lab["a"].SetDown(false)
	check.Equal(t, c.pruneOrphans(), "removed")
	check.Equal(t, c.has("a", "lost"), []string{})
}

func TestFilesInADeadHostsOwnPoolStayListed(t *testing.T) {
	c, _ := deadHost(t, true)
	c.addHost(ours, "a", retired)
	check.Contains(t, c.pruneOrphans(), `removed: no host that answers has its files of pool "lab"`)
	check.Equal(t, c.findOrphans().Items[0].Volumes, []string{"lab/lost.ignition"})

	c.lab["a"].SetDown(false)
	check.Equal(t, c.pruneOrphans(), "removed")
	check.Equal(t, c.has("a", "lost"), []string{})
	check.Equal(t, c.records(), 0)
}

func TestLeftoversOfAHostThatIsOnlySilentAreKept(t *testing.T) {
	c, _ := deadHost(t, false)
	c.addHost(ours, "a")
	check.Contains(t, c.forceOrphans(), "kept: host a cannot be reached, and may still run the VM")
	check.Equal(t, c.pruneOrphans(skipping("a")), "removed")
}

func TestLeftoversOfAGuestThatStillRunsAreKept(t *testing.T) {
	c, v := deadHost(t, false)
	c.addHost(ours, "a", retired)
	check.NoError(t, c.lab["a"].Act(ctx, v.UID, hypervisor.Start))
	before := c.inventories()
	found := c.findOrphans()
	found.Force = true
	found.Check(ctx)
	check.Equal(t, found.Items[0].Summary(), "would be removed, unless a guest has it open")
	found.Remove(ctx, c)
	check.Contains(t, text([]Outcome{found.Items[0].Outcome}), "kept", `has volume "lost" open`)
	check.Equal(t, c.inventories(), before)
}

func TestLeftoversInDoubtNeedForce(t *testing.T) {
	for says, change := range map[string]func(*ownership.Leftovers){
		"has been written to since": func(l *ownership.Leftovers) { l.Left = l.Left.Add(-time.Minute) },
		"is older than the Machine": func(l *ownership.Leftovers) { l.Created = time.Now().Add(time.Minute) },
		"has only some of its files": func(l *ownership.Leftovers) {
			l.Volumes = append(l.Volumes, v1beta1.VolumeReference{Pool: shared, Name: "lost_disk-data"})
		},
		"another copy": func(l *ownership.Leftovers) { l.Doubt = "another copy held it" },
	} {
		t.Run(says, func(t *testing.T) {
			c, _ := deadHost(t, false, change)
			check.Contains(t, c.pruneOrphans(), "kept", says, "--force")
			check.Equal(t, len(c.has("b", "lost")), 3)
			check.Equal(t, c.forceOrphans(), "removed")
			check.Equal(t, c.has("b", "lost"), []string{})
		})
	}
}

func TestARecordThatCannotBeTrustedRemovesNothing(t *testing.T) {
	for says, change := range map[string]func(*ownership.Leftovers){
		"another installation's":      func(l *ownership.Leftovers) { l.Installation = "restored from elsewhere" },
		"not named after its Machine": func(l *ownership.Leftovers) { l.Volumes[0].Name = "bystander" },
	} {
		t.Run(says, func(t *testing.T) {
			c, _ := deadHost(t, false, change)
			before := c.inventories()
			check.Contains(t, c.forceOrphans(), "kept", says)
			check.Equal(t, c.inventories(), before)
		})
	}
}

func TestADamagedRecordHidesNoOther(t *testing.T) {
	c, _ := deadHost(t, false)
	damaged := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{
		Namespace: ours, Name: "damaged", Labels: map[string]string{leftovers.Label: "1"},
	}}
	check.NoError(t, c.Create(ctx, damaged))
	found := c.findOrphans()
	check.ErrorSays(t, found.Err(), "ConfigMap ours/damaged is not a valid record")
	check.Equal(t, len(found.Items), 1)
}

func TestARecordOutlastsAnUnmountedPool(t *testing.T) {
	c := newCluster(t, newLab(t, "a"))
	c.addHost(ours, "a")
	v := c.orphan()
	c.release(v)
	check.NoError(t, c.lab["a"].Act(ctx, v.UID, hypervisor.Undefine))
	dir := c.lab["a"].Mount("/pools/shared", nil)
	check.Contains(t, c.pruneOrphans(), "looks unmounted")
	check.Equal(t, c.has("a", "dhcp"), []string{})

	c.lab["a"].Mount("/pools/shared", dir)
	check.Equal(t, c.pruneOrphans(), "removed")
	check.Equal(t, c.has("a", "lost"), []string{})
	check.Equal(t, c.records(), 0)
}
