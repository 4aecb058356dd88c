package rig

import (
	"cmp"
	"encoding/json"
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ClusterID is the cluster label of the rig's Machines.
const ClusterID = "lab-x7k2p"

// Spec returns a providerSpec for a small guest with a reserved address and no boot data.
func Spec(uri, base string) *v1beta1.LibvirtMachineProviderConfig {
	memory := int64(192)
	if base == HaltImage {
		memory = 16
	}
	return &v1beta1.LibvirtMachineProviderConfig{
		TypeMeta: metav1.TypeMeta{APIVersion: v1beta1.GroupVersion.String(), Kind: v1beta1.ConfigKind},
		URI:      uri, DomainMemory: memory, DomainVcpu: 1,
		Volume:               &v1beta1.Volume{PoolName: Lab, BaseVolumeID: base},
		NetworkInterfaceName: Lab, NetworkInterfaceAddress: LabCIDR,
	}
}

// Encode returns a spec as a Machine holds it.
func Encode(spec *v1beta1.LibvirtMachineProviderConfig) machinev1.ProviderSpec {
	// A spec always encodes as JSON.
	raw, _ := json.Marshal(spec)
	return machinev1.ProviderSpec{Value: &runtime.RawExtension{Raw: raw}}
}

// Machine returns a Machine to create.
func Machine(namespace, name string, spec *v1beta1.LibvirtMachineProviderConfig) *machinev1.Machine {
	return &machinev1.Machine{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: name, Labels: map[string]string{machinev1.MachineClusterIDLabel: ClusterID},
		},
		Spec: machinev1.MachineSpec{ProviderSpec: Encode(spec)},
	}
}

// UserData returns a Secret to create.
func UserData(namespace, name, data string) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Data:       map[string][]byte{v1beta1.UserDataKey: []byte(data)},
	}
}

// IP returns a Machine's first address, or "".
func IP(m *machinev1.Machine) string {
	for _, address := range m.Status.Addresses {
		if address.Type == corev1.NodeInternalIP {
			return address.Address
		}
	}
	return ""
}

// Status returns a Machine's providerStatus, or an empty one.
func Status(m *machinev1.Machine) *v1beta1.LibvirtMachineProviderStatus {
	status, _ := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	return cmp.Or(status, &v1beta1.LibvirtMachineProviderStatus{})
}

// Describe sums a Machine up for a failure message.
func Describe(m *machinev1.Machine) string {
	text := fmt.Sprintf("%s is %s %s, at %q", m.Name, ptr.Deref(m.Status.Phase, "new"), ptr.Deref(m.Status.ErrorMessage, ""), IP(m))
	for _, c := range m.Status.Conditions {
		text += fmt.Sprintf("\n  %s=%s %s %s", c.Type, c.Status, c.Reason, c.Message)
	}
	return text
}

// AnyHost returns Spec with a selector of every LibvirtHost.
func AnyHost(base string) *v1beta1.LibvirtMachineProviderConfig {
	spec := Spec("", base)
	spec.HostSelector = &metav1.LabelSelector{}
	return spec
}

// MachineSet returns a MachineSet to create.
func MachineSet(
	namespace, name string, replicas int32, spec *v1beta1.LibvirtMachineProviderConfig,
) *machinev1.MachineSet {
	own := map[string]string{
		machinev1.MachineClusterIDLabel: ClusterID, "machine.openshift.io/cluster-api-machineset": name,
	}
	return &machinev1.MachineSet{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec: machinev1.MachineSetSpec{
			Replicas: &replicas, Selector: metav1.LabelSelector{MatchLabels: own},
			Template: machinev1.MachineTemplateSpec{
				ObjectMeta: machinev1.ObjectMeta{Labels: own},
				Spec:       machinev1.MachineSpec{ProviderSpec: Encode(spec)},
			},
		},
	}
}

// LibvirtHost returns a LibvirtHost to create, whose CPUs never run out.
func LibvirtHost(namespace, name, uri string) *v1beta1.LibvirtHost {
	return &v1beta1.LibvirtHost{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec:       v1beta1.LibvirtHostSpec{URI: uri, CPUOvercommitPercent: 10000},
	}
}

// ReadyNode returns the Node that a provisioned Machine's kubelet would register.
func ReadyNode(m *machinev1.Machine) *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: m.Name}, Spec: corev1.NodeSpec{ProviderID: *m.Spec.ProviderID},
		Status: corev1.NodeStatus{
			Conditions: []corev1.NodeCondition{{
				Type: corev1.NodeReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now(),
			}},
		},
	}
}
