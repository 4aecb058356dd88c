package quickstart

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// variablesFile keeps the shell's variables from one command to the next.
const variablesFile = "variables"

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	// A command is one with a here-document, or else a line with those that continue it.
	shellCommand = regexp.MustCompile(`.*<<END\n(?s:.*?)\nEND|(?:.*\\\n)*.+`)
)

// page has the blocks of commands in a page of the manual that have not been taken yet.
type page struct {
	*world
	blocks []string
}

// open reads a page, and replaces the first of each pair of texts with the second.
func (w *world) open(name string, pairs ...string) *page {
	w.t.Helper()
	text, err := os.ReadFile(rig.Path("docs", name))
	check.NoError(w.t, err)
	p := &page{world: w}
	for _, match := range shellBlock.FindAllStringSubmatch(strings.NewReplacer(pairs...).Replace(string(text)), -1) {
		p.blocks = append(p.blocks, match[1])
	}
	return p
}

// take returns the page's next block, which must have a text in it. So no block is passed over unnoticed.
func (p *page) take(text string) string {
	p.t.Helper()
	check.True(p.t, len(p.blocks) > 0, "the page has no further block with %q", text)
	block := p.blocks[0]
	p.blocks = p.blocks[1:]
	check.Contains(p.t, block, text)
	return block
}

// skipTo passes over the blocks before the next one that has a text in it.
func (p *page) skipTo(text string) {
	for len(p.blocks) > 0 && !strings.Contains(p.blocks[0], text) {
		p.blocks = p.blocks[1:]
	}
}

// next runs the page's next block, and returns what its last command printed.
func (p *page) next(text string) string {
	p.t.Helper()
	return p.run(p.take(text))
}

// nextWatching runs a block whose last command never ends. It presses Ctrl-C when await has returned.
func (p *page) nextWatching(text string, await func()) string {
	p.t.Helper()
	commands := shellCommand.FindAllString(p.take(text), -1)
	last := len(commands) - 1
	p.run(strings.Join(commands[:last], "\n"))
	p.logf("$ %s", commands[last])
	ctx, interrupt := context.WithCancel(p.t.Context())
	defer interrupt()
	printed := make(chan string, 1)
	go func() {
		// The caller judges it by what it has printed.
		out, _ := p.shell(ctx, commands[last])
		printed <- out
	}()
	await()
	interrupt()
	return <-printed
}

func (p *page) checkFinished() {
	p.t.Helper()
	check.Equal(p.t, p.blocks, nil)
}

// run runs commands one by one, and returns what the last one printed.
func (w *world) run(commands string) (out string) {
	w.t.Helper()
	for _, command := range shellCommand.FindAllString(commands, -1) {
		w.logf("$ %s", command)
		if args, isKind := strings.CutPrefix(command, "kind "); isKind {
			w.standInForKind(args)
			continue
		}
		ctx, cancel := context.WithTimeout(w.t.Context(), rig.Patience)
		var err error
		out, err = w.shell(ctx, "set -a\n"+command+"\nexport -p >"+filepath.Join(w.dir, variablesFile))
		cancel()
		check.NoError(w.t, err)
		if out != "" {
			w.t.Log(out)
		}
	}
	return out
}

// shell runs a script at the top of the clone, and answers yes to a question.
func (w *world) shell(ctx context.Context, script string) (string, error) {
	cmd := exec.CommandContext(ctx, "bash", "-ec", ". "+filepath.Join(w.dir, variablesFile)+"\n"+script)
	cmd.Dir, cmd.Env, cmd.Stdin = w.clone, []string{}, strings.NewReader("y\n")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGINT) }
	cmd.WaitDelay = 10 * time.Second
	out, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%w: %s", err, out)
	}
	return strings.TrimSpace(string(out)), err
}
