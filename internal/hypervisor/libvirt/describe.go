package libvirt

import (
	"errors"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// describeAll describes and frees a list of handles, and leaves out what vanishes meanwhile.
func describeAll[H any, P interface {
	*H
	Free() error
}, T any](handles []H, describe func(P) (T, error)) ([]T, error) {
	for i := range handles {
		defer free(P(&handles[i]))
	}
	var all []T
	for i := range handles {
		one, err := describe(&handles[i])
		if errors.Is(translate(err), hypervisor.ErrNotFound) {
			continue
		}
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, nil
}

// definitionOf fetches an object's XML, and reads it as a D.
func definitionOf[D any, P interface {
	*D
	Unmarshal(text string) error
}, F any](fetch func(F) (string, error), flags F) (*D, error) {
	text, err := fetch(flags)
	if err != nil {
		return nil, err
	}
	def := new(D)
	if err := P(def).Unmarshal(escapeForParser(text)); err != nil {
		return nil, fmt.Errorf("read the host's XML: %w", err)
	}
	return def, nil
}
