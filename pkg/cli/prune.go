package cli

import "github.com/spf13/cobra"

// pruning is what orphans and images share.
type pruning struct{ prune, dryRun bool }

func (p *pruning) flags(c *cobra.Command) {
	c.Flags().BoolVar(&p.prune, "prune", false, "Remove what nothing needs")
	c.Flags().BoolVar(&p.dryRun, "dry-run", false, "Only say what --prune would remove")
}

// apply returns what has become of something that can be removed.
func (p *pruning) apply(remove func() (bool, error)) (string, error) {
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
