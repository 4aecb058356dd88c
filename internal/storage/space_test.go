package storage

import (
	"math"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAWriteMustLeaveTheReserve(t *testing.T) {
	for free, fits := range map[uint64]uint64{100 << 30: 99 << 30, 10 << 30: 9 << 30, 100 << 20: 90 << 20, 0: 0} {
		pool := hypervisor.Pool{Available: free}
		check.NoError(t, CheckSpace(pool, fits))
		check.Equal(t, problem.ReasonOf(CheckSpace(pool, fits+1)), problem.PoolFull)
		check.Equal(t, problem.ReasonOf(CheckSpace(pool, math.MaxUint64)), problem.PoolFull)
	}
}

func TestARefusalGivesTheFiguresAndTheRemedy(t *testing.T) {
	err := CheckSpaceAndReserve(hypervisor.Pool{Name: "lab", Available: 500 << 20}, 1, 1<<30)
	check.ErrorSays(t, err, `"lab" has 500 MiB free`, "at least 1 MiB", "reserve of 1024 MiB", "free some space")
}
