package scene

import (
	"fmt"
	"net/netip"
	"regexp"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// AddHost creates a LibvirtHost.
func (s *Scene) AddHost(name, uri string, changes ...func(*v1beta1.LibvirtHost)) {
	s.T.Helper()
	host := rig.LibvirtHost(s.Namespace, name, uri)
	for _, change := range changes {
		change(host)
	}
	s.Add(host)
}

// Host returns a LibvirtHost as it is now.
func (s *Scene) Host(name string) *v1beta1.LibvirtHost {
	s.T.Helper()
	host := &v1beta1.LibvirtHost{}
	check.NoError(s.T, s.Cluster.Client.Get(s.Ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, host))
	return host
}

// ChangeHost patches a LibvirtHost's spec.
func (s *Scene) ChangeHost(name string, change func(*v1beta1.LibvirtHostSpec)) {
	s.T.Helper()
	host := s.Host(name)
	base := host.DeepCopy()
	change(&host.Spec)
	check.NoError(s.T, s.Cluster.Client.Patch(s.Ctx, host, client.MergeFrom(base)))
}

// AwaitHost waits until a host's Ready condition is current, and its reason and message hold a text.
func (s *Scene) AwaitHost(name, text string) (host *v1beta1.LibvirtHost) {
	s.T.Helper()
	s.Until(func() error {
		host = s.Host(name)
		c := meta.FindStatusCondition(host.Status.Conditions, v1beta1.HostReady)
		if c == nil || c.ObservedGeneration != host.Generation || !strings.Contains(c.Reason+": "+c.Message, text) {
			return fmt.Errorf("host %s does not say %q: %+v", name, text, c)
		}
		return nil
	})
	return host
}

// Scale scales a MachineSet as a user does.
func (s *Scene) Scale(name string, replicas int) {
	s.T.Helper()
	s.Kubectl("", "scale", "machineset", name, fmt.Sprint("--replicas=", replicas))
}

// AwaitSome waits until exactly so many Machines meet a goal, and returns those.
func (s *Scene) AwaitSome(count int, goal Goal) (met []machinev1.Machine) {
	s.T.Helper()
	s.Until(func() error {
		met = nil
		other := ""
		for _, m := range s.Machines() {
			if goal(&m) {
				met = append(met, m)
			} else {
				other = rig.Describe(&m)
			}
		}
		if len(met) != count {
			return fmt.Errorf("%d Machines meet the goal, not %d; %s", len(met), count, other)
		}
		return nil
	})
	return met
}

// Any is met by every Machine.
func Any(*machinev1.Machine) bool { return true }

// Spread counts Machines by the value of a label.
func Spread(machines []machinev1.Machine, label string) map[string]int {
	counts := map[string]int{}
	for i := range machines {
		counts[machines[i].Labels[label]]++
	}
	return counts
}

// FromPool is a NIC's addressesFromPools.
var FromPool = []machinev1.AddressesFromPool{{Group: "ipam.cluster.x-k8s.io", Resource: "InClusterIPPool", Name: "lan"}}

// AnswerClaim gives an IPAddressClaim an address.
func (s *Scene) AnswerClaim(name, address, gateway string) {
	s.T.Helper()
	check.NoError(s.T, s.Cluster.AnswerClaim(s.Ctx, client.ObjectKey{Namespace: s.Namespace, Name: name},
		netip.MustParsePrefix(address), gateway))
}

// ServeImage serves an image until the Machines are gone.
func (s *Scene) ServeImage(content []byte) *rig.ImageServer {
	server := rig.ServeImage(content)
	s.AfterMachines(server.Close)
	return server
}

// InZone puts a LibvirtHost in a zone of the region "lab".
func InZone(zone string) func(*v1beta1.LibvirtHost) {
	return func(h *v1beta1.LibvirtHost) {
		h.Labels = map[string]string{corev1.LabelTopologyZone: zone, corev1.LabelTopologyRegion: "lab"}
	}
}

// WithoutKVMWarning removes from the output of check what depends on the machine that runs the tests.
func WithoutKVMWarning(report string) string {
	return regexp.MustCompile(`warning +kvm`).ReplaceAllString(report, "")
}

// AddHostOverSSH creates a LibvirtHost that is reached as an ordinary user. sshd gets more lines of configuration.
func (s *Scene) AddHostOverSSH(name string, host *rig.Host, sshd string) {
	s.T.Helper()
	access, err := host.OpenSSH(s.Ctx, sshd)
	check.NoError(s.T, err)
	s.AfterMachines(func() { check.NoError(s.T, access.Close()) })
	object, secret := access.Objects(s.Namespace, name)
	Named(object)
	s.Add(secret)
	s.Add(object)
	s.AwaitHost(name, "Connected")
}
