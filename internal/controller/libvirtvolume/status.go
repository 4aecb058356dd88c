package libvirtvolume

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (p *pass) warn(reason, message string) {
	kube.Emit(p.Recorder, p.object, problem.Event{Warning: true, Reason: reason, Message: message})
}

// report writes the status. obstacle is nil if the volume is as its spec asks.
func (p *pass) report(ctx context.Context, obstacle error) error {
	next := p.object.DeepCopy()
	status := &next.Status
	status.AllowedHosts = p.allowedHosts()
	var news []metav1.Condition
	set := func(kind, reasonIfTrue string, err error) {
		c := metav1.Condition{
			Type: kind, Status: metav1.ConditionTrue, Reason: reasonIfTrue, ObservedGeneration: next.Generation,
		}
		if err != nil {
			c.Status, c.Reason, c.Message = metav1.ConditionFalse, string(problem.ReasonOf(err)), problem.Truncate(err.Error())
		}
		before := meta.FindStatusCondition(status.Conditions, kind)
		if err != nil && !problem.ReasonOf(err).IsProgress() && (before == nil || before.Reason != c.Reason) {
			news = append(news, c)
		}
		meta.SetStatusCondition(&status.Conditions, c)
	}
	if p.record().User.AttachedOn != "" {
		set(v1beta1.VolumeReady, "Attached", obstacle)
	} else {
		set(v1beta1.VolumeReady, "Detached", obstacle)
	}
	if p.held != nil {
		describeData(status, p.held.Data)
		if p.resizeErr != nil || int64(p.held.Data.Capacity) >= p.wantedBytes() {
			set(v1beta1.VolumeResized, v1beta1.VolumeResized, p.resizeErr)
		}
		if p.cleanUpErr != nil || len(p.record().Others) == 0 {
			set(v1beta1.VolumeCleanedUp, v1beta1.VolumeCleanedUp, p.cleanUpErr)
		}
	}
	if equality.Semantic.DeepEqual(p.object.Status, next.Status) {
		return nil
	}
	if err := p.Server.Status().Patch(ctx, next, kube.LockedPatch(p.object)); err != nil {
		return err
	}
	p.object = next
	for _, c := range news {
		p.warn(c.Reason, c.Message)
	}
	return nil
}

// describeData keeps the last figure for the space that is used if it is nearly right, since guests write all the time.
func describeData(status *v1beta1.LibvirtVolumeStatus, data hypervisor.Volume) {
	status.Size = kube.Mebibytes(data.Capacity)
	if status.Used == nil || !kube.IsNear(uint64(status.Used.Value()), data.Allocation, data.Allocation/100) {
		status.Used = kube.Mebibytes(data.Allocation)
	}
}
