package libvirt

import (
	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

var states = map[lv.DomainState]hypervisor.State{
	lv.DOMAIN_NOSTATE:     hypervisor.StateNone,
	lv.DOMAIN_RUNNING:     hypervisor.StateRunning,
	lv.DOMAIN_BLOCKED:     hypervisor.StateBlocked,
	lv.DOMAIN_PAUSED:      hypervisor.StatePaused,
	lv.DOMAIN_SHUTDOWN:    hypervisor.StateShutdown,
	lv.DOMAIN_SHUTOFF:     hypervisor.StateShutoff,
	lv.DOMAIN_CRASHED:     hypervisor.StateCrashed,
	lv.DOMAIN_PMSUSPENDED: hypervisor.StateSuspended,
}

type stateReason struct {
	state  lv.DomainState
	reason int
}

var causes = map[stateReason]hypervisor.Cause{
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_SHUTDOWN)}:      hypervisor.CauseGuestShutdown,
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_DESTROYED)}:     hypervisor.CausePoweredOff,
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_CRASHED)}:       hypervisor.CauseCrashed,
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_DAEMON)}:        hypervisor.CauseCrashed,
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_FAILED)}:        hypervisor.CauseStartFailed,
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_SAVED)}:         hypervisor.CauseSaved,
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_MIGRATED)}:      hypervisor.CauseMigration,
	{lv.DOMAIN_SHUTOFF, int(lv.DOMAIN_SHUTOFF_FROM_SNAPSHOT)}: hypervisor.CauseSnapshot,
	{lv.DOMAIN_SHUTDOWN, int(lv.DOMAIN_SHUTDOWN_USER)}:        hypervisor.CauseGuestShutdown,
	{lv.DOMAIN_CRASHED, int(lv.DOMAIN_CRASHED_UNKNOWN)}:       hypervisor.CauseCrashed,
	{lv.DOMAIN_CRASHED, int(lv.DOMAIN_CRASHED_PANICKED)}:      hypervisor.CauseCrashed,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_USER)}:            hypervisor.CauseUser,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_MIGRATION)}:       hypervisor.CauseMigration,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_SAVE)}:            hypervisor.CauseSaved,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_IOERROR)}:         hypervisor.CauseIOError,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_WATCHDOG)}:        hypervisor.CauseWatchdog,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_SNAPSHOT)}:        hypervisor.CauseSnapshot,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_FROM_SNAPSHOT)}:   hypervisor.CauseSnapshot,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_SHUTTING_DOWN)}:   hypervisor.CauseGuestShutdown,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_CRASHED)}:         hypervisor.CauseCrashed,
	{lv.DOMAIN_PAUSED, int(lv.DOMAIN_PAUSED_STARTING_UP)}:     hypervisor.CauseStarting,
}
