package plugin

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// detachKey is Ctrl-], as in virsh and telnet.
const detachKey = 0x1d

func (a *app) consoleCommand() *cobra.Command {
	return a.command(&cobra.Command{
		Use: "console MACHINE", Short: "Attach to a guest's serial console, until Ctrl-]",
		Example: "  kubectl libvirt console workers-x7k2p",
	}, a.attach, a.withMachine, a.withURI)
}

func (a *app) attach(ctx context.Context, args []string) error {
	m, err := a.machine(ctx, args[0])
	if err != nil {
		return err
	}
	g, err := a.guestOf(ctx, m)
	if err != nil {
		return err
	}
	endpoint, err := a.dialer().Endpoint(ctx, a, g.host)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.ErrOut, "Attaching to %s. Press Ctrl-] to leave.\n", m.Name)
	if file, ok := a.In.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		before, err := term.MakeRaw(int(file.Fd()))
		if err != nil {
			return err
		}
		// The guest may have left a colour on.
		defer fmt.Fprint(a.ErrOut, "\x1b[m\n")
		defer term.Restore(int(file.Fd()), before) //nolint:errcheck // There is nothing left to do about it.
	}
	return a.console(ctx, endpoint, g.meta.DomainUUID, untilDetach{a.In}, &filter{out: a.Out, clean: interactive})
}

type untilDetach struct{ io.Reader }

func (u untilDetach) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	if at := bytes.IndexByte(p[:n], detachKey); at >= 0 {
		return at, io.EOF
	}
	return n, err
}
