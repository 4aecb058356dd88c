package plugin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
)

const progressPoll = 500 * time.Millisecond

// waitOptions holds the flags of the commands that follow the manager's work.
type waitOptions struct {
	wait    bool
	timeout time.Duration
}

func (o *waitOptions) flags(name string, byDefault bool) option {
	return func(c *cobra.Command) {
		c.Flags().BoolVar(&o.wait, name, byDefault, "Show the progress until it is done, or needs you")
		c.Flags().DurationVar(&o.timeout, "timeout", time.Hour, "How long to wait at most. The manager goes on afterwards")
	}
}

// progress is how far something has got. text is ready to be printed.
type progress struct {
	text          string
	done, stalled bool
}

// follow prints the progress whenever it changes. It ends with an error unless the work is done.
func (a *app) follow(ctx context.Context, o waitOptions, read func(context.Context) (progress, error)) error {
	var last string
	for deadline := time.Now().Add(o.timeout); ; {
		began := time.Now()
		p, err := read(ctx)
		if err != nil {
			return err
		}
		if p.text != last {
			fmt.Fprint(a.Out, p.text)
		}
		last = p.text
		switch {
		case p.done:
			return nil
		case p.stalled || !o.wait:
			return errProblemsFound
		case time.Now().After(deadline):
			fmt.Fprintf(a.ErrOut, "Stopped waiting after %s. The manager goes on, if it is running.\n", o.timeout)
			return errProblemsFound
		}
		// A large cluster takes long to read, and is read less often.
		select {
		case <-ctx.Done():
			return errors.New("interrupted: the manager goes on")
		case <-time.After(progressPoll + 4*time.Since(began)):
		}
	}
}
