// Package drain empties the server behind a LibvirtHost that is being drained or is retired, or has its guests shut
// down, and reports on that in its conditions. The engine migrates VMs. The Machines of a MachineSet are replaced by
// internal/machineapi/machineset, and Cluster API's by Cluster API.
package drain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The reasons of the condition Drained.
const (
	// Empty, Retired and Returned are true. Returned means that a retired host answers, and runs none of its old VMs.
	Empty    = "Empty"
	Retired  = fleet.RetiredReason
	Returned = fleet.ReturnedReason
	// ShutDown is true, and means that the guests are off.
	ShutDown = "ShutDown"
	// Draining and Blocked are false. Blocked means that nothing more will happen without the user.
	Draining = "Draining"
	Blocked  = "Blocked"
)

// Subject is a Machine or a LibvirtMachine on the server.
type Subject struct {
	// Machine is its name, after its namespace if that is not the LibvirtHost's.
	Machine   string
	Namespace string
	// Node is the name of its Node, or "". Cluster is the Cluster API cluster that the Node is in, or "".
	Node, Cluster string
	// DataDisks names the volumes of its data disks.
	DataDisks []string

	host     ownership.Host
	location ownership.Location
	// domain is its VM's UUID.
	domain string
}

// Step is what becomes of one Machine.
type Step struct {
	Subject
	// Action says that in words.
	Action string
	// Waits is what holds the step up, if that is known.
	Waits string
	// Blocked is whether it needs the user.
	Blocked bool
	// Method is empty unless the Machine is migrated, replaced or shut down.
	Method maintenance.Method
	// NoRoom says why no other host would take the Machine or its replacement, or is "". JoinsSibling names the host
	// that would then have two members of its control plane, or is "". Only Plan sets them.
	NoRoom, JoinsSibling string
	// isDone is whether the guest has been shut down.
	isDone bool

	// successor is nil unless the Machine or a new one has yet to be given room on another host.
	successor *successor
	// run makes the step's next writes. It is nil if there are none.
	run func(context.Context, client.Client) error
}

func left(why string) Step {
	return Step{Action: "left, because " + why, Blocked: true}
}

func (s Step) String() string {
	return strings.TrimSuffix(s.Machine+" is "+s.Action+": "+s.Waits, ": ")
}

// Planner works out the steps for a host. It changes nothing.
type Planner struct {
	// Cache may lag. Server is asked for the kinds that the manager does not watch.
	Cache, Server client.Reader
	// WatchFilter leaves the writes for other LibvirtMachines to their own manager.
	WatchFilter clusterapi.WatchFilter
}

// hostPlan is one call of Plan.
type hostPlan struct {
	Planner
	host   *v1beta1.LibvirtHost
	server machine.Hypervisor
	// hosts has host as it was given.
	hosts machineset.Hosts
}

// Plan returns a step for each Machine on a host's server, however the Machine names that, in order of their names.
// The steps for a retired host are those that the manager takes once it has found the host dead.
func (p Planner) Plan(ctx context.Context, host *v1beta1.LibvirtHost) ([]Step, error) {
	plan, err := p.planFor(ctx, host)
	if err != nil {
		return nil, err
	}
	steps, err := plan.steps(ctx)
	plan.forecast(steps)
	return steps, err
}

func (p Planner) planFor(ctx context.Context, host *v1beta1.LibvirtHost) (hostPlan, error) {
	hosts, err := machineset.ListHosts(ctx, p.Cache, host.Namespace)
	hosts = hosts.With(host)
	return hostPlan{Planner: p, host: host, server: machine.HypervisorOf(host, hosts.All), hosts: hosts}, err
}

func (p hostPlan) steps(ctx context.Context) ([]Step, error) {
	steps, err := p.machineAPI(ctx)
	if err != nil {
		return nil, err
	}
	more, err := p.clusterAPI(ctx)
	if err != nil {
		return nil, err
	}
	steps = append(steps, more...)
	for i := range steps {
		if steps[i].Namespace != p.host.Namespace {
			steps[i].Machine = steps[i].Namespace + "/" + steps[i].Machine
		}
	}
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Compare(a.Machine, b.Machine) })
	return steps, nil
}

func newSubject(m client.Object, providerID string, host ownership.Host) Subject {
	location, _ := ownership.LocationOf(m)
	return Subject{
		Machine: m.GetName(), Namespace: m.GetNamespace(), host: host, location: location,
		domain: cmp.Or(v1beta1.DomainUUID(providerID), location.DomainUUID, string(m.GetUID())),
	}
}

// list reads all namespaces or, if that is forbidden, the host's. It leaves the list empty if the cluster or the
// manager does without its kind.
func (p hostPlan) list(ctx context.Context, list client.ObjectList) error {
	err := p.Cache.List(ctx, list, client.UnsafeDisableDeepCopy)
	if apierrors.IsForbidden(err) {
		err = p.Cache.List(ctx, list, client.InNamespace(p.host.Namespace), client.UnsafeDisableDeepCopy)
	}
	if meta.IsNoMatchError(err) || runtime.IsNotRegisteredError(err) {
		return nil
	}
	return err
}
