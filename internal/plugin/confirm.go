package plugin

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

// maxAnswer bounds the line that confirm reads.
const maxAnswer = 256

// confirmOptions holds the flags of the commands that delete Machines.
type confirmOptions struct{ yes, dryRun bool }

func (o *confirmOptions) flags(c *cobra.Command) {
	c.Flags().BoolVarP(&o.yes, "yes", "y", false, "Go on without asking")
	c.Flags().BoolVar(&o.dryRun, "dry-run", false, "Only show what would be done")
}

// confirm reports whether to go on. It fails if the user declines, or cannot be asked.
func (a *app) confirm(ctx context.Context, o confirmOptions, question string) (bool, error) {
	if o.yes || o.dryRun {
		return !o.dryRun, nil
	}
	fmt.Fprintf(a.ErrOut, "%s [y/N] ", question)
	answer := make(chan string, 1)
	// Reading cannot be cancelled, and Ctrl-C must end the command.
	go func() {
		line, _ := bufio.NewReader(io.LimitReader(a.In, maxAnswer)).ReadString('\n')
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case <-ctx.Done():
	case text := <-answer:
		if text == "y" || text == "yes" {
			return true, nil
		}
	}
	return false, errors.New("nothing was changed: answer y, or pass --yes")
}
