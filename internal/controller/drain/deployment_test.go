package drain

import (
	"context"
	"fmt"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// model is a MachineDeployment, and the API server that a drain writes its Machines to.
type model struct {
	client.Client
	group
	budgets
	created int
}

func (d *model) Delete(_ context.Context, obj client.Object, _ ...client.DeleteOption) error {
	obj.SetDeletionTimestamp(&metav1.Time{})
	return nil
}

func (d *model) Patch(_ context.Context, obj client.Object, _ client.Patch, _ ...client.PatchOption) error {
	at := slices.IndexFunc(d.members, func(m member) bool { return m.UID == obj.GetUID() })
	d.members[at].Machine = obj.(*clusterv1.Machine)
	return nil
}

func (d *model) add(host string, available metav1.ConditionStatus) member {
	d.created++
	m := worker(fmt.Sprint("m", d.created), host)
	m.setAvailable(available)
	d.members = append(d.members, m)
	return m
}

// advance lets the drain or Cluster API take one step for a Machine.
func (d *model) advance(t *rapid.T, m member) {
	switch {
	case m.isDeleting():
		d.members = slices.DeleteFunc(d.members, func(other member) bool { return other.UID == m.UID })
	case d.stays(m):
		m.setAvailable("True")
	default:
		if write := d.nextMove(d.group, m).write; write != nil {
			check.NoError(t, write(context.Background(), d))
		}
	}
	if d.count(func(m member) bool { return !m.isDeleting() && !m.isDetached() }) < d.replicas {
		d.add("b", "False")
	}
}

func TestADrainNeverExceedsADeploymentsBudget(t *testing.T) {
	l := newLab()
	rapid.Check(t, func(t *rapid.T) {
		d := &model{group: group{hosts: machineset.NewHosts([]v1beta1.LibvirtHost{l.a, l.b})}, budgets: budgets{
			replicas: rapid.IntRange(1, 5).Draw(t, "replicas"), maxSurge: rapid.IntRange(1, 2).Draw(t, "maxSurge"),
			maxUnavailable: rapid.IntRange(0, 2).Draw(t, "maxUnavailable"),
		}}
		off := map[string]bool{}
		for range d.replicas {
			m := d.add(rapid.SampledFrom([]string{"a", "b"}).Draw(t, "host"),
				rapid.SampledFrom([]metav1.ConditionStatus{"True", "Unknown", "False"}).Draw(t, "available"))
			off[m.Name] = rapid.IntRange(0, 3).Draw(t, "off") == 3
			if off[m.Name] {
				m.powerOff()
			}
		}
		serves := func(m member) bool {
			return !m.isDeleting() && !off[m.Name] && m.Status.Conditions[0].Status == "True"
		}
		// A Machine that was there from the start may serve, whatever its condition says.
		mayServe := func(m member) bool {
			isOff, isOld := off[m.Name]
			return serves(m) || (isOld && !isOff && !m.isDeleting())
		}
		// A deployment that begins below its floor must not get any worse.
		floor := d.replicas - d.maxUnavailable
		serving, perhaps := min(d.count(serves), floor), min(d.count(mayServe), floor)
		for range 40 {
			d.advance(t, d.members[rapid.IntRange(0, len(d.members)-1).Draw(t, "next")])
			check.True(t, d.count(serves) >= serving, "%d are available, want %d", d.count(serves), serving)
			check.True(t, d.count(mayServe) >= perhaps, "%d may serve, want %d", d.count(mayServe), perhaps)
			check.True(t, d.count(member.isDetached) <= d.maxSurge, "more than %d are detached", d.maxSurge)
		}
	})
}
