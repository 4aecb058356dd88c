package vm

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// recordUnlisted is for a Machine that was moved or restored without its resource list, and whose domain has gone
// before it could read the list there. Only their names connect volumes and DHCP entries to it. That is no proof, so
// they are recorded for a person to decide.
func (v *VM) recordUnlisted(ctx context.Context) error {
	uuid := cmp.Or(v.ProviderUUID, v.Env.Location.DomainUUID, v.UID)
	if v.Resources != nil || v.Inherited || uuid == v.UID || v.Spec.Volume == nil {
		return nil
	}
	// Another domain of this name has the better claim to them.
	if _, err := v.Client.DomainByName(ctx, v.Owner.Name); !isNotFound(err) {
		return err
	}
	volumes, err := v.volumesByName(ctx)
	if err != nil {
		return err
	}
	entries, err := v.entriesByName(ctx)
	if err != nil || len(volumes)+len(entries) == 0 {
		return err
	}
	here, err := v.currentHost(ctx)
	if err != nil {
		return err
	}
	r := removal{VM: v, domainUUID: uuid}
	reasons := []string{fmt.Sprintf("The volumes and DHCP entries that are named after %q stay, since no list shows that they were its own",
		v.Owner.Name)}
	left := r.leftoversOn(here, volumes, reasons)
	left.Reservations = entries
	left.Doubt = "only their names connect them to the Machine"
	return v.record(ctx, left, reasons)
}

func (v *VM) volumesByName(ctx context.Context) (found []v1beta1.VolumeReference, _ error) {
	pools := sets.New(v.Spec.Volume.PoolName, v.ignitionPool(), v.consoleLogPool())
	for _, disk := range v.Spec.Disks {
		pools.Insert(disk.PoolName)
	}
	for _, name := range sets.List(pools.Delete("")) {
		pool, err := v.Client.Pool(ctx, name)
		switch {
		case isNotFound(err):
			continue
		case err != nil:
			return nil, err
		case !pool.Active:
			return nil, storage.PoolStopped(name)
		}
		volumes, err := storage.VolumeNames(ctx, v.Client, pool)
		if err != nil {
			return nil, err
		}
		for _, volume := range sets.List(volumes) {
			if IsVolumeOf(v.Owner.Name, volume) {
				found = append(found, v1beta1.VolumeReference{Pool: name, Name: volume})
			}
		}
	}
	return found, nil
}

func (v *VM) entriesByName(ctx context.Context) (found []v1beta1.Reservation, _ error) {
	networks := sets.New[string]()
	for _, nic := range v.Spec.Interfaces() {
		networks.Insert(nic.Network)
	}
	for _, name := range sets.List(networks.Delete("")) {
		network, err := v.Client.Network(ctx, name)
		if ignoreNotFound(err) != nil {
			return nil, err
		}
		for _, entry := range network.Entries {
			if entry.Name == v.hostname() && entry.IP.IsValid() {
				found = append(found, dhcp.ReservationOf(name, entry.DHCPHost))
			}
		}
	}
	return found, nil
}
