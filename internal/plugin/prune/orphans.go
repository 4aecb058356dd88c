package prune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// StateLeftovers is the state of an Orphan that is only known from a record: its domain has gone, or is out of reach.
const StateLeftovers = "Leftovers"

// Orphan is a VM that has no Machine, or what is left of one.
type Orphan struct {
	Host    string `json:"host"`
	Domain  string `json:"domain"`
	UUID    string `json:"uuid"`
	Machine string `json:"machine"`
	State   string `json:"state"`
	// Volumes names each volume as POOL/NAME.
	Volumes []string `json:"volumes,omitempty"`
	// Cause says why leftovers were left.
	Cause string `json:"cause,omitempty"`
	// AnotherInstallation is true for a VM that another cluster holds, which is never removed.
	AnotherInstallation bool `json:"anotherInstallation,omitempty"`
	Outcome

	// Either record is set, or site and vm are.
	record *leftovers.Record
	site   *site
	vm     orphans.Orphan
}

// Orphans is the orphans of a namespace.
type Orphans struct {
	Items []*Orphan
	// Installation is "" if this cluster's VMs cannot be told from another's. Nothing is removed then.
	Installation string
	// Force is a person's word where the evidence leaves a doubt: that a VM runs nowhere else, that files which are
	// missing have been deleted, and that files which have changed are not needed. It overrules no known user.
	Force bool

	survey *survey
}

// FindOrphans lists the orphans, or only the one with a name or UUID if that is not "".
func FindOrphans(ctx context.Context, o Options, only string) (*Orphans, error) {
	installation, err := orphans.InstallationOf(ctx, o.Cluster)
	if err != nil {
		return nil, err
	}
	records, recordsErr := leftovers.List(ctx, o.Cluster, o.Namespace)
	var recorded []knownhosts.Host
	for _, record := range records {
		recorded = append(recorded, knownhosts.Host{Host: record.Host, Namespace: record.Namespace, Former: true})
	}
	s, err := newSurvey(ctx, o, recorded)
	if err != nil {
		return nil, err
	}
	s.errs = append(s.errs, recordsErr)
	found := &Orphans{Items: []*Orphan{}, Installation: installation, survey: s}
	if err := found.list(ctx, records); err != nil {
		return nil, err
	}
	slices.SortStableFunc(found.Items, func(a, b *Orphan) int {
		return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Domain, b.Domain))
	})
	if only == "" {
		return found, nil
	}
	if err := found.keepOnly(only); err != nil {
		return nil, errors.Join(err, found.Err())
	}
	// It has been found, so the hosts that do not answer only matter to its removal.
	s.errs = nil
	return found, nil
}

// Err says which hosts or records could not be read, or is nil.
func (all *Orphans) Err() error { return errors.Join(all.survey.errs...) }

func (all *Orphans) list(ctx context.Context, records []leftovers.Record) error {
	s := all.survey
	// List domains before Machines. Otherwise a VM created in between would look like an orphan.
	domains, defined := map[*site][]hypervisor.Domain{}, sets.New[string]()
	for _, site := range s.sites {
		var err error
		domains[site], err = site.session.Cache.AllDomains(ctx)
		if err != nil {
			s.errs = append(s.errs, fmt.Errorf("%s: %w", site.name, err))
		}
		for _, domain := range domains[site] {
			defined.Insert(domain.UUID)
		}
	}
	own, widest, err := all.count(ctx)
	if err != nil {
		return err
	}
	for _, site := range s.sites {
		for _, o := range own.FindForeign(domains[site]) {
			all.addForeign(site, o)
		}
		for _, o := range widest.Find(domains[site]) {
			if slices.ContainsFunc(o.Metadata.AllHolders(), all.isInNamespace) {
				all.addVM(site, o)
			}
		}
	}
	for i := range records {
		if uuid := records[i].DomainUUID; !defined.Has(uuid) && !widest.PointsTo(uuid) {
			all.addRecord(&records[i])
		}
	}
	return nil
}

// count returns the Machines of the namespace, and those of as many namespaces as may be read. A VM may have had
// holders in several.
func (all *Orphans) count(ctx context.Context) (own, widest *orphans.Inventory, _ error) {
	own = &orphans.Inventory{Installation: all.Installation, Namespace: all.survey.Namespace}
	if err := own.Count(ctx, all.survey.Cluster); err != nil || own.Namespace == "" {
		return own, own, err
	}
	widest = &orphans.Inventory{Installation: all.Installation}
	err := widest.Count(ctx, all.survey.Cluster)
	if apierrors.IsForbidden(err) || (err == nil && !widest.CountsAllKindsOf(own)) {
		return own, own, nil
	}
	return own, widest, err
}

func (all *Orphans) isInNamespace(h ownership.Holder) bool {
	return all.survey.Namespace == "" || h.Namespace == all.survey.Namespace
}

func (all *Orphans) addVM(site *site, o orphans.Orphan) *Orphan {
	item := &Orphan{
		Host: site.name, Domain: o.Domain.Name, UUID: o.Domain.UUID, Machine: o.Metadata.Namespace + "/" + o.Metadata.Name,
		State: string(o.Domain.State), Volumes: volumeNames(o.Metadata.Volumes), site: site, vm: o,
	}
	all.Items = append(all.Items, item)
	return item
}

func (all *Orphans) addForeign(site *site, o orphans.Orphan) {
	item := all.addVM(site, o)
	item.AnotherInstallation, item.Action = true, KeptForeign
	item.Reasons = []string{fmt.Sprintf(
		"%s may still hold it: delete it there or, if that is gone for good, adopt the VM here, run take-over, and delete the Machine",
		o.OtherHolders()[0])}
	if item.withdraws() {
		item.Reasons = append(item.Reasons, "a prune only takes this cluster's deleted Machine off its holders")
	}
}

// withdraws reports whether a prune drops this cluster's holders from a VM that it keeps.
func (o *Orphan) withdraws() bool {
	return o.record == nil && o.AnotherInstallation && len(o.vm.OtherHolders()) < len(o.vm.Metadata.AllHolders())
}

// WouldChange reports whether Remove has anything to do, after Check.
func (all *Orphans) WouldChange() bool {
	return slices.ContainsFunc(all.Items, func(o *Orphan) bool { return o.Action == WouldRemove || o.withdraws() })
}

func volumeNames(refs []v1beta1.VolumeReference) (names []string) {
	for _, ref := range refs {
		names = append(names, ref.Pool+"/"+ref.Name)
	}
	return names
}

func (all *Orphans) keepOnly(name string) error {
	all.Items = slices.DeleteFunc(all.Items, func(o *Orphan) bool {
		return o.Domain != name && o.UUID != v1beta1.CanonicalUUID(name)
	})
	uuids := sets.New[string]()
	for _, o := range all.Items {
		uuids.Insert(o.UUID)
	}
	switch uuids.Len() {
	case 0:
		return fmt.Errorf("no orphan is named %q: kubectl libvirt orphans lists them", name)
	case 1:
		return nil
	default:
		return fmt.Errorf("several orphans are named %q: give one of the UUIDs %s", name, strings.Join(sets.List(uuids), ", "))
	}
}

// Check sets the outcome that Remove would have for each orphan. It changes nothing.
func (all *Orphans) Check(ctx context.Context) {
	known := all.survey.everyHost(ctx)
	all.eachVM(func(o *Orphan) Outcome {
		removal, err := o.vm.Preview(ctx, all.survey.Cluster, all.siteOf(ctx, known, o.site))
		return vmOutcome(o, WouldRemove, removal.Reasons, err).unlessLocked(removal.Untested)
	})
	for _, o := range all.Items {
		if o.record != nil && !o.AnotherInstallation {
			o.Outcome = all.checkRecord(ctx, known, o)
		}
	}
}

// Remove deletes the orphans that Check has found removable. From a VM that another installation holds too, it only
// withdraws this cluster's holders.
func (all *Orphans) Remove(ctx context.Context, server client.Client) {
	known := all.survey.everyHost(ctx)
	all.eachVM(func(o *Orphan) Outcome {
		if o.Action != WouldRemove {
			return o.Outcome
		}
		kept, err := o.vm.Remove(ctx, server, all.siteOf(ctx, known, o.site))
		return vmOutcome(o, Removed, kept, err)
	})
	for _, o := range all.Items {
		switch {
		case o.record != nil && o.Action == WouldRemove:
			o.Outcome = all.removeRecord(ctx, server, known, o)
		case o.withdraws():
			if err := o.vm.Withdraw(ctx, server, o.site.session); err != nil {
				o.Reasons, o.Failed = append(o.Reasons, err.Error()), true
			}
		}
	}
}

// eachVM sets the outcome of each of this cluster's VMs. After a migration several hosts have its domain. It is
// removed through the one that had it last, and the old definitions go with it.
func (all *Orphans) eachVM(decide func(*Orphan) Outcome) {
	vms := slices.DeleteFunc(slices.Clone(all.Items), func(o *Orphan) bool {
		return o.record != nil || o.AnotherInstallation
	})
	slices.SortStableFunc(vms, func(a, b *Orphan) int { return cmp.Compare(staleness(a.vm), staleness(b.vm)) })
	outcomes := map[string]Outcome{}
	for _, o := range vms {
		if _, decided := outcomes[o.UUID]; !decided {
			outcomes[o.UUID] = decide(o)
		}
		o.Outcome = outcomes[o.UUID]
	}
}

// staleness ranks the definitions of one domain. The guest last ran where it is lowest.
func staleness(o orphans.Orphan) int {
	switch {
	case o.Domain.Active():
		return 0
	case o.Domain.Cause == hypervisor.CauseMigration:
		return 4
	case o.Domain.Cause != "":
		return 1
	case o.Metadata.Migrated:
		return 2
	default:
		return 3
	}
}

func (all *Orphans) siteOf(ctx context.Context, known knownhosts.Set, home *site) orphans.Site {
	return orphans.Site{
		Host: home.HostReference, Session: home.session, Peers: all.survey.peersOf(ctx, known, home), Force: all.Force,
	}
}

func vmOutcome(o *Orphan, success Action, kept []string, err error) Outcome {
	switch {
	case err == nil:
		return Outcome{Action: success, Reasons: kept}
	case errors.Is(err, orphans.ErrHeld):
		return Outcome{Action: Kept, Reasons: []string{err.Error()}}
	default:
		return failure(withoutMachine(o, err))
	}
}

// withoutMachine replaces a remedy that needs a Machine.
func withoutMachine(o *Orphan, err error) error {
	if errors.Is(err, vm.ErrUnmounted) {
		return fmt.Errorf("%s: mount its directory or, if the files are gone for good, %s", problem.CauseOf(err), o.forceCommand())
	}
	if errors.Is(err, vm.ErrMigrated) {
		return fmt.Errorf("%w: add a LibvirtHost for that host or, if the VM runs nowhere, %s", err, o.forceCommand())
	}
	return err
}

// forceCommand returns the remedy by which a person settles a doubt about an orphan.
func (o *Orphan) forceCommand() string {
	namespace, _, _ := strings.Cut(o.Machine, "/")
	return fmt.Sprintf("run kubectl libvirt orphans -n %s --prune --force %s", namespace, o.UUID)
}
