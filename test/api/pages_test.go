package api

import (
	"regexp"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var hostAlias = regexp.MustCompile(`host-[0-9a-f]{10}`)

func TestThePublicPagesNameNoHostsURI(t *testing.T) {
	w := newWorld(t, "--orphan-grace-period=0s")
	w.Create("a", w.spec())
	w.Await("a", scene.Made)
	down := w.spec()
	down.URI = "qemu+unix:///system?socket=" + dir + "/nobody-listens"
	w.Create("b", down)
	w.Await("b", scene.Waits(problem.HostUnreachable))
	page := func(path string) string {
		text, err := w.Manager.Get(w.Ctx, path)
		check.NoError(t, err)
		return text
	}
	w.Eventually("the orphans are not counted", func() bool { return strings.Contains(page("/metrics"), "mapi_libvirt_orphans{") })
	status := page("/statusz")
	check.Lacks(t, status+page("/metrics"), "qemu+", dir)
	check.Contains(t, status, `"connected":true`, `"connected":false`)
	alias := hostAlias.FindString(regexp.MustCompile(`host_up\{.*\} 1`).FindString(page("/metrics")))
	check.Contains(t, status, `"uri":"`+alias+`"`)
	check.Contains(t, w.Manager.Log(), `host="`+w.host.URI+`" alias="`+alias+`"`)

	w.Manager.Kill()
	w.Abandon("b")
	w.Start()
	w.Eventually("the alias has changed", func() bool { return w.Metric("mapi_libvirt_host_up", alias) == 1 })
}
