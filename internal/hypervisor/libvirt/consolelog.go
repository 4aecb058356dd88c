package libvirt

import (
	"context"
	"regexp"
	"strings"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
)

// consoleLogElement finds the console's <log> in XML as libvirt formats it.
var consoleLogElement = regexp.MustCompile(`\n    <console [^>]*[^/]>(?:\n      .*)*?(\n      <log .*/>)`)

// removeConsoleLog edits the XML as text, because parsing it would drop whatever libvirtxml does not know.
func (c *connection) removeConsoleLog(ctx context.Context, domain *lv.Domain) error {
	text, err := domain.GetXMLDesc(lv.DOMAIN_XML_INACTIVE | lv.DOMAIN_XML_SECURE)
	match := consoleLogElement.FindStringSubmatch(text)
	if err != nil || match == nil {
		return err
	}
	if err := fence.Recheck(ctx); err != nil {
		return err
	}
	// libvirt repeats the element in the console's serial port.
	defined, err := c.conn.DomainDefineXML(strings.ReplaceAll(text, match[1], ""))
	if err == nil {
		free(defined)
	}
	return err
}
