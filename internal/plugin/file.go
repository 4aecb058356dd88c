package plugin

import (
	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
)

func withFiles(files *manifest.Files) option {
	return func(c *cobra.Command) {
		c.Flags().StringArrayVarP(&files.Paths, "filename", "f", nil, "A file or a directory of manifests, or - for standard input. Repeatable")
		c.Flags().BoolVarP(&files.Recursive, "recursive", "R", false, "Also read the directories below those of -f")
		// It only fails for a flag that is not there.
		_ = c.MarkFlagRequired("filename")
	}
}

func (a *app) readManifest(files manifest.Files) (*manifest.Manifest, error) {
	files.Stdin = a.In
	return manifest.Read(files, a.namespace(), a)
}
