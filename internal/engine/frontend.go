package engine

import (
	"context"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// Frontend is what the engine needs of a front end. Jobs call it concurrently.
type Frontend interface {
	// Get returns a Machine. It may come from a cache, as long as that has the front end's own writes.
	Get(context.Context, Key) (Machine, error)
	// UpdateRecord reads a Machine, lets change edit its Record, and stores that with an optimistic
	// lock. After a conflict it reads the Machine again, and calls change again.
	UpdateRecord(ctx context.Context, key Key, change func(*Machine) error) error
	// UserData returns the guest's Ignition or cloud-init data, or nil if the spec names none.
	UserData(context.Context, Machine) ([]byte, error)
	// Join returns what a guest needs to join the cluster. A Machine gets the same token each time.
	Join(ctx context.Context, m Machine, withToken bool) (bootdata.Join, error)
	// ClaimAddresses returns a NIC's addresses from IPAM, or a problem while they are not allocated yet.
	ClaimAddresses(ctx context.Context, m Machine, nic int) (bootdata.Static, error)
	// RecordLeftovers stores what a Machine leaves on its host, where that outlives the Machine.
	RecordLeftovers(context.Context, ownership.Leftovers) error
	// Emit reports something that a job has done or left undone.
	Emit(Machine, problem.Event)
	Subscriber
}

// Subscriber is a controller whose objects follow what happens on the hosts.
type Subscriber interface {
	// Enqueue has it reconcile an object again, after a delay.
	Enqueue(Key, time.Duration)
	// HasSynced reports whether it has tracked every object that existed at the start.
	HasSynced() bool
}

const (
	// ReasonLeftBehind is the reason of the event for each thing that a delete does not remove.
	ReasonLeftBehind = "LeftBehind"
	// ReasonSpecWarning is the reason of the event for each likely mistake in a spec or its user data.
	ReasonSpecWarning = "SpecWarning"
)
