package guestnetwork

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// sandbox is a shell in a guest's root, cut off from this machine by enter.sh. All that it starts ends with it.
type sandbox struct {
	t      *testing.T
	input  io.Writer
	output *os.File
	lines  *bufio.Scanner
}

const endOfOutput = "exit code "

func startSandbox(t *testing.T, release string) *sandbox {
	t.Helper()
	root := rig.Path("bin", "guest", "_network-"+release)
	cmd := exec.Command(rig.Path("test", "guestnetwork", "enter.sh"), root, t.TempDir())
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWPID | syscall.CLONE_NEWNET | syscall.CLONE_NEWUTS | syscall.CLONE_NEWIPC,
		// With this flag, Go also makes every mount private.
		Unshareflags: syscall.CLONE_NEWNS,
	}
	// The shell ends when this pipe is closed, even if the tests are killed.
	input, err := cmd.StdinPipe()
	check.NoError(t, err)
	output, writer, err := os.Pipe()
	check.NoError(t, err)
	cmd.Stdout, cmd.Stderr = writer, writer
	check.NoError(t, cmd.Start())
	check.NoError(t, writer.Close())
	s := &sandbox{t: t, input: input, output: output, lines: bufio.NewScanner(output)}
	t.Cleanup(func() {
		if t.Failed() {
			report, _ := s.try(`ip address; ip route; ip -6 route; tail -n 60 /run/*.log /etc/systemd/network/* \
				/run/systemd/network/*.network /{etc,run}/NetworkManager/system-connections/*`)
			t.Log(report)
		}
		check.NoError(t, cmd.Process.Kill())
		// It reports the kill.
		_ = cmd.Wait()
		check.NoError(t, output.Close())
	})
	s.run("ip link set lo up")
	return s
}

// try runs a script, which stops at its first error, and returns what it printed.
func (s *sandbox) try(script string) (string, error) {
	if err := s.output.SetReadDeadline(time.Now().Add(rig.Patience)); err != nil {
		return "", err
	}
	// If the shell has ended, its output says why.
	_, _ = fmt.Fprintf(s.input, "(set -e\n%s\n) </dev/null; printf '\\n%s%%d\\n' $?\n", script, endOfOutput)
	var printed strings.Builder
	for s.lines.Scan() {
		code, isEnd := strings.CutPrefix(s.lines.Text(), endOfOutput)
		switch {
		case !isEnd:
			printed.WriteString(s.lines.Text() + "\n")
		case code == "0":
			return printed.String(), nil
		default:
			return printed.String(), fmt.Errorf("%s\nended with %s:\n%s", script, code, &printed)
		}
	}
	return printed.String(), fmt.Errorf("%s\ndid not end (%w):\n%s", script, s.lines.Err(), &printed)
}

func (s *sandbox) run(script string) string {
	s.t.Helper()
	printed, err := s.try(script)
	check.NoError(s.t, err)
	return printed
}

// until repeats a script until it succeeds.
func (s *sandbox) until(script string) {
	s.t.Helper()
	check.NoError(s.t, rig.Until(s.t.Context(), func() error {
		_, err := s.try(script)
		return err
	}))
}

func (s *sandbox) write(path string, file bootFile) {
	s.t.Helper()
	s.run(fmt.Sprintf(`mkdir -p "$(dirname %[1]s)"; echo %[2]s | base64 -d >%[1]s; chmod %[3]o %[1]s`,
		path, base64.StdEncoding.EncodeToString(file.content), file.mode))
}

func TestTheSandboxHasNothingOfThisMachine(t *testing.T) {
	for _, release := range releases {
		s := startSandbox(t, release)
		for _, kind := range []string{"net", "mnt", "pid", "uts", "ipc"} {
			ours, err := os.Readlink("/proc/self/ns/" + kind)
			check.NoError(t, err)
			check.Lacks(t, s.run("readlink /proc/self/ns/"+kind), ours)
		}
		check.Equal(t, strings.Fields(s.run("ls /dev /mnt; find / -xdev -type s; find /run -type s")),
			[]string{"/dev:", "fd", "null", "random", "urandom", "zero", "/mnt:"})
		s.run(`test ! -w /proc/sys/kernel/panic; test ! -w /sys/class/net/lo/mtu
			test -w /proc/sys/net/ipv4/ip_forward; touch /etc/written`)
		_, err := os.Stat(rig.Path("bin", "guest", "_network-"+release, "etc", "written"))
		check.ErrorIs(t, err, os.ErrNotExist)
	}
}
