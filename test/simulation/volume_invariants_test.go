package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// attachedDisk is a volume that a running guest has.
type attachedDisk struct {
	host               *host
	domainUUID, serial string
	file               volumeid.File
}

func (w *world) attachedDisks() (all []attachedDisk) {
	for _, h := range w.hosts() {
		for _, d := range h.running("") {
			for _, claim := range claimNames {
				serial := volumeid.Handle("", claim)
				now, _ := h.Attachment(context.Background(), d.UUID, serial)
				if file, isVolume := volumeid.ParseFile(now.Live); isVolume {
					all = append(all, attachedDisk{h, d.UUID, serial, file})
				}
			}
		}
	}
	return all
}

// storedFile is one of a volume's files. The shared pool is seen through host a.
type storedFile struct {
	volumeid.File
	host *host
}

func (w *world) storedFiles() (all []storedFile) {
	for _, h := range []*host{w.a, w.c} {
		entries, _ := h.ReadDirectory(context.Background(), poolDir)
		for _, entry := range entries {
			if file, isVolume := volumeid.ParseFile(entry.Name); isVolume {
				all = append(all, storedFile{file, h})
			}
		}
	}
	return all
}

// currentCopies returns, for each volume's ID, the data with the highest number that has a marker.
func (w *world) currentCopies() map[string][]storedFile {
	current, files := map[string][]storedFile{}, w.storedFiles()
	for _, data := range files {
		isMarker := func(f storedFile) bool {
			return f.host == data.host && f.ID == data.ID && f.Number == data.Number && f.Holder != ""
		}
		switch best := current[data.ID]; {
		case data.Holder != "" || (!w.carried.Has(data) && !slices.ContainsFunc(files, isMarker)):
		case len(best) == 0 || data.Number > best[0].Number:
			current[data.ID] = []storedFile{data}
		case data.Number == best[0].Number:
			current[data.ID] = append(best, data)
		}
	}
	return current
}

// checkVolumes is part of checkHosts. It checks that:
//   - a volume has exactly one current copy, with what was last written, until its holder is told to delete the data;
//   - at most one guest has a volume, and has its current copy.
func (w *world) checkVolumes() error {
	for _, c := range w.clusters() {
		for _, v := range c.volumes() {
			if v.MayDeleteData() {
				w.condemned.Insert(v.Spec.Record.ID)
			}
		}
	}
	current := w.currentCopies()
	for id, written := range w.contents {
		if w.condemned.Has(id) {
			continue
		}
		if len(current[id]) != 1 {
			return fmt.Errorf("the volume %s has %d current copies", id, len(current[id]))
		}
		if content, _ := current[id][0].host.ReadFile(poolDir + "/" + current[id][0].Name()); content != written {
			return fmt.Errorf("%s holds %q, and %q was written", current[id][0].Name(), content, written)
		}
	}
	users := map[string]string{}
	for _, disk := range w.attachedDisks() {
		id := disk.file.ID
		if other := users[id]; other != "" {
			return fmt.Errorf("the guests %s and %s both have the volume %s", other, disk.domainUUID, id)
		}
		users[id] = disk.domainUUID
		if len(current[id]) != 1 || current[id][0].File != disk.file {
			return fmt.Errorf("the guest %s has %s, which is not the current copy", disk.domainUUID, disk.file.Name())
		}
	}
	return nil
}

// deleteVolumes ends a story, once its Machines have gone. Every file that remains must be listed.
func (w *world) deleteVolumes() {
	var listed strings.Builder
	for _, c := range w.liveClusters() {
		for _, v := range c.volumes() {
			c.deleteWithData(v)
		}
	}
	w.pass(time.Minute)
	for _, c := range w.liveClusters() {
		listed.WriteString(<-c.plugin("volumes", "--scan", "-o", "json"))
	}
	for _, f := range w.storedFiles() {
		if !strings.Contains(listed.String(), f.ID) {
			w.fail(fmt.Errorf("%s is left on %s, and nothing lists it", f.Name(), f.host.name))
		}
	}
}
