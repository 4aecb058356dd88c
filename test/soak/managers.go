package main

import (
	"context"
	"fmt"
	"strings"
	"syscall"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const leaseDuration = 6 * time.Second

// superviseManagers thaws a frozen manager when its time has come, and starts those that have ended.
func (s *soak) superviseManagers(ctx context.Context) (err error) {
	if s.frozen != nil && time.Now().After(s.thawAt) {
		s.frozen.Signal(syscall.SIGCONT)
		s.frozen = nil
	}
	for i, m := range s.managers {
		if m != nil && !m.Ended() {
			continue
		}
		if m != nil && (strings.Contains(m.Log(), "panic") || strings.Contains(m.Log(), "SIGSEGV")) {
			return fmt.Errorf("a manager crashed:\n%s", m.Log())
		}
		options := rig.ManagerOptions{Args: []string{
			"--leader-elect", fmt.Sprint("--leader-elect-lease-duration=", leaseDuration),
		}}
		s.managers[i], err = s.cluster.StartManager(ctx, namespace, options)
		if err != nil {
			return err
		}
	}
	return nil
}

// leader returns the running manager that leads, or nil.
func (s *soak) leader(ctx context.Context) *rig.Manager {
	for _, m := range s.managers {
		if m == s.frozen {
			continue
		}
		if page, err := m.Get(ctx, "/statusz"); err == nil && strings.Contains(page, `"leading":true`) {
			return m
		}
	}
	return nil
}

// hurtLeader kills, stops or freezes the leader, and says which.
func (s *soak) hurtLeader(ctx context.Context) (string, error) {
	leader := s.leader(ctx)
	switch roll := s.random.IntN(10); {
	case leader == nil || s.frozen != nil:
		return "waits for a leader", nil
	case roll < 4:
		leader.Kill()
		return "kill -9 of the leader", nil
	case roll < 6:
		// A leader that was frozen may be ending by itself.
		if code := leader.Stop(); code != 0 && !strings.Contains(leader.Log(), "leader election lost") {
			return "SIGTERM", fmt.Errorf("the manager's exit code is %d", code)
		}
		return "SIGTERM of the leader", nil
	default:
		// It is frozen in the middle of a create or delete, for long enough that the standby finishes that.
		_, err := s.createOrDelete(ctx)
		s.pause(1500 * time.Millisecond)
		leader.Signal(syscall.SIGSTOP)
		s.frozen, s.thawAt = leader, time.Now().Add(leaseDuration+time.Duration(s.random.IntN(12))*time.Second)
		return "freezes of the leader", err
	}
}

func (s *soak) logs() string {
	var text strings.Builder
	// The events outlast the managers that were killed.
	warnings, _ := s.cluster.Kubectl(context.Background(), "", "get", "events", "-n", namespace, "--field-selector=type=Warning")
	text.WriteString(warnings)
	for _, m := range s.managers {
		if m != nil {
			text.WriteString(m.Log())
		}
	}
	return text.String()
}
