package vm

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm/consolelog"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	consoleSuffix = "_console"
	// consolePreamble is the number of NUL bytes that a new log starts with. A log without them has been
	// rotated.
	consolePreamble = 8
)

// ConsoleVolume returns the name of a Machine's console log. The host's virtlogd rotates it, and keeps the
// older parts beside it as NAME.0, NAME.1 and so on.
func ConsoleVolume(machine string) string { return machine + consoleSuffix }

// consoleLogPool returns "" if the spec wants no log.
func (v *VM) consoleLogPool() string {
	if !ptr.Deref(v.Spec.ConsoleLog, true) {
		return ""
	}
	return cmp.Or(v.Spec.ConsoleLogPoolName, v.Spec.Volume.PoolName)
}

func (v *VM) planConsoleLog(p *plan, req Request) {
	switch pool := v.consoleLogPool(); {
	case pool == "" || !p.pools[pool].HoldsFiles():
	case req.LogRefusals.Has(v.Env.Home.URI, pool):
		p.warn("%s", consolelog.Warning(pool))
	default:
		p.input.ConsoleLog = p.addVolume(plannedVolume{VolumeSpec: hypervisor.VolumeSpec{
			Pool: pool, Name: ConsoleVolume(v.Owner.Name), Format: hypervisor.Raw, Capacity: consolePreamble,
		}}).Path
	}
}

// ConsoleParts returns the volumes of a console log, oldest first.
func ConsoleParts(ctx context.Context, c hypervisor.Client, log v1beta1.VolumeReference) ([]hypervisor.Volume, error) {
	newest, err := c.Volume(ctx, log.Pool, log.Name)
	if err != nil {
		return nil, err
	}
	parts := []hypervisor.Volume{newest}
	head, err := c.Download(ctx, log.Pool, log.Name, 0, consolePreamble)
	if err != nil || bytes.Equal(head, make([]byte, consolePreamble)) {
		return parts, err
	}
	// libvirt does not list the files that virtlogd created until the pool is refreshed.
	if err := c.RefreshPool(ctx, log.Pool); err != nil {
		return nil, err
	}
	for i := 0; ; i++ {
		older, err := c.Volume(ctx, log.Pool, fmt.Sprint(log.Name, ".", i))
		if err != nil {
			return parts, ignoreNotFound(err)
		}
		parts = slices.Insert(parts, 0, older)
	}
}

// removeOlderParts deletes rotated logs, oldest first. ConsoleParts stops at a gap in the numbers, so an
// interrupted run must not leave one.
func (v *VM) removeOlderParts(ctx context.Context, log v1beta1.VolumeReference) error {
	parts, err := ConsoleParts(ctx, v.Client, log)
	if err != nil {
		return ignoreNotFound(err)
	}
	for _, part := range parts[:len(parts)-1] {
		if err := v.Client.DeleteVolume(ctx, part.Pool, part.Name); ignoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}
