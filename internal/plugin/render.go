package plugin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
)

func (a *app) renderCommand() *cobra.Command {
	var file string
	return a.command(&cobra.Command{
		Use: "render -f FILE", Short: "Print the domain XML that would be defined",
		Long: "Print the domain XML that would be defined, on the first host that fits.\nThe UUID, " +
			"and MACs that derive from it, are only known once a Machine exists.",
		Example: "  kubectl libvirt render -f workers.yaml",
	}, func(ctx context.Context, _ []string) error { return a.render(ctx, file) }, withFile(&file), a.withURI)
}

func (a *app) render(ctx context.Context, file string) error {
	m, err := a.readManifest(file)
	if err != nil {
		return err
	}
	items := slices.DeleteFunc(slices.Clone(m.Items), func(it manifest.Item) bool {
		return it.Spec == nil && len(it.Errors) == 0
	})
	if len(items) == 0 {
		return manifest.ContentError{Cause: fmt.Errorf("%s holds no Machine or MachineSet", file)}
	}
	for _, it := range items {
		text, err := a.renderItem(ctx, m, it)
		if err != nil {
			return fmt.Errorf("%s: %w", it.Label, err)
		}
		fmt.Fprintln(a.Out, text)
	}
	return nil
}

func (a *app) renderItem(ctx context.Context, m *manifest.Manifest, it manifest.Item) (string, error) {
	if len(it.Errors) > 0 {
		return "", manifest.ContentError{Cause: it.Errors.ToAggregate()}
	}
	targets, err := a.targetsOf(ctx, m, it)
	errs := []error{err}
	for _, t := range targets {
		v, request, err := a.prepareDryRun(ctx, m, it, t)
		var domain *libvirtxml.Domain
		if err == nil {
			domain, err = v.Preview(ctx, request)
		}
		if err == nil {
			return domain.Marshal()
		}
		errs = append(errs, fmt.Errorf("on %s, %w", t, err))
	}
	return "", errors.Join(errs...)
}
