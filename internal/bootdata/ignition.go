package bootdata

import (
	"encoding/base64"
	"encoding/json"
	"path"
	"slices"
	"strings"
)

const (
	// ignitionUser is the default user of CoreOS and Flatcar.
	ignitionUser = "core"
	maxHostname  = 64
)

type guestFile struct {
	path    string
	mode    int
	content string
}

// ignition adds the host name, network files and SSH keys to an Ignition config. It never replaces a
// file that the config already has.
func ignition(userData []byte, guest Guest, keys []string) ([]byte, error) {
	var files []guestFile
	for _, l := range linksOf(guest.NICs) {
		files = append(files, networkManagerFile(l), networkdFile(l))
	}
	needed := len(keys) > 0 || guest.IsStandby || slices.ContainsFunc(guest.NICs, NIC.needsFiles)
	if !guest.NamedByDHCP && len(guest.Hostname) <= maxHostname {
		files = append(files, guestFile{"/etc/hostname", 0o644, guest.Hostname + "\n"})
	}
	if len(files) == 0 && !needed {
		return userData, nil
	}
	c := &config{}
	c.read(userData)
	c.addFiles(files)
	c.addKeys(keys)
	if guest.IsStandby {
		c.addClockService()
	}
	switch {
	case c.broken && needed:
		return nil, invalid("the user data is not an Ignition config of spec 2 or 3 in JSON, so nothing can be added to it").
			Fix("check it with ignition-validate")
	case c.broken || !c.changed:
		// The user data may be for another program that reads fw_cfg. Do not reject it just to add a host
		// name, an MTU or the order of its NICs.
		return userData, nil
	default:
		return json.Marshal(c.root)
	}
}

// object is a JSON object that preserves the fields that we do not know.
type object map[string]json.RawMessage

// config is an Ignition config that is being edited. broken is set if a field cannot be parsed. Further
// edits are then safe, and their result is discarded.
type config struct {
	root                   object
	spec2, changed, broken bool
}

func field[T any](c *config, in object, key string) (value T) {
	if raw := in[key]; raw != nil && json.Unmarshal(raw, &value) != nil {
		c.broken = true
	}
	return value
}

func with[T any](o object, key string, value T) object {
	if o == nil {
		o = object{}
	}
	// Every value here came from JSON, or is a plain string or number.
	o[key], _ = json.Marshal(value)
	return o
}

func (c *config) read(userData []byte) {
	c.broken = json.Unmarshal(userData, &c.root) != nil
	head := field[object](c, c.root, "ignition")
	version := field[string](c, head, "version")
	c.spec2 = strings.HasPrefix(version, "2.")
	c.broken = c.broken || (!c.spec2 && !strings.HasPrefix(version, "3."))

	// ignition.config.replace would discard our additions. Merging the replacement into an empty config
	// has the same effect, and keeps them.
	replacement := field[object](c, field[object](c, head, "config"), "replace")
	if field[string](c, replacement, "source") != "" {
		verb := "merge"
		if c.spec2 {
			verb = "append"
		}
		c.root = with(nil, "ignition", with(head, "config", with(nil, verb, []object{replacement})))
	}
}

func (c *config) addFiles(wanted []guestFile) {
	storage := field[object](c, c.root, "storage")
	files := field[[]object](c, storage, "files")
	taken := slices.Concat(files, field[[]object](c, storage, "links"))
	for _, f := range wanted {
		if slices.ContainsFunc(taken, func(o object) bool { return path.Clean(field[string](c, o, "path")) == f.path }) {
			continue
		}
		entry := with(with(nil, "path", f.path), "mode", f.mode)
		entry = with(entry, "contents", with(nil, "source", "data:;base64,"+base64.StdEncoding.EncodeToString([]byte(f.content))))
		if c.spec2 {
			entry = with(entry, "filesystem", "root")
		} else {
			entry = with(entry, "overwrite", true)
		}
		files = append(files, entry)
		c.root, c.changed = with(c.root, "storage", with(storage, "files", files)), true
	}
}

func (c *config) addKeys(keys []string) {
	passwd := field[object](c, c.root, "passwd")
	users := field[[]object](c, passwd, "users")
	at := slices.IndexFunc(users, func(user object) bool { return field[string](c, user, "name") == ignitionUser })
	if at < 0 {
		at, users = len(users), append(users, with(nil, "name", ignitionUser))
	}
	all := field[[]string](c, users[at], "sshAuthorizedKeys")
	for _, key := range keys {
		if !slices.Contains(all, key) {
			all = append(all, key)
			users[at] = with(users[at], "sshAuthorizedKeys", all)
			c.root, c.changed = with(c.root, "passwd", with(passwd, "users", users)), true
		}
	}
}
