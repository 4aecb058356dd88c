package check

import (
	"context"
	"errors"
	"fmt"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
)

// Render returns the domain XML of an item, on the first host that it fits.
func (c Checker) Render(ctx context.Context, m *manifest.Manifest, it manifest.Item) (string, error) {
	if len(it.Errors) > 0 {
		return "", manifest.ContentError{Cause: it.Errors.ToAggregate()}
	}
	c.plan = newPlan(ctx, c.Cluster, m)
	isComplete := c.demandOf(ctx, it).toPlace == 0
	targets, err := c.targetsOf(ctx, m, it)
	errs := []error{err}
	for _, t := range targets {
		run, err := c.prepareDryRun(ctx, m, it, t, isComplete)
		var domain *libvirtxml.Domain
		if err == nil {
			domain, err = run.Preview(ctx, run.request)
		}
		if err == nil {
			return domain.Marshal()
		}
		errs = append(errs, fmt.Errorf("on %s, %w", t, err))
	}
	return "", errors.Join(errs...)
}
