// Package plugin is the kubectl plugin. It loads libvirt only when a command
// needs a host, so the others work where libvirt is not installed.
package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
)

// The exit codes.
const (
	exitProblemsFound = 1
	exitUsage         = 2
	exitFailed        = 3
)

// errProblemsFound means that a command ran, and has already printed the problems that it found.
var errProblemsFound = errors.New("something is wrong")

// Console connects a terminal to a guest's serial console.
type Console func(ctx context.Context, endpoint hypervisor.Endpoint, uuid string, in io.Reader, out io.Writer) error

// app is what the commands share.
type app struct {
	genericiooptions.IOStreams
	kube    *genericclioptions.ConfigFlags
	pool    *hosts.Pool
	console Console

	output        string
	uri           string
	allNamespaces bool
	// running is set once the arguments are parsed. Any error before that is a usage error.
	running bool
	cluster func() (client.WithWatch, error)
}

// Main runs the plugin, and returns its exit code.
func Main(builder hypervisor.Builder, console Console) int {
	klog.SetLogger(logr.Discard())
	ctrl.SetLogger(logr.Discard())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	args := os.Args[1:]
	// kubectl runs a plugin under this name for shell completion.
	if filepath.Base(os.Args[0]) == "kubectl_complete-libvirt" {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	return Run(ctx, args, genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}, builder, console)
}

// Run runs one command line, closes its connections to hosts, and returns its exit code.
func Run(
	ctx context.Context, args []string, streams genericiooptions.IOStreams, builder hypervisor.Builder, console Console,
) int {
	a := &app{
		IOStreams: streams, console: console,
		kube: genericclioptions.NewConfigFlags(true), pool: hosts.NewPool(builder, func(hosts.Key) {}),
	}
	defer a.pool.CloseAll()
	a.cluster = sync.OnceValues(a.newClient)
	root := a.root()
	root.SetArgs(args)
	return a.run(ctx, root)
}

// run executes a command line, and returns the exit code.
func (a *app) run(ctx context.Context, root *cobra.Command) int {
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errProblemsFound):
		return exitProblemsFound
	case !a.running:
		fmt.Fprintf(a.ErrOut, "error: %v\nSee %s --help.\n", err, command.CommandPath())
		return exitUsage
	default:
		fmt.Fprintln(a.ErrOut, "error:", stripEscapes(err.Error()))
		if errors.As(err, new(manifest.ContentError)) {
			return exitProblemsFound
		}
		return exitFailed
	}
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "kubectl-libvirt",
		Short: "Inspect and manage libvirt Machines and their hosts",
		Long: "Inspect and manage libvirt Machines and their hosts.\n\n" +
			"Exit codes: 0 success, 1 problems were found, 2 bad usage, 3 the command could not run.",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl libvirt"},
		Version:     version.String(), SilenceErrors: true, SilenceUsage: true,
	}
	a.kube.AddFlags(root.PersistentFlags())
	root.AddCommand(a.statusCommand(), a.explainCommand(), a.logsCommand(), a.consoleCommand(),
		a.checkCommand(), a.renderCommand(), a.initCommand(), a.orphansCommand(), a.imagesCommand(),
		a.volumesCommand(), a.rolloutCommand(), a.hostCommand(), a.rebalanceCommand(), a.migrateCommand(),
		a.startCommand(), a.stopCommand(), a.rebootCommand(), a.takeOverCommand(), a.versionCommand())
	return root
}

// option adds a flag that several commands share.
type option func(*cobra.Command)

func (a *app) command(
	c *cobra.Command, run func(ctx context.Context, args []string) error, options ...option,
) *cobra.Command {
	if c.Args == nil {
		c.Args, c.ValidArgsFunction = cobra.NoArgs, cobra.NoFileCompletions
	}
	c.RunE = func(c *cobra.Command, args []string) error {
		a.running = true
		return run(c.Context(), args)
	}
	for _, add := range options {
		add(c)
	}
	return c
}

func (a *app) withURI(c *cobra.Command) {
	c.Flags().StringVar(&a.uri, "uri", "", "Connect to this libvirt URI instead of the one that the manager uses")
}

func (a *app) withAllNamespaces(c *cobra.Command) {
	c.Flags().BoolVarP(&a.allNamespaces, "all-namespaces", "A", false, "List across all namespaces")
}

// group returns a command that only has subcommands.
func group(use, short string, commands ...*cobra.Command) *cobra.Command {
	c := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs, RunE: func(c *cobra.Command, _ []string) error { return c.Help() },
	}
	c.AddCommand(commands...)
	return c
}

// withName makes a command take the name of one object, and completes it.
func withName[T any, P interface {
	*T
	metav1.Object
}](list func(context.Context) ([]T, error)) option {
	return func(c *cobra.Command) {
		c.Args = cobra.ExactArgs(1)
		c.ValidArgsFunction = func(
			c *cobra.Command, args []string, prefix string,
		) (names []string, _ cobra.ShellCompDirective) {
			objects, _ := list(c.Context())
			for i := range objects {
				if name := P(&objects[i]).GetName(); len(args) == 0 && strings.HasPrefix(name, prefix) {
					names = append(names, name)
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		}
	}
}

func (a *app) withMachine(c *cobra.Command) { withName(a.machines)(c) }
