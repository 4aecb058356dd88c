package libvirtvolume

import (
	"cmp"
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	progressPoll = 500 * time.Millisecond
	// progressStep is in percent. Each step becomes an event on the claim.
	progressStep = 10
)

var (
	errQueued    = problem.New(problem.Copying, "the volume waits for its turn to be copied")
	errWithdrawn = errors.New("the request has changed")
)

// runLong runs a write that may take hours, and reports its progress. It ends that early if the volume is paused, or
// something else is asked of it.
func (p *pass) runLong(ctx context.Context, what string, write func(context.Context, *volume.Progress) error) error {
	writing, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	progress, outcome := &volume.Progress{}, make(chan error, 1)
	go func() { outcome <- write(writing, progress) }()
	ticker := time.NewTicker(progressPoll)
	defer ticker.Stop()
	for {
		if p.isStillWanted(ctx) {
			// The next step's report makes up for one that fails.
			_ = p.report(ctx, problem.New(problem.Copying, "%s: %d%%", what, progress.Percent()/progressStep*progressStep))
		} else {
			cancel(errWithdrawn)
		}
		select {
		case err := <-outcome:
			return cmp.Or(context.Cause(writing), err)
		case <-ticker.C:
		}
	}
}

// isStillWanted takes in a change of the object that does not matter to a copy, so that the next write has no conflict.
func (p *pass) isStillWanted(ctx context.Context) bool {
	now := &v1beta1.LibvirtVolume{}
	if p.cache.Get(ctx, client.ObjectKeyFromObject(p.object), now) != nil || now.UID != p.object.UID {
		return false
	}
	if kube.IsAhead(now, p.object) {
		isSameRequest := equality.Semantic.DeepEqual(now.Spec.Attachment, p.object.Spec.Attachment) &&
			equality.Semantic.DeepEqual(now.Spec.Record, p.record()) && now.DeletionTimestamp.Equal(p.object.DeletionTimestamp)
		if !isSameRequest {
			return false
		}
		p.object = now
	}
	return !p.isPaused(ctx)
}
