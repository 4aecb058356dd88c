package cli

import "github.com/spf13/cobra"

// pruneOptions holds the flags that orphans and images share.
type pruneOptions struct{ prune, dryRun bool }

func (p *pruneOptions) flags(c *cobra.Command) {
	c.Flags().BoolVar(&p.prune, "prune", false, "Remove the ones that are not in use")
	c.Flags().BoolVar(&p.dryRun, "dry-run", false, "Only print what --prune would remove")
}

// apply calls remove if the flags ask for it, and returns the text for the ACTION column.
func (p *pruneOptions) apply(remove func() (bool, error)) (string, error) {
	switch {
	case p.dryRun:
		return "would be removed", nil
	case !p.prune:
		return "", nil
	}
	if removed, err := remove(); !removed {
		return "kept", err
	}
	return "removed", nil
}
