package engine

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// otherManagerRetry is how often a Machine looks whether its host still belongs to another manager.
const otherManagerRetry = 5 * time.Second

// checkURI returns a problem if the job's host is named by a uri that the Machine's namespace may not use.
func (j *jobContext) checkURI(ctx context.Context) error {
	if j.ref.Name != "" {
		return nil
	}
	return pendingIfNotYet(j.engine.options.Fleet.CheckURI(ctx, j.machine.Namespace, j.ref.URI, j.session))
}

// checkURIOfNewVM refuses a Machine before it is planned. One that may have a VM already is only refused by admit.
func (j *jobContext) checkURIOfNewVM(ctx context.Context) error {
	if j.machine.Adopt == nil && (j.boundToHost || j.machine.Inherited) {
		return nil
	}
	return j.checkURI(ctx)
}

// ignoreForbiddenAdoption keeps a Machine from taking, and then deleting, a domain on a host that it may not use.
func (j *jobContext) ignoreForbiddenAdoption(ctx context.Context) error {
	if j.vm.Adopt == "" || j.machine.Resources != nil {
		return nil
	}
	err := j.checkURI(ctx)
	if problem.ReasonOf(err) != problem.HostNotAllowed {
		return err
	}
	j.vm.Adopt = ""
	return nil
}

// admit makes sure of the Machine's room on the job's host, just before its VM is created.
func (j *jobContext) admit(ctx context.Context) error {
	hostFleet := j.engine.options.Fleet
	switch {
	case j.ref.Name == "":
		return pendingIfNotYet(hostFleet.AdmitURI(ctx, j.machine.demand(), j.ref.URI, j.session))
	case !j.boundToHost:
		return hostFleet.Confirm(ctx, j.hostKey(), j.machine.UID, j.vm.Cache)
	default:
		return nil
	}
}

func pendingIfNotYet(err error) error {
	if errors.Is(err, fleet.ErrNotYet) {
		return pending(err.Error(), 2*syncPoll)
	}
	return err
}

// leaveToOtherManager turns an OtherManagerError into an event and a wait. That manager writes the Machine's status.
func (c *reconciliation) leaveToOtherManager(err error) error {
	other, isOthers := errors.AsType[*fleet.OtherManagerError](err)
	if !isOthers {
		return err
	}
	if c.state.leftTo != other.Other.Lease {
		c.state.leftTo = other.Other.Lease
		c.engine.frontends[c.machine.Kind].Emit(c.machine, problem.Event{
			Warning: true, Reason: fleet.ReasonOtherManager, Message: err.Error(),
		})
	}
	return pending(err.Error(), otherManagerRetry)
}
