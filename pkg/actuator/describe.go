package actuator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// describe puts the status of a provisioned VM on its Machine, and returns what has changed.
func (s *scope) describe(status engine.Status) string {
	out := status.VM
	s.events = append(s.events, status.Events...)
	var changes []string
	if ptr.Deref(s.want.Spec.ProviderID, "") == "" {
		s.want.Spec.ProviderID = new(v1beta1.ProviderID(out.UUID))
		changes = append(changes, "took over domain "+out.UUID)
	}
	if s.status.InstanceState != string(out.State) {
		changes = append(changes, "the guest is "+string(out.State))
	}
	s.status.InstanceID, s.status.InstanceState, s.status.Inherited = out.UUID, string(out.State), false
	metav1.SetMetaDataAnnotation(&s.want.ObjectMeta, v1beta1.InstanceStateAnnotation, string(out.State))

	s.label(status)

	// A running guest keeps its addresses while nobody can see them, as when its network restarts.
	if len(out.IPs) > 0 || !out.Active() || !slices.ContainsFunc(s.want.Status.Addresses, isIP) {
		addresses := addressesOf(s.plain, out)
		if len(out.IPs) > 0 && !slices.Equal(addresses, s.want.Status.Addresses) {
			changes = append(changes, fmt.Sprintf("its addresses are %v", out.IPs))
		}
		s.want.Status.Addresses = addresses
	}
	s.identities.Set(s.plain.UID, func() node.Identity { return node.Identity{Names: namesOf(s.plain, out), IPs: out.TrustedIPs} })

	s.setTrue(v1beta1.MachineCreated)
	s.setCreated()
	s.setTrue(v1beta1.HostReachable)
	s.describeRunning(out.Domain)
	if status.Drift == nil {
		s.setTrue(v1beta1.InstanceUpToDate)
	} else if s.setProblem(v1beta1.InstanceUpToDate, corev1.ConditionFalse, status.Drift) {
		s.warn("FailedUpdate", "%v", status.Drift)
	}
	return strings.Join(changes, ", and ")
}

func (s *scope) label(status engine.Status) {
	set := func(key, value string) {
		if value != "" {
			metav1.SetMetaDataLabel(&s.want.ObjectMeta, key, value)
		}
	}
	set(maomachine.MachineInstanceTypeLabelName, fmt.Sprintf("%dcpu-%dmib", status.VM.VCPUs, status.VM.MemoryMiB))
	if host := status.Host; host != nil {
		set(v1beta1.HostLabel, host.Name)
		set(maomachine.MachineAZLabelName, host.Labels[corev1.LabelTopologyZone])
		set(maomachine.MachineRegionLabelName, host.Labels[corev1.LabelTopologyRegion])
	} else if ref := s.plain.CurrentHost(); ref != nil && ref.Name == "" && s.plain.Spec.HostSelector != nil {
		// It was migrated to a host that has no LibvirtHost.
		delete(s.want.Labels, v1beta1.HostLabel)
	}
}

func (s *scope) describeRunning(domain hypervisor.Domain) {
	if domain.State == hypervisor.StateRunning || domain.State == hypervisor.StateBlocked {
		s.setTrue(v1beta1.InstanceRunning)
		return
	}
	message := "the guest is " + string(domain.State)
	if domain.Cause != "" {
		message += " (" + string(domain.Cause) + ")"
	}
	if domain.Cause == hypervisor.CauseIOError {
		message += ": free some space in its pool, then run virsh resume"
	}
	s.set(v1beta1.InstanceRunning, corev1.ConditionFalse, cmp.Or(string(domain.Cause), string(domain.State)), message)
}

func isIP(address corev1.NodeAddress) bool { return address.Type == corev1.NodeInternalIP }

// addressesOf lists the guest's IPs and names. A stopped guest has none, unless it has a static address.
func addressesOf(m engine.Machine, o vm.Observation) (addresses []corev1.NodeAddress) {
	if len(o.IPs) == 0 && !o.Active() {
		return nil
	}
	for _, ip := range o.IPs {
		addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: ip.String()})
	}
	names := namesOf(m, o)
	addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeHostName, Address: names[0]})
	for _, name := range names {
		addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeInternalDNS, Address: name})
	}
	return addresses
}

// namesOf starts with the guest's host name. The guest has no say in any of them.
func namesOf(m engine.Machine, o vm.Observation) []string {
	name := cmp.Or(o.Resources.Hostname, m.Name)
	names := []string{name}
	for _, domain := range o.DNSDomains {
		names = append(names, name+"."+domain)
	}
	// The user data may name the Node with {{ .Name }}.
	if name != m.Name && m.Spec.TemplateUserData {
		names = append(names, m.Name)
	}
	return names
}
