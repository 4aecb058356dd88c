package contract

import (
	"testing"

	"github.com/google/uuid"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func (s *suite) screen(t *testing.T) {
	for name, c := range map[string]struct {
		vnc  *libvirtxml.DomainGraphicVNC
		open bool
	}{
		"an earlier release's":    {&libvirtxml.DomainGraphicVNC{AutoPort: "yes", Listen: "127.0.0.1"}, true},
		"the archived provider's": {&libvirtxml.DomainGraphicVNC{AutoPort: "yes"}, true},
		"a fixed port":            {&libvirtxml.DomainGraphicVNC{AutoPort: "no", Port: 5999}, false},
		"another address":         {&libvirtxml.DomainGraphicVNC{AutoPort: "yes", Listen: "127.0.0.2"}, false},
		"a socket":                {hypervisor.PrivateVNC().VNC, false},
	} {
		t.Run(name, func(t *testing.T) {
			id := uuid.NewString()
			def := definition(id, "/none/disk")
			def.Devices.Graphics = []libvirtxml.DomainGraphic{{VNC: c.vnc}}
			check.NoError(t, s.DefineDomain(s.ctx, def))
			defer func() { check.NoError(t, s.Act(s.ctx, id, hypervisor.Undefine)) }()
			want := s.domain(t, id)
			check.Equal(t, want.OpenVNC, c.open)
			want.OpenVNC = false
			for range 2 {
				check.NoError(t, s.Act(s.ctx, id, hypervisor.CloseVNCPort))
				check.Equal(t, s.domain(t, id), want)
			}
		})
	}
}
