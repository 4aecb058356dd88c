package machine

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
)

// Lister returns the Machines of one API that a manager serves.
type Lister func(context.Context) ([]Summary, error)

// CountStates returns the function that counts Machines for the metrics.
func CountStates(listers ...Lister) func(context.Context) (map[metrics.MachineState]int, error) {
	return func(ctx context.Context) (map[metrics.MachineState]int, error) {
		counts := map[metrics.MachineState]int{}
		for _, list := range listers {
			machines, err := list(ctx)
			if err != nil {
				return nil, err
			}
			for _, m := range machines {
				// Only we set this condition, and it is cheaper to read than the spec.
				if m.Condition(MachineCreated).Type != "" {
					counts[metrics.MachineState{State: m.State(), Reason: m.Problem().Reason}]++
				}
			}
		}
		return counts, nil
	}
}
