package clusterapi

import (
	"context"
	"errors"
	"reflect"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// errReplaced ends a write for a LibvirtMachine that has given way to another of its name.
var errReplaced = errors.New("the LibvirtMachine has been deleted")

// frontend implements engine.Frontend. It keeps the location in an annotation, which a move keeps, and the rest of
// the record in the status.
type frontend struct {
	*store
	server   client.Client
	recorder record.EventRecorder
	queue    *kube.Queue
	synced   func() bool
}

func (f *frontend) HasSynced() bool { return f.synced() }

func (f *frontend) Enqueue(key engine.Key, delay time.Duration) {
	f.queue.EnqueueAfter(objectKey(key), delay)
}

func (f *frontend) Emit(m engine.Machine, event engine.Event) {
	Emit(f.recorder, &v1alpha1.LibvirtMachine{ObjectMeta: metav1.ObjectMeta{Namespace: m.Namespace, Name: m.Name, UID: m.UID}}, event)
}

func (f *frontend) Get(ctx context.Context, key engine.Key) (engine.Machine, error) {
	m, err := f.get(ctx, objectKey(key))
	if err != nil {
		return engine.Machine{}, err
	}
	o, err := ownersOf(ctx, f.client, m)
	return machineOf(m, o), err
}

func (f *frontend) UpdateRecord(ctx context.Context, key engine.Key, change func(*engine.Machine) error) error {
	return f.update(ctx, objectKey(key), func(m *v1alpha1.LibvirtMachine) error {
		plain := machineOf(m, owners{})
		before := plain.Location
		if err := change(&plain); err != nil {
			return err
		}
		if !reflect.DeepEqual(before, plain.Location) {
			plain.Location.SetOn(&m.ObjectMeta)
		}
		if !reflect.DeepEqual(m.Status.Resources, plain.Resources) {
			setStaticIPs(m, plain.Resources)
		}
		m.Status.Host, m.Status.Resources, m.Status.Warnings = plain.Host, plain.Resources, plain.Warnings
		return nil
	})
}

func (f *frontend) UserData(ctx context.Context, m engine.Machine) ([]byte, error) {
	_, secret := m.Spec.Boot()
	data, err := readBootstrapData(ctx, f.server, m.Namespace, secret)
	return data.value, err
}

// Join is for placeholders in user data, and a LibvirtMachine's spec cannot turn those on.
func (f *frontend) Join(context.Context, engine.Machine, bool) (bootdata.Join, error) {
	return bootdata.Join{}, errors.ErrUnsupported
}

// ClaimAddresses lists a NIC's IPAddressClaims in the status before it creates them, so that a delete finds them.
func (f *frontend) ClaimAddresses(ctx context.Context, plain engine.Machine, index int) (bootdata.Static, error) {
	var owner ipam.Owner
	nic := plain.Spec.Interfaces()[index]
	if err := f.update(ctx, objectKey(plain.Key), func(m *v1alpha1.LibvirtMachine) error {
		if m.UID != plain.UID || m.DeletionTimestamp != nil {
			return errReplaced
		}
		owner = ClaimOwner(v1alpha1.MachineKind, m)
		m.Status.AddressClaims = sets.List(sets.New(m.Status.AddressClaims...).Insert(ipam.Names(owner, index, nic)...))
		return nil
	}); err != nil {
		return bootdata.Static{}, err
	}
	return ipam.Claim(ctx, f.server, owner, index, nic)
}
