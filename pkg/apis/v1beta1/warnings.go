package v1beta1

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Sizes outside these ranges were probably given in the wrong unit.
const (
	leastLikelyMiB   = 128
	mostLikelyMiB    = 4 << 20
	leastLikelyBytes = 1 << 20
)

// warnings collects what is valid, and is ignored or probably not what the user meant.
//
// +kubebuilder:object:generate=false
type warnings []string

func (w *warnings) add(path *field.Path, text string) { *w = append(*w, path.String()+" "+text) }

func (w *warnings) addIf(odd bool, path *field.Path, text string) {
	if odd {
		w.add(path, text)
	}
}

func warn(c *LibvirtMachineProviderConfig, root *field.Path) []string {
	var w warnings
	w.ignored(c, root)
	w.memory(root.Child("domainMemory"), c.DomainMemory)
	if c.Volume != nil {
		w.size(root.Child("volume", "volumeSize"), c.Volume.VolumeSize)
		if c.Volume.Image != nil {
			w.imageURL(root.Child("volume", "image", "url"), c.Volume.Image.URL)
		}
	}
	for i, disk := range c.Disks {
		w.size(root.Child("disks").Index(i).Child("size"), disk.Size)
	}
	w.networks(c, root)
	return w
}

// Warnings returns the settings that are valid, and probably not what the user meant.
func (s *LibvirtHostSpec) Warnings() []string {
	var w warnings
	w.size(field.NewPath("spec", "reservedMemory"), s.ReservedMemory)
	return w
}

func (w *warnings) ignored(c *LibvirtMachineProviderConfig, root *field.Path) {
	kind, secret := c.Boot()
	w.addIf(c.CloudInit != nil && c.CloudInit.SSHAccess, root.Child("cloudInit", "sshAccess"),
		"installs no key, since a key built into the program would let anyone in: put your own in sshAuthorizedKeys")
	w.addIf(c.IgnKey != "" && kind != BootSharedIgnition, root.Child("ignKey"), "is ignored because ignition is set")
	w.addIf(c.CloudInit != nil && c.CloudInit.UserDataSecret != "" && kind != BootCloudInit, root.Child("cloudInit"),
		"is ignored because ignition or ignKey is set")
	w.addIf(len(c.SSHAuthorizedKeys) > 0 && !kind.isOwn(), root.Child("sshAuthorizedKeys"),
		"is ignored: it needs ignition or cloudInit")
	w.addIf(c.TemplateUserData && secret == "", root.Child("templateUserData"), "is ignored: it needs a userDataSecret")
	w.addIf(c.ConsoleLogPoolName != "" && c.ConsoleLog != nil && !*c.ConsoleLog,
		root.Child("consoleLogPoolName"), "is ignored because consoleLog is false")
	w.addIf(hasPassword(c.URI), root.Child("uri"), "holds a password, which libvirt does not use: remove it")
}

func hasPassword(uri string) bool {
	u, err := url.Parse(uri)
	if err != nil {
		return false
	}
	_, set := u.User.Password()
	return set
}

func (w *warnings) memory(path *field.Path, mib int64) {
	if mib > 0 && mib < leastLikelyMiB {
		w.add(path, fmt.Sprintf("is in MiB, and looks like GiB: did you mean %d?", mib<<10))
	}
	w.addIf(mib > mostLikelyMiB, path, "is in MiB, and looks like bytes or KiB")
}

func (w *warnings) size(path *field.Path, q *resource.Quantity) {
	if q == nil || q.Sign() <= 0 || q.CmpInt64(leastLikelyBytes) >= 0 {
		return
	}
	switch {
	case q.MilliValue()%1000 != 0:
		w.add(path, "is in bytes, and m means a thousandth of one: give a unit such as Mi or Gi, as in 40Gi")
	case q.Format == resource.BinarySI:
		w.add(path, "is less than 1Mi: give a larger unit, as in 40Gi")
	default:
		w.add(path, "is in bytes: give a unit, as in 40Gi")
	}
}

var (
	// movingDirectory is one whose files distributions replace. Ubuntu's is releases/VERSION/release.
	movingDirectory = regexp.MustCompile(`/(current|daily|daily-live|nightly|pending|snapshots?|releases/[^/]+/release)/`)
	buildDate       = regexp.MustCompile(`20\d\d-?[01]\d-?[0-3]\d`)
)

// imageURL never quotes the URL, which may hold a password or a signature.
func (w *warnings) imageURL(path *field.Path, raw string) {
	u, err := url.Parse(strings.ToLower(raw))
	if err != nil {
		return
	}
	const consequence = ", so the checksum will stop matching when the file is replaced: use the URL of one dated or numbered build"
	directory := movingDirectory.FindString(u.Path)
	switch {
	case strings.Contains(u.Host+u.RequestURI(), "latest"):
		w.add(path, `has "latest" in it`+consequence)
	case directory != "" && !buildDate.MatchString(u.Path):
		elements := strings.Split(strings.Trim(directory, "/"), "/")
		w.add(path, fmt.Sprintf("is in a directory named %q", elements[len(elements)-1])+consequence)
	}
}
