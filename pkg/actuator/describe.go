package actuator

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// describe puts an observation on the Machine, and returns what is new in it.
func (s *scope) describe(ctx context.Context, out outcome) string {
	var news []string
	if ptr.Deref(s.want.Spec.ProviderID, "") == "" {
		s.want.Spec.ProviderID = new(v1beta1.ProviderID(out.UUID))
		news = append(news, "took over domain "+out.UUID)
	}
	if s.status.InstanceState != string(out.State) {
		news = append(news, "the guest is "+string(out.State))
	}
	s.status.InstanceID, s.status.InstanceState, s.status.Inherited = out.UUID, string(out.State), false
	metav1.SetMetaDataAnnotation(&s.want.ObjectMeta, v1beta1.InstanceStateAnnotation, string(out.State))

	s.label(ctx, out.Domain)

	// A running guest keeps its addresses while nobody can see them, as when its network restarts.
	if addresses := addressesOf(s.machine.Name, out.Observation); len(addresses) > 0 || !out.Active() {
		if len(addresses) > 0 && !slices.Equal(addresses, s.want.Status.Addresses) {
			news = append(news, fmt.Sprintf("its addresses are %v", out.IPs))
		}
		if len(addresses) > 0 && s.state.fresh {
			s.state.fresh = false
			metrics.AddressSeconds.Observe(time.Since(s.machine.CreationTimestamp.Time).Seconds())
		}
		s.want.Status.Addresses = addresses
	}

	s.setTrue(v1beta1.MachineCreated)
	s.setCreated()
	s.setTrue(v1beta1.HostReachable)
	s.describeRunning(out.Domain)
	if err := cmp.Or(s.invalid(), out.Trouble, s.drift(ctx, out.Observation)); err == nil {
		s.setTrue(v1beta1.InstanceUpToDate)
	} else if s.setProblem(v1beta1.InstanceUpToDate, corev1.ConditionFalse, err) {
		s.warn("FailedUpdate", "%v", err)
	}

	s.state.macs = s.state.macs[:0]
	for _, nic := range out.NICs {
		s.state.macs = append(s.state.macs, nic.MAC)
	}
	s.verified.Store(s.machine.UID, nil)
	return strings.Join(news, ", and ")
}

func (s *scope) label(ctx context.Context, domain hypervisor.Domain) {
	set := func(key, value string) {
		if value != "" {
			metav1.SetMetaDataLabel(&s.want.ObjectMeta, key, value)
		}
	}
	set(maomachine.MachineInstanceTypeLabelName, fmt.Sprintf("%dcpu-%dmib", domain.VCPUs, domain.MemoryMiB))
	if host := s.hostObject(ctx); host != nil {
		set(v1beta1.HostLabel, host.Name)
		set(maomachine.MachineAZLabelName, host.Labels[corev1.LabelTopologyZone])
		set(maomachine.MachineRegionLabelName, host.Labels[corev1.LabelTopologyRegion])
	} else if ref := s.host(); ref != nil && ref.Name == "" && s.spec.Config.HostSelector != nil {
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

// addressesOf lists every name and IP that the node may put in its certificate request.
func addressesOf(name string, o vm.Observation) []corev1.NodeAddress {
	if len(o.IPs) == 0 {
		return nil
	}
	var addresses []corev1.NodeAddress
	for _, ip := range o.IPs {
		addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: ip.String()})
	}
	addresses = append(addresses,
		corev1.NodeAddress{Type: corev1.NodeHostName, Address: name},
		corev1.NodeAddress{Type: corev1.NodeInternalDNS, Address: name})
	for _, domain := range o.DNSDomains {
		addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeInternalDNS, Address: name + "." + domain})
	}
	return addresses
}

// drift returns how the VM differs from a valid spec, or nil.
func (s *scope) drift(ctx context.Context, o vm.Observation) error {
	spec := s.spec.Config
	var differences []string
	differs := func(odd bool, format string, args ...any) {
		if odd {
			differences = append(differences, fmt.Sprintf(format, args...))
		}
	}
	differs(s.moved(ctx), "it is on host %s", s.hostName())
	if volumes := o.Resources.Volumes; len(volumes) > 0 && spec.Volume != nil {
		differs(volumes[0].Pool != spec.Volume.PoolName, "its disk is in pool %q", volumes[0].Pool)
	}
	differs(o.MemoryMiB != spec.DomainMemory, "it has %d MiB of memory", o.MemoryMiB)
	differs(o.VCPUs != spec.DomainVcpu, "it has %d virtual CPUs", o.VCPUs)
	if len(differences) == 0 {
		return nil
	}
	return problem.Of(problem.Drifted, "the VM is not what the spec asks for (%s)", strings.Join(differences, ", ")).
		Fix("replace the Machine, or change the spec back")
}
