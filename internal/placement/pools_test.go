package placement

import (
	"fmt"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestPoolsAndVolumesDecideBetweenHostsThatFit(t *testing.T) {
	need := Need{Size: Size{CPUs: 1, MemoryMiB: 1}, DiskBytes: map[string]uint64{"lab": 10}}
	withPool := func(available, promised uint64) map[string]PoolSpace {
		return map[string]PoolSpace{"lab": {Capacity: 100, Available: available, Promised: promised}}
	}
	for name, c := range map[string]struct{ worse, better Host }{
		"a nearly full pool loses to the spread": {Host{Pools: withPool(9, 0)}, Host{Pools: withPool(10, 0), Siblings: 5}},
		"and to a predecessor's volumes":         {Host{Pools: withPool(9, 0), AwaitsSuccessor: true}, Host{}},
		"those volumes beat the spread":          {Host{}, Host{AwaitsSuccessor: true, Siblings: 5}},
		"the spread beats promises":              {Host{Siblings: 1}, Host{Pools: withPool(50, 500)}},
		"promises break a tie":                   {Host{Pools: withPool(50, 91)}, Host{Pools: withPool(50, 90)}},
	} {
		hosts := []Host{c.worse, c.better}
		for i := range hosts {
			hosts[i].Name, hosts[i].Allocatable = fmt.Sprint(i), Size{CPUs: 8, MemoryMiB: 8}
		}
		chosen, err := Choose(need, hosts)
		check.NoError(t, err)
		check.True(t, chosen.Name == "1", "it is not so that %s", name)
	}
}
