package libvirtvolume

import (
	"context"

	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
)

// handOverAttempts spans about a minute.
const handOverAttempts = 10

// remember keeps what a hand-over needs, and subscribes the volume to its host and its VM.
func (p *pass) remember(ctx context.Context) {
	p.memory.last = p.object
	current := p.record().Current
	if current == nil {
		p.memory.home = nil
		return
	}
	// A move takes the LibvirtHost away too, so the last connection is kept.
	link, err := p.Fleet.Connection(ctx, p.keyOf(current.Host))
	if err != nil {
		return
	}
	p.memory.home = link.Host
	p.Engine.Hosts().Subscribe(subscriptionOf(client.ObjectKeyFromObject(p.object)), link.Host, p.record().User.DomainUUID)
}

// forget hands over the volume of an object that has gone without it, as in clusterctl move.
func (r *reconciler) forget(ctx context.Context, request reconcile.Request) reconcile.Result {
	r.Engine.Hosts().Forget(subscriptionOf(request.NamespacedName))
	if stored, isKnown := r.memories.Load(request.NamespacedName); isKnown {
		err := r.handOver(ctx, stored.(*memory))
		if err != nil && r.retries.NumRequeues(request) < handOverAttempts {
			return reconcile.Result{RequeueAfter: r.retries.When(request)}
		}
		if err != nil {
			klog.FromContext(ctx).Info("Could not hand the volume over, so a copy of it will need kubectl libvirt take-over", "err", err)
		}
	}
	r.memories.Delete(request.NamespacedName)
	r.retries.Forget(request)
	return reconcile.Result{}
}

func (r *reconciler) handOver(ctx context.Context, m *memory) error {
	if m.home == nil {
		return nil
	}
	session, err := r.Engine.Hosts().Reopen(m.home).AwaitSession(ctx)
	if err != nil {
		return err
	}
	spec := m.last.Spec
	conn := peers.Conn{Client: session.Client, Cache: session.Cache}
	site, err := volume.Open(ctx, spec.Record.Current.Host, conn, spec.PoolName)
	if err != nil {
		return err
	}
	current := volume.Copy{Site: site, ID: spec.Record.ID, Number: spec.Record.Current.Number}
	return current.HandOver(ctx, r.holderOf(m.last))
}
