package manager

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
)

// envPrefix, with a flag's name in capitals, names the variable that stands in for the flag.
const envPrefix = "MAPI_LIBVIRT_"

type options struct {
	kubeconfig, namespace string
	healthAddr            string
	serving               serving
	workers               int
	domainType            render.DomainType
	gates                 gates
	orphanPolicy          orphans.Policy
	orphanGrace           time.Duration
	holderTimeout         time.Duration
	migrationTimeout      time.Duration
	election              election
	joining               joining
	clusterAPI            clusterAPI
	standalone, version   bool
	taintStoppedGuests    bool
}

func (o *options) register(fs *flag.FlagSet) {
	fs.StringVar(&o.kubeconfig, "kubeconfig", "", "Path of a kubeconfig. The default is $KUBECONFIG, ~/.kube/config, then the pod's account.")
	fs.StringVar(&o.namespace, "namespace", "", "The one namespace to watch. The default is all.")
	fs.BoolVar(&o.standalone, "standalone", false, "Also run the MachineSet, nodelink and MachineHealthCheck controllers.")
	fs.StringVar(&o.healthAddr, "health-addr", ":9440", "Address of /healthz, /readyz and /statusz, or 0 for none.")
	o.serving.register(fs)
	fs.IntVar(&o.workers, "max-concurrent-reconciles", 10, "How many Machines are reconciled at once.")
	choice(fs, &o.domainType, "domain-type", "Whether guests use KVM or emulation", render.Auto, render.KVM, render.QEMU)
	fs.Var(&o.gates, "feature-gates", "Gates as A=true,B=false. Unknown ones are ignored.")
	choice(fs, &o.orphanPolicy, "orphan-policy", "What becomes of a VM of this cluster that has no Machine", orphans.Report, orphans.Delete)
	fs.DurationVar(&o.orphanGrace, "orphan-grace-period", time.Hour, "How long an orphan is kept under --orphan-policy=delete.")
	fs.DurationVar(&o.holderTimeout, "holder-timeout", ownership.DefaultHolderTimeout,
		"How long kubectl libvirt take-over gives the manager of another copy of a Machine to answer.")
	fs.DurationVar(&o.migrationTimeout, "migration-timeout", engine.DefaultMigrationTimePerGiB,
		"How long a live migration may take for each GiB of memory and disk, before it is given up.")
	fs.BoolVar(&o.taintStoppedGuests, "taint-stopped-guests", false,
		"Give a Node the out-of-service taint while its guest is off or gone, and nothing will restart it.")
	fs.BoolVar(&o.version, "version", false, "Print the version and exit.")
	o.election.register(fs)
	o.joining.register(fs)
	o.clusterAPI.register(fs)
}

// choice registers a flag that takes one of a few words. The first is the default.
func choice[T ~string](fs *flag.FlagSet, into *T, name, usage string, allowed ...T) {
	*into = allowed[0]
	fs.Func(name, fmt.Sprintf("%s: one of %v. (default %s)", usage, allowed, allowed[0]), func(value string) error {
		if !slices.Contains(allowed, T(value)) {
			return fmt.Errorf("must be one of %v", allowed)
		}
		*into = T(value)
		return nil
	})
}

func parseOptions(args []string, getenv func(string) string, help io.Writer) (*options, error) {
	o := &options{}
	fs := flag.NewFlagSet("machine-controller-manager", flag.ContinueOnError)
	fs.SetOutput(io.Discard)
	o.register(fs)
	registerLogFlags(fs)
	err := fs.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		printHelp(help, fs)
	}
	if err != nil {
		return nil, err
	}
	if fs.NArg() > 0 {
		return nil, fmt.Errorf("unexpected argument %q: write flags as --name=value", fs.Arg(0))
	}
	if err := fillFromEnvironment(fs, getenv); err != nil {
		return nil, err
	}
	return o, o.validate()
}

func fillFromEnvironment(fs *flag.FlagSet, getenv func(string) string) error {
	given := sets.New[string]()
	fs.Visit(func(f *flag.Flag) { given.Insert(f.Name) })
	var errs []error
	fs.VisitAll(func(f *flag.Flag) {
		name := envPrefix + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := getenv(name); value != "" && !given.Has(f.Name) {
			if err := f.Value.Set(value); err != nil {
				errs = append(errs, fmt.Errorf("invalid value %q for %s: %w", value, name, err))
			}
		}
	})
	return errors.Join(errs...)
}

func (o *options) validate() error {
	switch {
	case o.workers < 1:
		return errors.New("--max-concurrent-reconciles must be at least 1")
	case o.orphanGrace < 0:
		return errors.New("--orphan-grace-period must not be negative")
	case o.holderTimeout < time.Second:
		return errors.New("--holder-timeout must be at least 1s")
	case o.migrationTimeout < time.Second || o.migrationTimeout > time.Hour:
		return errors.New("--migration-timeout must be from 1s to 1h")
	case o.namespace != "" && len(validation.IsDNS1123Label(o.namespace)) > 0:
		return errors.New("--namespace must be the name of one namespace")
	default:
		return cmp.Or(o.election.complete(), o.serving.complete(), o.joining.validate(), o.clusterAPI.validate())
	}
}
