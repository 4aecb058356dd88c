package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/prune"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (a *app) imagesCommand() *cobra.Command {
	p := &pruneOptions{}
	var untracked bool
	run := func(ctx context.Context, _ []string) error { return a.images(ctx, p, untracked) }
	c := a.command(&cobra.Command{
		Use: "images", Short: "List the images that were imported by URL",
		Example: "  kubectl libvirt images\n  kubectl libvirt images --prune",
	}, run, p.flags, a.withOutput, a.withURI, a.withAllNamespaces)
	c.Flags().BoolVar(&untracked, "untracked", false,
		"Also remove unused images that an earlier release imported, since no other cluster uses their pools")
	return c
}

func (a *app) images(ctx context.Context, p *pruneOptions, untracked bool) error {
	found, err := prune.FindImages(ctx, a.pruneScope(p), a.prefetchedChecksums(ctx))
	if err != nil {
		return err
	}
	found.Untracked = untracked
	if p.checks() {
		found.Check(ctx)
	}
	printText := func(p *page) { listImages(p, found) }
	if p.removes() {
		// An unused image can be imported again, so a script needs no --yes.
		count := outcomesOfImages(found).count(prune.WouldRemove)
		if count > 0 && !p.confirm.yes && a.hasTerminal() {
			if err := a.confirmPrune(ctx, printText, fmt.Sprintf("Remove %d of these?", count)); err != nil {
				return err
			}
		}
		found.Remove(ctx)
	}
	return errors.Join(show(a, found.Items, printText), found.Err(), outcomesOfImages(found).err())
}

func shortChecksum(i *prune.Image) string { return cmp.Or(i.SHA256, i.SHA512)[:12] }

func outcomesOfImages(found *prune.Images) (all outcomes) {
	for _, i := range found.Items {
		all = append(all, namedOutcome{shortChecksum(i) + " on " + i.Host, i.Outcome})
	}
	return all
}

func listImages(p *page, found *prune.Images) {
	p.row([]string{"HOST", "POOL", "CHECKSUM", "COMPLETE", "SIZE", "USERS", "AGE", "ACTION"}, "VOLUME")
	for _, i := range found.Items {
		size, users := fmt.Sprint(i.Bytes>>20, "Mi"), fmt.Sprint(i.Users)
		p.row([]string{
			i.Host, i.Pool, shortChecksum(i), fmt.Sprint(i.Complete), size, users, age(i.Imported), i.Summary(),
		}, i.Volume)
	}
	outcomesOfImages(found).explain(p)
}

// prefetchedChecksums returns those of the images that the manager would import again. With --uri there may be no
// cluster to ask.
func (a *app) prefetchedChecksums(ctx context.Context) sets.Set[string] {
	sums := sets.New[string]()
	if a.uri != "" {
		return sums
	}
	add := func(owner metav1.Object, spec v1beta1.Decoded) {
		if prefetch.IsWanted(owner) && len(spec.Errors) == 0 && spec.Config.Volume.Image != nil {
			sums.Insert(spec.Config.Volume.Image.Checksum())
		}
	}
	// A kind may be missing or hidden from this user. The only harm is one more download.
	machineSets, _ := a.machineSets(ctx)
	for i := range machineSets {
		add(&machineSets[i], v1beta1.DecodeSpec(machineSets[i].Spec.Template.Spec.ProviderSpec.Value, nil))
	}
	templates := &v1alpha1.LibvirtMachineTemplateList{}
	_ = a.List(ctx, templates, client.InNamespace(a.namespace()))
	for i := range templates.Items {
		add(&templates.Items[i], clusterapi.DecodeSpec(templates.Items[i].Spec.Template.Spec, nil))
	}
	return sums
}
