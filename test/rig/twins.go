package rig

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/kdomanski/iso9660"
	"libvirt.org/go/libvirtxml"
)

// Twins runs a NativeNode for each domain that runs on a host, with that domain's UUID, MAC address, bridge and
// cloud-init disk. The domain itself must boot nothing. An emulated control plane of several Nodes is too slow to work.
type Twins struct {
	Host *Host
	CA   *Certificate

	mu    sync.Mutex
	nodes map[string]*NativeNode
}

// Sync starts the twins of the domains that have started, and stops those of the domains that have stopped.
func (t *Twins) Sync(ctx context.Context) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	running, err := t.Host.runningDomains()
	if err != nil {
		return err
	}
	if err := t.stopAllBut(running); err != nil {
		return err
	}
	for _, name := range running {
		if t.nodes[name] != nil {
			continue
		}
		if err := t.start(ctx, name); err != nil {
			return fmt.Errorf("start the twin of %s: %w", name, err)
		}
	}
	return nil
}

// runningDomains looks for libvirt's status files, which is cheap enough to do several times a second.
func (h *Host) runningDomains() ([]string, error) {
	if h.init.Ended() {
		return nil, nil
	}
	files, err := filepath.Glob(filepath.Join(h.Dir, "run", "libvirt", "qemu", "*.xml"))
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(filepath.Base(file), ".xml"))
	}
	return names, err
}

func (t *Twins) start(ctx context.Context, name string) error {
	text, err := t.Host.Virsh(ctx, "dumpxml", name)
	if err != nil {
		return err
	}
	var domain libvirtxml.Domain
	if err := domain.Unmarshal(text); err != nil {
		return err
	}
	seed, err := readSeed(domain.Devices.Disks)
	if err != nil {
		return err
	}
	nics := domain.Devices.Interfaces
	if len(nics) != 1 || nics[0].Source.Bridge == nil || nics[0].Source.Bridge.Bridge != "br0" {
		return errors.New("it must have one NIC, on the bridge br0")
	}
	node, err := StartNativeNode(ctx, filepath.Join(t.Host.Dir, "twins", name),
		NativeOptions{UUID: domain.UUID, MAC: nics[0].MAC.Address, Seed: seed, CA: t.CA, Host: t.Host})
	if err != nil {
		return err
	}
	if t.nodes == nil {
		t.nodes = map[string]*NativeNode{}
	}
	t.nodes[name] = node
	return nil
}

func readSeed(disks []libvirtxml.DomainDisk) (map[string]string, error) {
	i := slices.IndexFunc(disks, func(disk libvirtxml.DomainDisk) bool { return disk.Device == "cdrom" })
	if i < 0 || disks[i].Source.File == nil {
		return nil, errors.New("it has no file in a CD-ROM drive")
	}
	file, err := os.Open(disks[i].Source.File.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	iso, err := iso9660.OpenImage(file)
	if err != nil {
		return nil, err
	}
	root, err := iso.RootDir()
	if err != nil {
		return nil, err
	}
	children, err := root.GetChildren()
	if err != nil {
		return nil, err
	}
	seed := map[string]string{}
	for _, child := range children {
		content, err := io.ReadAll(child.Reader())
		if err != nil {
			return nil, err
		}
		seed[child.Name()] = string(content)
	}
	return seed, nil
}

func (t *Twins) stopAllBut(running []string) error {
	var errs []error
	for name, node := range t.nodes {
		if !slices.Contains(running, name) {
			errs = append(errs, node.Stop())
			delete(t.nodes, name)
		}
	}
	return errors.Join(errs...)
}

// Stop stops all the twins.
func (t *Twins) Stop() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.stopAllBut(nil)
}

// Diagnosis returns that of each twin.
func (t *Twins) Diagnosis(ctx context.Context) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var text strings.Builder
	for name, node := range t.nodes {
		fmt.Fprintf(&text, "%s:\n%s\n", name, node.Diagnosis(ctx))
	}
	return text.String()
}
