package plugin

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
)

func withFile(file *string) option {
	return func(c *cobra.Command) {
		c.Flags().StringVarP(file, "filename", "f", "", "The manifest, or - for standard input")
		// It only fails for a flag that is not there.
		_ = c.MarkFlagRequired("filename")
	}
}

func (a *app) readManifest(file string) (*manifest.Manifest, error) {
	in := a.In
	if file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		in = opened
	}
	m, err := manifest.Read(in, a.namespace(), a)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return m, nil
}
