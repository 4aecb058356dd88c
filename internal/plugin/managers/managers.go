// Package managers tells whether a manager looks after a namespace. Every command of the plugin takes that from here.
package managers

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Survey is what the cluster shows of its managers.
type Survey struct {
	leases   liveness.Leases
	err      error
	machines []machine.View
	hosts    []v1beta1.LibvirtHost
	now      time.Time
}

// Read lists the leases. The Machines and the hosts show when a manager last wrote a status.
func Read(
	ctx context.Context, from client.Reader, namespace string, machines []machine.View, hosts []v1beta1.LibvirtHost,
) Survey {
	leases, err := liveness.List(ctx, from, namespace)
	return Survey{leases: leases, err: err, machines: machines, hosts: hosts, now: time.Now()}
}

// APIOf returns the API that a Machine belongs to.
func APIOf(m machine.View) liveness.API {
	if m.ClusterAPI {
		return liveness.ClusterAPI
	}
	return liveness.MachineAPI
}

// Verdict is the state of one namespace's manager.
type Verdict struct {
	State liveness.State
	// Cause is "" for a manager that runs. Remedy may be "".
	Cause, Remedy string
	// Unelected is whether all signs are those of a manager that runs without leader election.
	Unelected bool
}

func (v Verdict) String() string { return strings.TrimSuffix(v.Cause+": "+v.Remedy, ": ") }

// Of returns the verdict on a namespace's manager for an API.
func (s Survey) Of(namespace string, api liveness.API) Verdict {
	lastWrite := s.lastWrite(namespace, api)
	state, lastSeen := s.leases.Of(namespace, api, lastWrite, s.now)
	v := Verdict{State: state}
	switch running := s.leases.Held(s.now); {
	case s.err != nil:
		v.Cause = fmt.Sprintf("it is not known whether a manager is running (%v)", s.err)
	case state == liveness.Running:
	case state == liveness.Stopped:
		v.Cause = fmt.Sprintf("no manager is running for namespace %s, since %s", namespace, lastSeen.UTC().Format(time.RFC3339))
		v.Remedy = "start it, or see its log"
	case state == liveness.Unwatched:
		v.Cause, v.Remedy = whyUnwatched(running, namespace, api)
	case len(running) > 0:
		v.Cause, v.Remedy = whyUnwatched(running, namespace, api)
		v.Cause += ", unless the one that has written here still runs without a lease"
	case lastWrite.IsZero():
		v.Cause = "no manager has been seen in namespace " + namespace
		v.Remedy = "check that one runs, and that its --namespace is this one"
	default:
		v.Cause, v.Unelected = "without a leader election lease (--leader-elect), it is not known whether a manager is running", true
	}
	return v
}

// whyUnwatched says what the running managers do in place of serving an API in a namespace.
func whyUnwatched(running liveness.Leases, namespace string, api liveness.API) (cause, remedy string) {
	watched := sets.New[string]()
	for _, lease := range running {
		watched.Insert(lease.Labels[liveness.WatchedNamespaceLabel])
	}
	switch {
	case !watched.HasAny("", namespace):
		return fmt.Sprintf("no manager watches namespace %s, only %s", namespace, problem.JoinFew(sets.List(watched), ", ")),
			"use a namespace that is watched, or have a manager watch this one (--namespace)"
	case api == liveness.ClusterAPI:
		return "no manager serves Cluster API in namespace " + namespace, "run the manager with --cluster-api"
	default:
		return "no manager serves the Machine API in namespace " + namespace, "install its CRDs, and restart the manager"
	}
}

// lastWrite returns when a manager for an API last changed a condition in a namespace, or the zero time.
func (s Survey) lastWrite(namespace string, api liveness.API) time.Time {
	written := []metav1.Condition{{}}
	for _, m := range s.machines {
		if m.Namespace == namespace && (api == liveness.AnyAPI || api == APIOf(m)) {
			written = append(written, m.Condition(machine.MachineCreated), m.Condition(machine.InstanceRunning))
		}
	}
	for i := range s.hosts {
		ready := meta.FindStatusCondition(s.hosts[i].Status.Conditions, v1beta1.HostReady)
		if s.hosts[i].Namespace == namespace && ready != nil && mayBeManagedFor(&s.hosts[i], api) {
			written = append(written, *ready)
		}
	}
	return slices.MaxFunc(written, func(a, b metav1.Condition) int {
		return a.LastTransitionTime.Compare(b.LastTransitionTime.Time)
	}).LastTransitionTime.Time
}

func mayBeManagedFor(host *v1beta1.LibvirtHost, api liveness.API) bool {
	claim, isClaimed := fleet.ClaimOn(host)
	switch {
	case !isClaimed || api == liveness.AnyAPI:
		return true
	case api == liveness.ClusterAPI:
		return claim.Serves(v1alpha1.MachineKind)
	default:
		return claim.Serves(engine.MachineAPIKind)
	}
}
