package plugin

import (
	"fmt"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// standbysRow is a MachineSet's pool.
type standbysRow struct {
	Wanted int `json:"wanted"`
	// Ready counts those that a scale-up could take, and Saved those of them that use no CPU or memory.
	Ready int `json:"ready"`
	Saved int `json:"saved"`
	// LastWakeUpSeconds is that of the member which has been a standby last.
	LastWakeUpSeconds float64 `json:"lastWakeUpSeconds,omitempty"`
	// Reason and Message are from the condition StandbysReady, while that is false.
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
}

// rowOfStandbys returns nil for a set that has no pool.
func rowOfStandbys(set *machinev1.MachineSet, views []machine.View, hosts []v1beta1.LibvirtHost) *standbysRow {
	wanted, _ := standby.Wanted(set)
	condition := conditions.Get(set, standby.ReadyCondition)
	if wanted == 0 && condition == nil {
		return nil
	}
	row := &standbysRow{Wanted: wanted}
	if condition != nil && condition.Status != corev1.ConditionTrue {
		row.Reason, row.Message = condition.Reason, condition.Message
	}
	var standbys []machinev1.Machine
	var last standby.Promotion
	for _, view := range views {
		m, isMachineAPI := view.Object.(*machinev1.Machine)
		if isMachineAPI && m.Namespace == set.Namespace && standby.SetOf(m) == set.Name {
			standbys = append(standbys, *m)
		}
		promotion := standby.PromotionOf(view.Object)
		if metav1.IsControlledBy(view.Object, set) && promotion.WakeMillis > 0 && promotion.At.After(last.At.Time) {
			last = promotion
		}
	}
	row.Ready, row.Saved = machineset.Loader{Hosts: machineset.NewHosts(hosts)}.LoadPool(set, standbys, false).Count()
	row.LastWakeUpSeconds = float64(last.WakeMillis) / 1000
	return row
}

func (r *statusReport) printStandbys(p *page, name func(namespace, name string) string) {
	sets := slices.DeleteFunc(slices.Clone(r.MachineSets), func(s machineSetRow) bool { return s.Standbys == nil })
	if len(sets) == 0 {
		return
	}
	p.row([]string{"STANDBYS OF", "WANTED", "READY", "SAVED", "LAST WAKE-UP", "REASON"}, "MESSAGE")
	for _, s := range sets {
		pool, lastWakeUp := s.Standbys, ""
		if pool.LastWakeUpSeconds > 0 {
			lastWakeUp = fmt.Sprintf("%.1fs", pool.LastWakeUpSeconds)
		}
		p.row([]string{
			name(s.Namespace, s.Name), fmt.Sprint(pool.Wanted), fmt.Sprint(pool.Ready), fmt.Sprint(pool.Saved),
			lastWakeUp, pool.Reason,
		}, pool.Message)
	}
	p.line("")
}
