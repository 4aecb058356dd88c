// Package hostname turns a Machine's name into its guest's host name.
package hostname

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// For returns the name for a Machine's guest. That is the Machine's name, unless it would not arrive whole:
// dnsmasq and cloud-init cut a name at its first dot, and a DNS label has at most 63 characters. A changed
// name ends in a hash of the Machine's, so that a.b and a-b stay distinct.
func For(name string, spec *v1beta1.LibvirtMachineProviderConfig) string {
	if len(validation.IsDNS1123Label(name)) == 0 && (FitsDHCP(name) || !needsDHCP(spec)) {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	suffix := fmt.Sprintf("-%x", sum[:4])
	label := strings.ReplaceAll(name, ".", "-")
	if !FitsDHCP(label + suffix) {
		label = "vm-" + label
	}
	return strings.TrimRight(label[:min(len(label), validation.DNS1123LabelMaxLength-len(suffix))], "-") + suffix
}

// FitsDHCP reports whether a DNS label can name a DHCP entry. Older versions of libvirt want a letter
// first, and dnsmasq reads 12h or infinite as a lease time, and ignore as a keyword.
func FitsDHCP(label string) bool {
	return unicode.IsLetter(rune(label[0])) && label != "ignore" && label != "infinite"
}

// needsDHCP reports whether a DHCP entry has to carry the name: either nothing else tells the guest,
// or it has an IPv6 address, which is reserved by name.
func needsDHCP(spec *v1beta1.LibvirtMachineProviderConfig) bool {
	kind, _ := spec.Boot()
	return kind == v1beta1.BootNone || kind == v1beta1.BootSharedIgnition ||
		slices.ContainsFunc(spec.Interfaces(), func(nic v1beta1.NetworkInterface) bool {
			return slices.ContainsFunc(nic.Addresses, func(address string) bool {
				prefix, _ := v1beta1.ParseAddress(address)
				return prefix.Addr().Is6()
			})
		})
}

var (
	namePlaceholder     = regexp.MustCompile(`\{\{ *\.Name *\}\}`)
	hostnamePlaceholder = regexp.MustCompile(`\{\{ *\.Hostname *\}\}`)
	hostnameSetting     = regexp.MustCompile(`(?i)hostname|fqdn`)
)

// Warnings reports user data that seems to set the guest's host name to a Machine's name that cannot be one.
func Warnings(name string, spec *v1beta1.LibvirtMachineProviderConfig, userData []byte) []string {
	if !spec.TemplateUserData || len(validation.IsDNS1123Label(name)) == 0 ||
		!namePlaceholder.Match(userData) || !hostnameSetting.Match(userData) || hostnamePlaceholder.Match(userData) {
		return nil
	}
	return []string{
		"the user data has {{ .Name }}, and the Machine's name has a dot or more than 63 characters: to set a host name, use {{ .Hostname }}",
	}
}
