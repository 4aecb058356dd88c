package drain

import (
	"cmp"
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// clusterPlan is a hostPlan with Cluster API's objects.
type clusterPlan struct {
	hostPlan
	members  []member
	unpaired map[client.ObjectKey]*v1alpha1.LibvirtMachine
	// controllers holds the owners that have been read, by UID.
	controllers map[types.UID]*unstructured.Unstructured
}

func (p hostPlan) withClusterAPI(ctx context.Context) (clusterPlan, error) {
	plan := clusterPlan{hostPlan: p, controllers: map[types.UID]*unstructured.Unstructured{}}
	machines, vms := &clusterv1.MachineList{}, &v1alpha1.LibvirtMachineList{}
	if err := p.list(ctx, vms); err != nil || len(vms.Items) == 0 {
		return plan, err
	}
	err := p.list(ctx, machines)
	plan.members, plan.unpaired = pair(machines.Items, vms.Items)
	return plan, err
}

func (p hostPlan) clusterAPI(ctx context.Context) ([]Step, error) {
	plan, err := p.withClusterAPI(ctx)
	if err != nil {
		return nil, err
	}
	var steps []Step
	for _, vm := range plan.unpaired {
		if p.server.Is(vm.Namespace, machine.HostOfLibvirtMachine(vm)) {
			step := left("it has no Machine")
			step.Subject = subjectOfVM(vm)
			steps = append(steps, step)
		}
	}
	for _, m := range plan.members {
		if !p.server.Is(m.Namespace, m.host()) {
			continue
		}
		o, err := plan.ownersOf(ctx, m)
		if err != nil {
			return nil, err
		}
		step, err := plan.stepFor(m, o)
		if err != nil {
			return nil, err
		}
		if !p.WatchFilter.Allows(m.vm) {
			step.run = nil
		}
		step.Subject = m.subject()
		steps = append(steps, step)
	}
	return steps, nil
}

func (m member) subject() Subject {
	subject := subjectOfVM(m.vm)
	subject.Node, subject.Cluster = m.Status.NodeRef.Name, m.Spec.ClusterName
	return subject
}

func subjectOfVM(vm *v1alpha1.LibvirtMachine) Subject {
	subject := newSubject(vm, vm.Spec.ProviderID, machine.HostOfLibvirtMachine(vm))
	subject.DataDisks = clusterapi.DataDisksOf(vm).Volumes(vm.Name)
	return subject
}

func (p clusterPlan) stepFor(m member, o owners) (Step, error) {
	if o.cluster == nil {
		return left("it has no Cluster"), nil
	}
	paused := o.whatIsPaused(m)
	switch {
	case paused != "":
		return leftAlone(m.vm, paused+" is paused"), nil
	case p.host.Spec.Retired:
		return p.retire(m, o), nil
	case m.isDeleting():
		return Step{Action: "being deleted", Waits: m.deletionWait()}, nil
	case p.shutsDown():
		return shutdown(m.view()), nil
	}
	var step Step
	candidate := p.candidateOf(m, o)
	choice := maintenance.Choose(candidate)
	switch {
	case choice.Migrates():
		step = migration(m.view(), choice, hostsOf(p.controlPlaneOf(m)))
	case choice.Method == "":
		step = left(choice.Why)
	default:
		step, err := p.replace(m, o, choice)
		return step.afterWithdrawal(candidate, m.vm), err
	}
	if m.isMarked() {
		step.run = func(ctx context.Context, c client.Client) error { return withdraw(ctx, c, m, o) }
	}
	return step.afterWithdrawal(candidate, m.vm), nil
}

func (p clusterPlan) replace(m member, o owners, choice maintenance.Choice) (step Step, err error) {
	if m.isControlPlane() {
		step = p.replaceInControlPlane(m, o.group)
	} else {
		step, err = p.replaceInDeployment(m, o.group)
	}
	if !step.Blocked {
		step.Action, step.Method, step.successor = choice.Because(step.Action), choice.Method, p.successorOf(m, o)
	}
	return step, err
}

// candidateOf describes a Machine that is to leave its host.
func (p clusterPlan) candidateOf(m member, o owners) maintenance.Candidate {
	view := m.view()
	// A LibvirtMachine needs no selector of its own.
	view.Spec = new(*view.Spec)
	view.Spec.HostSelector = cmp.Or(view.Spec.HostSelector, &metav1.LabelSelector{})
	c := p.hosts.NewCandidate(view, m.hostsOfSuccessor(o).among(p.hosts))
	c.WhyNotReplaced = p.whyNotReplaced(m, o)
	c.OnlyReplace = c.OnlyReplace || (m.isMarked() && c.WhyNotReplaced == "") || endpointHostOf(o).Name != "" ||
		maintenance.AsksForReplacement(m) || (o.group != nil && maintenance.AsksForReplacement(o.group))
	return c
}

// endpointHostOf returns the host whose libvirt network has the cluster's endpoint, to which all its VMs are tied.
func endpointHostOf(o owners) ownership.Host {
	infrastructure := cmp.Or(o.infrastructure, &v1alpha1.LibvirtCluster{})
	return ownership.Host{HostReference: v1beta1.HostReference{Name: endpoint.ReservationOf(infrastructure).Host}}
}

// whyNotReplaced returns why a drain must leave a Machine, or "".
func (p clusterPlan) whyNotReplaced(m member, o owners) string {
	wantedKind := deploymentKind
	if m.isControlPlane() {
		wantedKind = controlPlaneKind
	}
	if o.group == nil || o.group.GetKind() != wantedKind {
		return "no " + wantedKind + " would replace it"
	}
	if m.isControlPlane() && (m.clonedFrom() == "" || m.vm.Annotations[clusterv1.TemplateClonedFromGroupKindAnnotation] == "") {
		return title(o.group) + " did not create it from a template, and so would not replace it"
	}
	protected := m.protectedDisks(o)
	if len(protected) > 0 {
		return protected.Refusal(m.vm.Name, "it or "+title(o.group))
	}
	if endpointHostOf(o).Name != "" && p.server.Is(m.Namespace, endpointHostOf(o)) {
		return "its cluster's endpoint is on a libvirt network of this host"
	}
	if len(m.hostsOfSuccessor(o).among(p.hosts)) == 0 {
		return "no schedulable host matches its hostSelector and its failure domain"
	}
	return ""
}

// controlPlaneOf returns the members of the control plane that a Machine is in.
func (p clusterPlan) controlPlaneOf(m member) []voter {
	if !m.isControlPlane() {
		return nil
	}
	var voters []voter
	for _, other := range p.members {
		hasJoined := other.Spec.ProviderID != "" || (other.vm != nil && other.vm.Spec.ProviderID != "")
		if other.isSiblingOf(m) && hasJoined {
			voters = append(voters, voter{other.Namespace, other.host(), other.isDeleting()})
		}
	}
	return voters
}
