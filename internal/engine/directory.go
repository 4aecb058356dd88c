package engine

import (
	"context"
)

// trackedVM is a provisioned Machine's key, and its domain.
type trackedVM struct {
	key        Key
	domainUUID string
}

// MachineWithDomain returns the namespace's provisioned Machine of a kind that has a domain, or nil.
func (e *Engine) MachineWithDomain(ctx context.Context, kind, namespace, domainUUID string) (*Machine, error) {
	machines, err := e.machinesWhere(ctx, func(t trackedVM) bool {
		return t.domainUUID == domainUUID && t.key.Kind == kind && t.key.Namespace == namespace
	})
	if len(machines) == 0 {
		return nil, err
	}
	return &machines[0], err
}

// MachinesIn returns a namespace's provisioned Machines of a kind.
func (e *Engine) MachinesIn(ctx context.Context, kind, namespace string) ([]Machine, error) {
	return e.machinesWhere(ctx, func(t trackedVM) bool { return t.key.Kind == kind && t.key.Namespace == namespace })
}

func (e *Engine) machinesWhere(ctx context.Context, match func(trackedVM) bool) (machines []Machine, _ error) {
	for _, stored := range e.tracked.Range {
		tracked := stored.(trackedVM)
		if !match(tracked) {
			continue
		}
		m, err := e.frontends[tracked.key.Kind].Get(ctx, tracked.key)
		if err != nil {
			return nil, err
		}
		machines = append(machines, m)
	}
	return machines, nil
}

// Serves reports whether there is a front end for a kind of Machine.
func (e *Engine) Serves(kind string) bool { return e.frontends[kind] != nil }
