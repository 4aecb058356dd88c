package plugin

import (
	"context"
	"fmt"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (a *app) takeOverCommand() *cobra.Command {
	var confirm confirmOptions
	var wait waitOptions
	return a.command(&cobra.Command{
		Use: "take-over", Short: "Declare that the other copies of a namespace's Machines are gone for good",
		Long: "After a restore from a backup, a Machine shares its VM with the Machine that it is a copy of, and cannot delete the VM.\n" +
			"take-over makes this namespace's Machines the sole holders. It takes nothing from a cluster whose manager answers.",
		Example: "  kubectl libvirt take-over -n machine-api --dry-run\n  kubectl libvirt take-over -n machine-api",
	}, func(ctx context.Context, _ []string) error {
		return a.takeOver(ctx, confirm, wait)
	}, confirm.flags, wait.flags("wait", true))
}

func (a *app) takeOver(ctx context.Context, confirm confirmOptions, wait waitOptions) error {
	all, err := a.machines(ctx)
	if err != nil {
		return err
	}
	shared := slices.DeleteFunc(all, func(m machine.View) bool { return !mayShareItsVM(m) })
	volumes, err := a.volumesToTakeOver(ctx)
	if err != nil {
		return err
	}
	if len(shared)+len(volumes) == 0 {
		fmt.Fprintf(a.Out, "No Machine of namespace %s shares its VM.\n", a.namespace())
		return nil
	}
	if err := show(a, shared, func(p *page) { listTakeOver(p, shared, volumes) }); err != nil {
		return err
	}
	ok, err := a.confirm(ctx, confirm, "Are the other copies gone for good? Deleting a Machine here will then delete its VM and disks.")
	if !ok {
		return err
	}
	requests := sets.New[string]()
	for i := range shared {
		request, err := a.requestTakeOver(ctx, shared[i])
		if client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("annotate %s: %w", shared[i].Name, err)
		}
		requests.Insert(request)
	}
	// The manager holds these back until the Machines' requests are decided.
	for i := range volumes {
		v := &volumes[i]
		err := a.patch(ctx, v, func() {
			metav1.SetMetaDataAnnotation(&v.ObjectMeta, ownership.TakeOverAnnotation, string(v.UID))
		})
		if client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("annotate %s: %w", v.Name, err)
		}
	}
	if !wait.wait {
		return nil
	}
	return a.follow(ctx, wait, func(ctx context.Context) (progress, error) { return a.takeOverProgress(ctx, requests) })
}

// volumesToTakeOver returns those that the manager does not hold yet. A user who may not list them has none.
func (a *app) volumesToTakeOver(ctx context.Context) ([]v1beta1.LibvirtVolume, error) {
	volumes, err := a.volumes(ctx)
	if kube.IsUnavailable(err) {
		return nil, nil
	}
	return slices.DeleteFunc(volumes, func(v v1beta1.LibvirtVolume) bool {
		return v.Spec.Record.ID == "" || v.Spec.Record.CheckedBy == v.UID
	}), err
}

// mayShareItsVM includes a restored Machine whose manager has not seen the VM yet.
func mayShareItsVM(m machine.View) bool {
	// The machine controller leaves a failed Machine alone until it is deleted.
	if m.State() == machinev1.PhaseFailed {
		return false
	}
	location, _ := ownership.LocationOf(m.Object)
	return location.Shared || (m.Provisioned && m.Resources == nil)
}

func listTakeOver(p *page, machines []machine.View, volumes []v1beta1.LibvirtVolume) {
	p.row([]string{"MACHINE", "ITS VM WILL BE"})
	for i := range machines {
		outcome := "held by this Machine alone"
		if machines[i].Deleting {
			outcome = "deleted with its disks, since the Machine is being deleted"
		}
		p.row([]string{machines[i].Name, outcome})
	}
	for i := range volumes {
		p.line("The volume %s of the claim %s will be held by this namespace.", volumes[i].Name, volumes[i].Spec.Claim)
	}
}

func (a *app) requestTakeOver(ctx context.Context, m machine.View) (request string, _ error) {
	request = ownership.NewTakeOverRequest(m.UID, time.Now())
	obj := m.Object
	return request, a.patch(ctx, obj, func() {
		obj.SetAnnotations(labels.Merge(obj.GetAnnotations(), labels.Set{ownership.TakeOverAnnotation: request}))
	})
}

// takeOverProgress counts a Machine that has been deleted meanwhile as done.
func (a *app) takeOverProgress(ctx context.Context, requests sets.Set[string]) (progress, error) {
	machines, err := a.machines(ctx)
	if err != nil {
		return progress{}, err
	}
	var waiting, refused []string
	for i := range machines {
		m := machines[i]
		location, _ := ownership.LocationOf(m.Object)
		request := ownership.TakeOverRequestOf(m.Object)
		switch {
		case !requests.Has(request):
		case location.TakeOver.IsOpen(request):
			waiting = append(waiting, m.Name)
		case location.TakeOver.State == ownership.TakeOverRefused:
			refused = append(refused, m.Name)
		}
	}
	volumes, err := a.volumesToTakeOver(ctx)
	if err != nil {
		return progress{}, err
	}
	for _, v := range volumes {
		if metav1.HasAnnotation(v.ObjectMeta, ownership.TakeOverAnnotation) {
			waiting = append(waiting, v.Name)
		} else {
			refused = append(refused, v.Name)
		}
	}
	switch {
	case len(waiting) > 0:
		return progress{text: "Waiting to see whether another manager answers for " + problem.JoinFew(waiting, ", ") + "\n"}, nil
	case len(refused) > 0:
		text := "Not taken over, because the other copy's manager is running: " + problem.JoinFew(refused, ", ") + "\n" +
			"Delete those Machines in the other cluster, which leaves their VMs to this one, or switch it off and try again.\n"
		return progress{text: text, stalled: true}, nil
	default:
		return progress{text: "The Machines of namespace " + a.namespace() + " are the sole holders of their VMs.\n", done: true}, nil
	}
}
