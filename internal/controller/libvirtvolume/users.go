package libvirtvolume

import (
	"context"
	"path"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// user is a domain that has a copy in one of its definitions.
type user struct {
	hypervisor.Domain
	host peers.Host
	// client is nil if the host does not answer. The domain is then as it was last seen.
	client hypervisor.Client
}

// isOurs reports whether the provider made the domain, on one of the namespace's LibvirtHosts.
func (u user) isOurs() bool {
	metadata, _ := ownership.MetadataOf(u.Domain)
	return metadata != nil && u.host.Ref != nil && u.host.Ref.Name != ""
}

// usersOf asks the caches of all known hosts. It goes by the file's name, which no other file has.
func (p *pass) usersOf(ctx context.Context, c volume.Copy) (users []user, _ error) {
	known, err := p.Engine.KnownHosts(ctx, p.object.Namespace)
	if err != nil {
		return nil, err
	}
	name := c.Name()
	isCopy := func(s hypervisor.Source) bool { return s.Volume == name || path.Base(s.Path) == name }
	listDomains := func(ctx context.Context, _ peers.Host, conn peers.Conn) ([]hypervisor.Domain, error) {
		return conn.Cache.AllDomains(ctx)
	}
	for _, answer := range peers.Ask(ctx, known, "", listDomains) {
		switch {
		case answer.Err == nil:
		case answer.Name == c.Host:
			return nil, answer.Err
		case p.isDead(answer.Name):
			continue
		default:
			answer.Value, answer.Client = answer.LastSeen.Domains(), nil
		}
		for _, domain := range answer.Value {
			if slices.ContainsFunc(slices.Concat(domain.Disks, domain.Media), isCopy) {
				users = append(users, user{Domain: domain, host: answer.Host, client: answer.Client})
			}
		}
	}
	return users, nil
}

// ensureUnused returns a problem if a domain other than except has a copy. It takes the volume out of a VM of ours that
// is off, which is how a dead host's VMs come back.
func (p *pass) ensureUnused(ctx context.Context, c volume.Copy, except string) error {
	users, err := p.usersOf(ctx, c)
	if err != nil {
		return err
	}
	for _, u := range users {
		if u.UUID == except {
			continue
		}
		if u.client == nil {
			return problem.Of(problem.HostUnreachable, "a VM on host %s has the volume, and that host does not answer", u.host.Name).
				Fix("bring it back, or retire it")
		}
		if !u.isOurs() || u.Active() || !p.dropFromStopped(ctx, u) {
			// The domain may be another tenant's, so it is not named.
			return problem.Of(problem.VolumeInUse, "another VM on host %s has the volume's file %s", u.host.Name, c.Name()).
				Fix("find it with virsh domblklist, and stop it or detach the file")
		}
	}
	return nil
}

// dropFromStopped reports whether it has taken the volume out of a domain's definition.
func (p *pass) dropFromStopped(ctx context.Context, u user) bool {
	before, err := u.client.Attachment(ctx, u.UUID, p.object.Name)
	return err == nil && p.isIn(before) && p.takeOut(ctx, u.client, u.UUID, before, v1beta1.DetachOnceOff) == nil
}

// isIn reports whether a disk with the volume's serial is one of its copies.
func (p *pass) isIn(attachment hypervisor.Attachment) bool {
	return slices.ContainsFunc([]string{attachment.Live, attachment.Saved}, func(name string) bool {
		file, isVolume := volumeid.ParseFile(name)
		return isVolume && file.ID == p.record().ID
	})
}
