package manager

import (
	"flag"
	"fmt"
	"io"
	"strings"
)

// printHelp lists the manager's own flags, and then the rest of all, which are the loggers'.
func printHelp(w io.Writer, all *flag.FlagSet) {
	var own, logging flag.FlagSet
	new(options).register(&own)
	all.VisitAll(func(f *flag.Flag) {
		if own.Lookup(f.Name) == nil {
			logging.Var(f.Value, f.Name, f.Usage)
			// Var takes the current value for the default, and a flag before --help may have changed that.
			logging.Lookup(f.Name).DefValue = f.DefValue
		}
	})
	_, _ = fmt.Fprintf(w,
		"Runs Machines as libvirt VMs. Each flag can also be a variable, such as %sHEALTH_ADDR.\n\nFlags:%s\nLogging flags:%s",
		envPrefix, describeFlags(&own), describeFlags(&logging))
}

// describeFlags returns the flag package's listing on a new line, with two dashes before each name.
func describeFlags(fs *flag.FlagSet) string {
	var listing strings.Builder
	fs.SetOutput(&listing)
	fs.PrintDefaults()
	return strings.ReplaceAll("\n"+listing.String(), "\n  -", "\n  --")
}
