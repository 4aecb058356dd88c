package bootdata

import (
	_ "embed"
	"fmt"
	"slices"
)

//go:embed standby-clock.sh
var clockScript string

const (
	clockScriptPath = "/etc/standby-clock.sh"
	clockUnitName   = "standby-clock.service"
	clockUnit       = `[Unit]
Description=Set the clock when the guest is woken

[Service]
ExecStart=/bin/sh ` + clockScriptPath + `

[Install]
WantedBy=multi-user.target
`
)

// clockVendorData installs the service that sets a standby's clock. It is a script, since the user data's lists would
// replace those of a cloud-config.
func clockVendorData() []byte {
	return fmt.Appendf(nil, `#!/bin/sh
set -e
cat >%s <<'END'
%sEND
cat >/etc/systemd/system/%s <<'END'
%sEND
systemctl enable --now --no-block %[3]s
`, clockScriptPath, clockScript, clockUnitName, clockUnit)
}

// addClockService is clockVendorData for Ignition.
func (c *config) addClockService() {
	c.addFiles([]guestFile{{clockScriptPath, 0o644, clockScript}})
	systemd := field[object](c, c.root, "systemd")
	units := field[[]object](c, systemd, "units")
	if slices.ContainsFunc(units, func(unit object) bool { return field[string](c, unit, "name") == clockUnitName }) {
		return
	}
	unit := with(nil, "name", clockUnitName)
	unit = with(unit, "enabled", true)
	unit = with(unit, "contents", clockUnit)
	c.root = with(c.root, "systemd", with(systemd, "units", append(units, unit)))
	c.changed = true
}
