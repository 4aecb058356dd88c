package manager

import (
	"fmt"
	"strconv"
	"strings"

	"k8s.io/component-base/featuregate"
)

// migrationGate is the only gate that the operator's controllers read.
const migrationGate = "MachineAPIMigration"

// gates takes the operator's whole list, of which most are other programs'.
type gates struct{ migration bool }

func (g *gates) String() string { return "" }

func (g *gates) Set(list string) error {
	for pair := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		name, value, _ := strings.Cut(pair, "=")
		on, err := strconv.ParseBool(strings.TrimSpace(value))
		if err != nil {
			return fmt.Errorf("write %q as Name=true or Name=false", pair)
		}
		if strings.TrimSpace(name) == migrationGate {
			g.migration = on
		}
	}
	return nil
}

func (g *gates) build() (featuregate.MutableFeatureGate, error) {
	gate := featuregate.NewFeatureGate()
	return gate, gate.Add(map[featuregate.Feature]featuregate.FeatureSpec{
		migrationGate: {Default: g.migration, PreRelease: featuregate.Beta},
	})
}
