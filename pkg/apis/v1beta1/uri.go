package v1beta1

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const maxURIBytes = 1024

// Anyone who can write a Machine can set a URI, and libvirt's ext transport and its command, netcat and
// name parameters can run programs. So both of these are allow lists.
var (
	uriSchemes    = []string{"qemu", "qemu+unix", "qemu+tcp", "qemu+tls", "qemu+ssh", "qemu+libssh", "qemu+libssh2"}
	uriParameters = []string{
		"keyfile", "known_hosts", "known_hosts_verify", "mode", "no_tty", "no_verify",
		"pkipath", "proxy", "socket", "sshauth", "tls_priority",
	}

	// None may start with a dash, which ssh would read as an option.
	uriHost  = regexp.MustCompile(`^([A-Za-z0-9_:][A-Za-z0-9_.:-]*)?$`)
	uriUser  = regexp.MustCompile(`^([A-Za-z0-9_][A-Za-z0-9_.@-]*)?$`)
	uriValue = regexp.MustCompile(`^[A-Za-z0-9_/.][A-Za-z0-9_/.,:+@=-]*$`)
)

// ParseURI validates a libvirt URI and returns it in canonical form, without any password. Its errors
// never quote the URI, which may contain one.
func ParseURI(raw string) (*url.URL, error) {
	if len(raw) > maxURIBytes {
		return nil, fmt.Errorf("must be at most %d bytes", maxURIBytes)
	}
	u, err := url.Parse(strings.TrimSpace(raw))
	switch {
	case err != nil || u.Opaque != "" || u.Fragment != "" || u.OmitHost:
		return nil, errors.New("must be a libvirt URI such as qemu+ssh://user@host/system")
	case !slices.Contains(uriSchemes, u.Scheme):
		return nil, fmt.Errorf("must start with one of %s, then ://", strings.Join(uriSchemes, ", "))
	case u.Path != "/system" && u.Path != "/session":
		return nil, errors.New("must have the path /system or /session")
	case !uriHost.MatchString(u.Hostname()) || !uriUser.MatchString(u.User.Username()):
		return nil, errors.New("must have a plain host and user name: letters, digits, dots and dashes")
	case u.Scheme == "qemu+unix" && u.Host != "":
		return nil, errors.New("must name no host with qemu+unix: use qemu+unix:///system?socket=PATH")
	}
	if port, err := strconv.ParseUint(cmp.Or(u.Port(), "1"), 10, 16); err != nil || port == 0 {
		return nil, errors.New("must have a port from 1 to 65535")
	}
	u.RawQuery, err = cleanQuery(u.RawQuery)
	if err != nil {
		return nil, err
	}
	user := u.User.Username()
	u.User, u.ForceQuery, u.RawPath = nil, false, ""
	if user != "" {
		u.User = url.User(user)
	}
	return u, nil
}

func cleanQuery(raw string) (string, error) {
	// libvirt reads a plus as itself, and Go as a space.
	query, err := url.ParseQuery(strings.ReplaceAll(raw, "+", "%2B"))
	if err != nil {
		return "", errors.New("must have parameters of the form name=value, joined by &")
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if !slices.Contains(uriParameters, name) {
			return "", fmt.Errorf("may only have the parameters %s", strings.Join(uriParameters, ", "))
		}
		if len(query[name]) != 1 || !uriValue.MatchString(query[name][0]) {
			return "", fmt.Errorf("must give %s once, as letters, digits and _/.,:+@=-", name)
		}
		pairs = append(pairs, name+"="+query[name][0])
	}
	return strings.Join(pairs, "&"), nil
}

// Transport returns how a URI reaches its host: unix, tcp, tls or ssh.
func Transport(u *url.URL) string {
	_, name, given := strings.Cut(u.Scheme, "+")
	switch {
	case strings.Contains(name, "ssh"):
		return "ssh"
	case given:
		return name
	case u.Host != "":
		return "tls"
	default:
		return "unix"
	}
}
