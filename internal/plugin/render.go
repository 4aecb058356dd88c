package plugin

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
)

func (a *app) renderCommand() *cobra.Command {
	var files manifest.Files
	return a.command(&cobra.Command{
		Use: "render -f FILE", Short: "Print the domain XML that would be defined",
		Long: "Print the domain XML that would be defined, on the first host that fits.\nThe UUID, " +
			"and MACs that derive from it, are only known once a Machine exists.",
		Example: "  kubectl libvirt render -f workers.yaml",
	}, func(ctx context.Context, _ []string) error { return a.render(ctx, files) }, withFiles(&files), a.withURI)
}

func (a *app) render(ctx context.Context, files manifest.Files) error {
	m, err := a.readManifest(files)
	if err != nil {
		return err
	}
	items := slices.DeleteFunc(slices.Clone(m.Items), func(it manifest.Item) bool {
		return it.Spec == nil && len(it.Errors) == 0
	})
	if len(items) == 0 {
		return manifest.ContentError{Cause: errors.New("the manifest holds no Machine or MachineSet")}
	}
	for _, it := range items {
		text, err := a.checker().Render(ctx, m, it)
		if err != nil {
			return fmt.Errorf("%s: %w", it.Label, err)
		}
		fmt.Fprintln(a.Out, text)
	}
	return nil
}
