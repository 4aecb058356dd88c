package drain

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The reasons of a true RetiredCondition.
const (
	foundDead     = "FoundDead"
	oldVMsStopped = "OldVMsStopped"
)

// silenceNeeded is how long a host must not have answered before it can be retired. It outlasts a restart of libvirtd.
const silenceNeeded = 30 * time.Second

// noticeWithin is how long the connection to a host that has just died may still seem to work.
const noticeWithin = 2 * time.Minute

func markDead(host *v1beta1.LibvirtHost) {
	markRetired(host, foundDead, "the manager has found the host silent, and stops its old VMs whenever it answers")
}

func markRetired(host *v1beta1.LibvirtHost, reason, message string) {
	meta.SetStatusCondition(&host.Status.Conditions, metav1.Condition{
		Type: fleet.RetiredCondition, Status: metav1.ConditionTrue, ObservedGeneration: host.Generation,
		Reason: reason, Message: problem.Truncate(message),
	})
}

func isReportedUnreachable(host *v1beta1.LibvirtHost) bool {
	ready := meta.FindStatusCondition(host.Status.Conditions, v1beta1.HostReady)
	return ready != nil && ready.Reason == string(problem.HostUnreachable)
}

// whyNotSilent returns the condition of a retired host that does not answer, if that does not yet show it to be dead.
func whyNotSilent(host *v1beta1.LibvirtHost, c contact) (_ metav1.Condition, doubtful bool) {
	ready := meta.FindStatusCondition(host.Status.Conditions, v1beta1.HostReady)
	switch {
	case c.unusable != nil:
		return blocked("nothing is deleted, because the manager cannot tell whether the host is dead: " + c.unusable.Error()), true
	case c.untried || !isReportedUnreachable(host):
		return draining("nothing is deleted until the manager has tried to reach the host"), true
	case hasOutlivedRetiring(host, ready.LastTransitionTime.Time):
		return blocked("nothing is deleted, because the host went on answering after spec.retired was set, " +
			"so this may be a mere outage: if the host is dead, unset spec.retired and set it again"), true
	case time.Since(ready.LastTransitionTime.Time) < silenceNeeded:
		return draining(fmt.Sprintf("nothing is deleted until the host has been silent for %s", silenceNeeded)), true
	default:
		return metav1.Condition{}, false
	}
}

// hasOutlivedRetiring reports whether spec.retired was set well before the host fell silent. Whoever set it cannot
// have meant this silence.
func hasOutlivedRetiring(host *v1beta1.LibvirtHost, silentSince time.Time) bool {
	alive := meta.FindStatusCondition(host.Status.Conditions, fleet.RetiredCondition)
	if alive == nil || alive.Status != metav1.ConditionFalse || alive.ObservedGeneration != host.Generation {
		return false
	}
	return silentSince.Sub(alive.LastTransitionTime.Time) > noticeWithin
}

func markAlive(host *v1beta1.LibvirtHost) {
	meta.SetStatusCondition(&host.Status.Conditions, metav1.Condition{
		Type: fleet.RetiredCondition, Status: metav1.ConditionFalse, Reason: "HostAnswers",
		ObservedGeneration: host.Generation,
		Message:            "the host has answered since spec.retired was set",
	})
}

func answers(name string) string {
	return "nothing is deleted, because the host answers as " + name + ": set spec.drain in place of spec.retired"
}

// holdTheLiving asks every known host where the VMs are now, and leaves each Machine whose VM may be elsewhere.
// It returns the name under which the server itself answers, or "".
func (r *reconciler) holdTheLiving(ctx context.Context, plan hostPlan, steps []Step) (answersAs string, _ error) {
	surveys := map[string]survey{}
	for i := range steps {
		subject := steps[i].Subject
		_, asked := surveys[subject.Namespace]
		if !asked {
			answers, err := r.survey(ctx, subject.Namespace)
			if err != nil {
				return "", err
			}
			name := answers.whereItAnswers(plan.server)
			if name != "" {
				return name, nil
			}
			surveys[subject.Namespace] = answers
		}
		if plan.sharesItsUUID() {
			subject.host.UUID = ""
		}
		why := surveys[subject.Namespace].whyNotDead(subject, func(ref v1beta1.HostReference) bool {
			isOneOfItsURIs := ref.Name == "" && slices.ContainsFunc(steps, func(s Step) bool { return s.host.URI == ref.URI })
			return isOneOfItsURIs || plan.hosts.Retired.Have(subject.Namespace, ownership.Host{HostReference: ref})
		})
		if why == "" && plan.isAnotherServer(subject.host) {
			why = "its VM was last seen on another hypervisor than the one that now has this name"
		}
		if why != "" && !steps[i].Blocked {
			steps[i] = left(why)
			steps[i].Subject = subject
		}
	}
	return "", nil
}

// sharesItsUUID reports whether a different server has this one's UUID, which then proves nothing.
func (p hostPlan) sharesItsUUID() bool {
	return ownership.HostOf(p.host).UUID != p.host.Status.HypervisorUUID
}

// isAnotherServer reports whether a Machine's host has this server's name, but is known to be another.
func (p hostPlan) isAnotherServer(host ownership.Host) bool {
	return host.UUID != "" && ownership.HostOf(p.host).UUID != "" && !p.server.HasUUID(host.UUID)
}
