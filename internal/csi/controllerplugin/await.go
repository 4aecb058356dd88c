package controllerplugin

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// answerTime is kept back from a call's deadline, so that the sidecar learns what the volume waits for.
const answerTime = 500 * time.Millisecond

// judge reports whether a call is over, and how. v is nil once the object has gone.
type judge func(v *v1beta1.LibvirtVolume) (done bool, err error)

// await watches a volume, from a version that has just been read or written, until the manager has answered.
func (s *Service) await(ctx context.Context, v *v1beta1.LibvirtVolume, isOver judge) error {
	if done, err := isOver(v); done || err != nil {
		return err
	}
	if deadline, has := ctx.Deadline(); has {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-answerTime))
		defer cancel()
	}
	watcher, err := s.Volumes.Watch(ctx, &v1beta1.LibvirtVolumeList{}, client.InNamespace(v.Namespace),
		client.MatchingFields{"metadata.name": v.Name})
	if err != nil {
		return fromAPI(err)
	}
	defer watcher.Stop()
	// The watch does not show a deletion that came before it.
	if _, err := s.get(ctx, v.Name); errors.Is(err, errNoVolume) {
		_, err := isOver(nil)
		return err
	}
	for event := range watcher.ResultChan() {
		next, isVolume := event.Object.(*v1beta1.LibvirtVolume)
		switch {
		case !isVolume || (next.UID == v.UID && kube.IsAhead(v, next)):
			continue
		case event.Type == watch.Deleted || next.UID != v.UID:
			_, err := isOver(nil)
			return err
		}
		s.showProgress(ctx, v, next)
		v = next
		if done, err := isOver(v); done || err != nil {
			return err
		}
	}
	return grpcstatus.Error(codes.Aborted, whyWaiting(v))
}

func whyWaiting(v *v1beta1.LibvirtVolume) string {
	if ready := conditionOf(v, v1beta1.VolumeReady); ready.Message != "" {
		return ready.Message
	}
	return "the manager has not answered for LibvirtVolume " + v.Name + ": check that it runs, and that the cluster is not paused"
}

// conditionOf returns the zero value unless the manager has seen the volume's present spec.
func conditionOf(v *v1beta1.LibvirtVolume, kind string) metav1.Condition {
	c := meta.FindStatusCondition(v.Status.Conditions, kind)
	if c == nil || c.ObservedGeneration != v.Generation {
		return metav1.Condition{}
	}
	return *c
}

// refusals holds the codes for the reasons that are final for one call.
type refusals map[problem.Reason]codes.Code

// errorOf returns a condition's problem, or nil if it has none or only reports progress.
func (r refusals) errorOf(c metav1.Condition) error {
	reason := problem.Reason(c.Reason)
	if c.Status != metav1.ConditionFalse || reason == problem.Copying {
		return nil
	}
	return grpcstatus.Error(cmp.Or(r[reason], codes.Unavailable), c.Message)
}

// showProgress puts each step of a copy on the volume's claim.
func (s *Service) showProgress(ctx context.Context, before, now *v1beta1.LibvirtVolume) {
	ready := conditionOf(now, v1beta1.VolumeReady)
	if ready.Reason != string(problem.Copying) || ready.Message == conditionOf(before, v1beta1.VolumeReady).Message {
		return
	}
	claim, err := s.claimNamed(ctx, now.Spec.Claim)
	if claim == nil {
		klog.V(1).InfoS("The volume's claim cannot be read", "volume", now.Name, "err", err)
		return
	}
	err = s.Served.Create(ctx, &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: claim.Namespace, GenerateName: now.Name + "-"},
		InvolvedObject: corev1.ObjectReference{
			APIVersion: "v1", Kind: "PersistentVolumeClaim", Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID,
		},
		Type: corev1.EventTypeNormal, Reason: ready.Reason, Message: ready.Message,
		Source: corev1.EventSource{Component: volumeid.Driver},
		Count:  1, FirstTimestamp: metav1.Now(), LastTimestamp: metav1.Now(),
	})
	if err != nil {
		klog.InfoS("Cannot report a copy's progress", "volume", now.Name, "err", err)
	}
}

// claimNamed takes NAMESPACE/NAME, and returns nil if there is no such claim.
func (s *Service) claimNamed(ctx context.Context, qualified string) (*corev1.PersistentVolumeClaim, error) {
	namespace, name, _ := strings.Cut(qualified, "/")
	return kube.Find[corev1.PersistentVolumeClaim](ctx, s.Served, namespace, name)
}
