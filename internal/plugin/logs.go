package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm/consolelog"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	readBytes = 1 << 20
	tailBytes = 64 << 10
)

func (a *app) logsCommand() *cobra.Command {
	var follow bool
	var tail int
	c := a.command(&cobra.Command{
		Use: "logs MACHINE", Short: "Print a guest's serial console from its first byte",
		Example: "  kubectl libvirt logs -f workers-x7k2p",
	}, func(ctx context.Context, args []string) error {
		return a.logs(ctx, args[0], follow, tail)
	}, a.withMachine, a.withURI)
	c.Flags().BoolVarP(&follow, "follow", "f", false, "Keep printing until the Machine is deleted")
	c.Flags().IntVar(&tail, "tail", -1, "Start with only the last so many lines. -1 is all")
	return c
}

// consoleLog is a guest's log, whose parts are oldest first.
type consoleLog struct {
	client hypervisor.Client
	ref    v1beta1.VolumeReference
	parts  []hypervisor.Volume
}

func (a *app) consoleLogOf(ctx context.Context, m machine.View) (*consoleLog, error) {
	g, err := a.guestOf(ctx, m)
	if err != nil {
		return nil, err
	}
	for _, ref := range g.meta.Volumes {
		if ref.Name == vm.ConsoleVolume(m.Name) {
			parts, err := vm.ConsoleParts(ctx, g.Client, ref)
			return &consoleLog{g.Client, ref, parts}, err
		}
	}
	return nil, fmt.Errorf("%s. To see the guest's output from now on, use kubectl libvirt console", whyNoLog(ctx, g, m))
}

func whyNoLog(ctx context.Context, g guest, m machine.View) string {
	if warning := consolelog.FindWarning(m.Warnings); warning != "" {
		return warning
	}
	const none = "the guest keeps no console log"
	if !ptr.Deref(m.Spec.ConsoleLog, true) {
		return none + ", because consoleLog is false"
	}
	if len(g.meta.Volumes) > 0 {
		if pool, err := g.Client.Pool(ctx, g.meta.Volumes[0].Pool); err == nil && !pool.HoldsFiles() {
			return fmt.Sprintf("%s, because pool %q cannot hold one: for new Machines, name a directory pool in consoleLogPoolName", none, pool.Name)
		}
	}
	return none + ", because it was taken over or was created without one"
}

// copyPart writes a part from an offset on, and returns where it ended.
func (l *consoleLog) copyPart(
	ctx context.Context, out io.Writer, part hypervisor.Volume, offset uint64,
) (uint64, error) {
	for offset < part.Capacity {
		data, err := l.client.Download(ctx, part.Pool, part.Name, offset, readBytes)
		if err == nil {
			_, err = out.Write(data)
		}
		offset += uint64(len(data))
		if err != nil || len(data) == 0 {
			return offset, err
		}
	}
	return offset, nil
}

// startOfTail returns the part and the offset at which the last lines begin. A negative number asks for all.
func (l *consoleLog) startOfTail(ctx context.Context, lines int) (part int, offset uint64, _ error) {
	isLastByte := true
	for part = len(l.parts) - 1; part >= 0 && lines >= 0; part-- {
		volume := l.parts[part]
		if lines == 0 {
			return part, volume.Capacity, nil
		}
		for end := volume.Capacity; end > 0; end = offset {
			offset = end - min(end, tailBytes)
			data, err := l.client.Download(ctx, volume.Pool, volume.Name, offset, end-offset)
			if err != nil {
				return 0, 0, err
			}
			for i, b := range slices.Backward(data) {
				// The newline at the very end starts no line.
				if b == '\n' && !isLastByte {
					lines--
				}
				isLastByte = false
				if lines == 0 {
					return part, offset + uint64(i) + 1, nil
				}
			}
		}
	}
	return 0, 0, nil
}

func (a *app) consoleTail(ctx context.Context, m machine.View) (string, error) {
	l, err := a.consoleLogOf(ctx, m)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, part := range l.parts[max(len(l.parts)-2, 0):] {
		if _, err := l.copyPart(ctx, &text, part, part.Capacity-min(part.Capacity, tailBytes)); err != nil {
			return "", err
		}
	}
	return stripEscapes(text.String()), nil
}

func (a *app) logs(ctx context.Context, name string, follow bool, tail int) error {
	m, err := a.machine(ctx, name)
	if err != nil {
		return err
	}
	l, err := a.consoleLogOf(ctx, m)
	if err != nil {
		return err
	}
	out := &filter{out: a.Out, clean: stripEscapes}
	first, offset, err := l.startOfTail(ctx, tail)
	for i := first; i < len(l.parts) && err == nil; i++ {
		if i > first {
			offset = 0
		}
		offset, err = l.copyPart(ctx, out, l.parts[i], offset)
	}
	if err != nil {
		return err
	}
	for follow && err == nil {
		time.Sleep(250 * time.Millisecond)
		offset, err = l.copyNewOutput(ctx, out, offset)
	}
	if errors.Is(err, hypervisor.ErrNotFound) || ctx.Err() != nil {
		return nil
	}
	return err
}

func (l *consoleLog) copyNewOutput(ctx context.Context, out io.Writer, offset uint64) (uint64, error) {
	newest, err := l.client.Volume(ctx, l.ref.Pool, l.ref.Name)
	if err != nil {
		return 0, err
	}
	// The log was rotated, so the rest of what we were reading is in the previous part.
	if newest.Capacity < offset {
		parts, err := vm.ConsoleParts(ctx, l.client, l.ref)
		if err == nil && len(parts) > 1 {
			_, err = l.copyPart(ctx, out, parts[len(parts)-2], offset)
		}
		return 0, err
	}
	return l.copyPart(ctx, out, newest, offset)
}
