package plugin

import (
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func machineWith(conditions ...machinev1.Condition) *machinev1.Machine {
	m := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{machinev1.MachineClusterIDLabel: "c"}}}
	m.Spec.ProviderID = new("libvirt://a")
	m.Status.Phase = new(machinev1.PhaseProvisioned)
	m.Status.Conditions = conditions
	return m
}

func TestADeletingMachineReportsOnlyWhatItWaitsForNow(t *testing.T) {
	stale := machinev1.Condition{Type: v1beta1.HostReachable, Status: corev1.ConditionFalse, Reason: "HostUnreachable", Message: "earlier"}
	drained := machinev1.Condition{Type: machinev1.MachineDrained, Status: corev1.ConditionTrue}
	current := machinev1.Condition{Type: v1beta1.InstanceDeleted, Status: corev1.ConditionFalse, Reason: "HostUnreachable", Message: "now"}
	hook := []machinev1.LifecycleHook{{Name: "Backup", Owner: "ops"}}
	for _, tc := range []struct {
		conditions []machinev1.Condition
		hooks      machinev1.LifecycleHooks
		want       string
	}{
		{nil, machinev1.LifecycleHooks{PreTerminate: hook}, "Draining: its Node is being drained, which a PodDisruptionBudget can hold up"},
		{nil, machinev1.LifecycleHooks{PreDrain: hook}, "WaitingForHook: its deletion waits for the preDrain hook Backup of ops"},
		{
			[]machinev1.Condition{drained}, machinev1.LifecycleHooks{PreTerminate: hook},
			"WaitingForHook: its deletion waits for the preTerminate hook Backup of ops",
		},
		{[]machinev1.Condition{drained}, machinev1.LifecycleHooks{}, ": "},
		{[]machinev1.Condition{drained, current}, machinev1.LifecycleHooks{}, "HostUnreachable: now"},
	} {
		m := machineWith(append(tc.conditions, stale)...)
		m.DeletionTimestamp = &metav1.Time{}
		m.Status.NodeRef = &corev1.ObjectReference{Name: "n"}
		m.Spec.LifecycleHooks = tc.hooks
		row := rowOfMachine(machineapi.ViewOf(m))
		check.Equal(t, row.Reason+": "+row.Message, tc.want)
	}
}

func TestNodeStates(t *testing.T) {
	m := machineWith()
	check.Equal(t, nodeState(machineapi.ViewOf(m), nil), "NoNode")
	m.Status.NodeRef = &corev1.ObjectReference{Name: "n"}
	check.Equal(t, nodeState(machineapi.ViewOf(m), nil), "Unknown")
	check.Equal(t, nodeState(machineapi.ViewOf(m), map[string]*corev1.Node{}), "Gone")
	check.Equal(t, nodeState(machineapi.ViewOf(m), map[string]*corev1.Node{"n": {}}), "Gone")
	m.Spec.ProviderID = new("libvirt:///4f9e0c1a-0000-4000-8000-00000000000a")
	own := &corev1.Node{Spec: corev1.NodeSpec{ProviderID: *m.Spec.ProviderID}}
	check.Equal(t, nodeState(machineapi.ViewOf(m), map[string]*corev1.Node{"n": own}), "NotReady")
}

func TestAHostIsNotConnectedUntilItsNewSpecHasBeenSeen(t *testing.T) {
	host := &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Generation: 2}}
	host.Status.Conditions = []metav1.Condition{{
		Type: v1beta1.HostReady, Status: metav1.ConditionTrue, Reason: "Connected", ObservedGeneration: 1,
	}}
	row := rowOfHost(host, liveness.Running)
	check.True(t, !row.Ready && row.Reason == "NotSeenYet", "got %+v", row)
}

func TestAGuestIsGivenTimeToBoot(t *testing.T) {
	started := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	m := machineWith(machinev1.Condition{
		Type: v1beta1.InstanceRunning, Status: corev1.ConditionTrue, LastTransitionTime: metav1.NewTime(started),
	})
	after := func(running time.Duration, console string) diagnosis {
		return cause(machineInfo{machine: machineapi.ViewOf(m), console: &console, now: started.Add(running)})
	}
	check.Equal(t, after(13*time.Second, "").Cause, "the guest was started 13s ago, and has no address yet")
	check.Equal(t, after(13*time.Second, "Linux version").Reason, "Booting")
	check.Equal(t, after(13*time.Second, "Kernel panic").Reason, "BootFailed")
	check.Equal(t, after(bootTime, "").Reason, "NotBooted")
	check.Equal(t, after(bootTime, "Linux version").Reason, "NoAddress")

	m.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "192.0.2.1"}}
	check.Contains(t, after(13*time.Second, "").Remedy, "Wait: the guest was started only 13s ago")
	check.Lacks(t, after(bootTime, "").Remedy, "Wait")
}

func TestAClusterIsOnlyReadyWithAnAPIServer(t *testing.T) {
	infrastructure := &v1alpha1.LibvirtCluster{ObjectMeta: metav1.ObjectMeta{Name: "lab"}}
	infrastructure.Status.Conditions = []metav1.Condition{{Type: clusterv1.ReadyCondition, Status: metav1.ConditionTrue}}
	cluster := func(initialized, probe metav1.ConditionStatus) *clusterv1.Cluster {
		return &clusterv1.Cluster{Status: clusterv1.ClusterStatus{Conditions: []metav1.Condition{
			{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: initialized},
			{Type: clusterv1.ClusterRemoteConnectionProbeCondition, Status: probe},
		}}}
	}
	member := func(state string) []machineRow {
		return []machineRow{{Cluster: "lab", State: state, isControlPlane: true}}
	}
	for _, tc := range []struct {
		cluster  *clusterv1.Cluster
		machines []machineRow
		want     string
	}{
		{nil, nil, "Unknown"},
		{cluster("False", "False"), member("Running"), "WaitingForControlPlane"},
		{cluster("True", "False"), member("Running"), "NoAPIServer"},
		{cluster("True", "True"), member("Shutoff"), "NoAPIServer"},
		{cluster("True", "True"), member("Unknown"), "Ready"},
		{cluster("True", "True"), nil, "Ready"},
	} {
		row := rowOfCluster(infrastructure, tc.cluster, tc.machines)
		check.Equal(t, row.Reason, tc.want)
		check.Equal(t, row.Ready, tc.want == "Ready")
	}
}
