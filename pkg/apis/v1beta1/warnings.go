package v1beta1

import (
	"net/url"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// warn returns a warning for each setting that will be ignored.
func warn(c *LibvirtMachineProviderConfig, root *field.Path) []string {
	var warnings []string
	add := func(odd bool, path *field.Path, text string) {
		if odd {
			warnings = append(warnings, path.String()+" "+text)
		}
	}
	kind, secret := c.Boot()
	add(c.CloudInit != nil && c.CloudInit.SSHAccess, root.Child("cloudInit", "sshAccess"),
		"installs no key, since a key built into the program would let anyone in: put your own in sshAuthorizedKeys")
	add(c.IgnKey != "" && kind != BootSharedIgnition, root.Child("ignKey"), "is ignored because ignition is set")
	add(c.CloudInit != nil && c.CloudInit.UserDataSecret != "" && kind != BootCloudInit, root.Child("cloudInit"),
		"is ignored because ignition or ignKey is set")
	add(len(c.SSHAuthorizedKeys) > 0 && kind != BootCloudInit && kind != BootIgnition, root.Child("sshAuthorizedKeys"),
		"is ignored: it needs ignition or cloudInit")
	add(c.TemplateUserData && secret == "", root.Child("templateUserData"), "is ignored: it needs a userDataSecret")
	add(hasPassword(c.URI), root.Child("uri"), "holds a password, which libvirt does not use: remove it")
	return warnings
}

func hasPassword(uri string) bool {
	u, err := url.Parse(uri)
	if err != nil {
		return false
	}
	_, set := u.User.Password()
	return set
}
