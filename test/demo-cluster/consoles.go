package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// consoles returns what each guest has printed, by the name of its log.
func (d *demo) consoles() map[string][]byte {
	all := map[string][]byte{}
	for _, host := range d.hosts {
		// A log that cannot be read has just been deleted.
		files, _ := filepath.Glob(filepath.Join(host.PoolDir(), "*_console"))
		for _, file := range files {
			all[filepath.Base(file)], _ = os.ReadFile(file)
		}
	}
	return all
}

var kubeadmError = regexp.MustCompile(`error execution phase .*`)

// kubeadmFailure spares the wait for a guest that has given up, since nothing runs kubeadm again.
func (d *demo) kubeadmFailure() error {
	for name, text := range d.consoles() {
		if line := kubeadmError.Find(text); line != nil {
			return fmt.Errorf("kubeadm has failed, says %s: %s", name, bytes.TrimSpace(line))
		}
	}
	return nil
}

// showConsoles prints the end of each, since they go with their hosts.
func (d *demo) showConsoles() {
	const shown = 4 << 10
	for name, text := range d.consoles() {
		fmt.Printf("\n%s:\n%s\n", name, text[max(len(text)-shown, 0):])
	}
}
