package e2e

import (
	"io"
	"regexp"
	"strings"
	"testing"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// checkScreenIsPrivate also opens the screen as virt-manager does.
func (w *world) checkScreenIsPrivate(name string) {
	w.T.Helper()
	check.Lacks(w.T, w.shell("ss -Hltnp"), "qemu")
	socket := regexp.MustCompile(`<listen type='socket' socket='(.*)/vnc.sock'/>`).FindStringSubmatch(w.virsh("dumpxml", name))
	check.True(w.T, socket != nil, "the screen has no socket")
	mode := w.shell(`stat -c %a "$1"`, socket[1])
	check.True(w.T, strings.HasSuffix(mode, "0"), "the socket's directory has the mode %s", mode)

	conn, err := lv.NewConnect(w.host.URI())
	check.NoError(w.T, err)
	defer conn.Close()
	domain, err := conn.LookupDomainByName(name)
	check.NoError(w.T, err)
	defer func() { check.NoError(w.T, domain.Free()) }()
	screen, err := domain.OpenGraphicsFD(0, 0)
	check.NoError(w.T, err)
	defer screen.Close()
	greeting := make([]byte, len("RFB 003.008\n"))
	_, err = io.ReadFull(screen, greeting)
	check.NoError(w.T, err)
	check.Equal(w.T, string(greeting), "RFB 003.008\n")
}

func TestAScreenIsOnlyReachedThroughLibvirt(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.halt())
	w.Await("a", scene.Made)
	w.checkScreenIsPrivate("a")

	// restartWith gives the VM another screen while no manager runs, and returns once a new manager has looked at it.
	restartWith := func(graphics string) {
		check.Equal(t, w.Manager.Stop(), 0)
		w.virsh("destroy", "a")
		w.shell(`echo "$1" >/run/screen.xml && virsh update-device a /run/screen.xml --config`, graphics)
		w.virsh("start", "a")
		check.Contains(t, w.shell("ss -Hltnp"), "qemu")
		w.Start()
		w.Eventually("the manager has not looked at the screen", func() bool {
			return w.Metric("mapi_libvirt_calls_total", `"CloseVNCPort"`, `"success"`) > 0
		})
		w.Settle()
	}
	restartWith(`<graphics type='vnc' autoport='yes' listen='127.0.0.1' passwd='chosen'/>`)
	check.Contains(t, w.virsh("dumpxml", "a", "--inactive", "--security-info"),
		"passwd='chosen'", "<listen type='address'")

	// Earlier releases defined this.
	restartWith(`<graphics type='vnc' autoport='yes' listen='127.0.0.1'/>`)
	check.Equal(t, w.virsh("domstate", "a"), "running")
	check.True(t, scene.Is(v1beta1.InstanceUpToDate)(w.Get("a")), "the Machine is outdated")
	w.virsh("destroy", "a")
	w.virsh("start", "a")
	w.checkScreenIsPrivate("a")
}
