package engine

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// prefetchTimeout bounds the lookups on one host. The import itself runs in the background.
	prefetchTimeout = 10 * time.Second
)

// Prefetch has a spec's image imported on some hosts, before any Machine needs it. It returns a problem for each host,
// which is nil once the image is there. It cancels what an earlier call for the same owner began on other hosts.
//
// Unlike the methods of Interface, it waits for the hosts. Calls for one owner must not overlap.
func (e *Engine) Prefetch(
	ctx context.Context, owner Key, spec *v1beta1.LibvirtMachineProviderConfig, hosts []v1beta1.HostReference,
) []error {
	errs, waiters := make([]error, len(hosts)), make([]image.Waiter, len(hosts))
	var running sync.WaitGroup
	for i, ref := range hosts {
		waiters[i] = owner.waiter()
		waiters[i].Prefetch, waiters[i].Host = true, ref.Name
		running.Go(func() { errs[i] = e.prefetchOn(ctx, waiters[i], spec, ref) })
	}
	running.Wait()
	if earlier, had := e.prefetches.LoadAndDelete(owner); had {
		for waiter := range sets.New(earlier.([]image.Waiter)...).Delete(waiters...) {
			e.images.Leave(waiter)
		}
	}
	if len(waiters) > 0 {
		e.prefetches.Store(owner, waiters)
	}
	return errs
}

func (e *Engine) prefetchOn(
	ctx context.Context, waiter image.Waiter, spec *v1beta1.LibvirtMachineProviderConfig, ref v1beta1.HostReference,
) (err error) {
	ctx, cancel := context.WithTimeout(ctx, prefetchTimeout)
	defer cancel()
	var link fleet.Connection
	if ref.Name == "" {
		link.Host = e.hosts.Host(hypervisor.Endpoint{URI: ref.URI})
	} else if link, err = e.options.Fleet.Connection(ctx,
		fleet.Key{Namespace: waiter.Namespace, Name: ref.Name}); err != nil {
		return err
	}
	session, err := link.Host.Session()
	if err != nil {
		return err
	}
	if link.Other != nil {
		return &fleet.OtherManagerError{Host: fleet.Key{Namespace: waiter.Namespace, Name: ref.Name}, Other: *link.Other}
	}
	if ref.Name == "" {
		if err := e.options.Fleet.CheckURI(ctx, waiter.Namespace, ref.URI, session); err != nil {
			return err
		}
	}
	pool, err := (&vm.VM{Client: session.Client, Cache: session.Cache, Spec: spec}).ImagePool(ctx)
	if err != nil {
		return err
	}
	_, err = e.images.Ensure(ctx, image.Want{
		Waiter: waiter, Host: link.Host.Name(), Client: session.Client, Pool: pool, Source: *spec.Volume.Image,
	})
	return err
}
