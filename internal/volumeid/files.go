package volumeid

import (
	"fmt"
	"path"
	"regexp"
	"strconv"
)

// Holder stands for the namespace of one cluster in a marker's name.
type Holder string

// Nobody holds a volume whose LibvirtVolume has gone.
const Nobody Holder = "nobody"

// HolderOf returns the holder for a namespace of an installation.
func HolderOf(installation, namespace string) Holder {
	return Holder(hash(installation, namespace)[:12])
}

// File is one of a volume's files in a pool.
type File struct {
	// ID is the volume's, and Number that of one of its copies.
	ID     string
	Number int32
	// Holder is empty for the data, and set for a marker.
	Holder Holder
}

// Name returns the file's name.
func (f File) Name() string {
	name := fmt.Sprintf("mapi-volume-%s-%d", f.ID, f.Number)
	if f.Holder == "" {
		return name
	}
	return name + ".held-by-" + string(f.Holder)
}

var filePattern = regexp.MustCompile(`^mapi-volume-([0-9a-f-]{36})-([1-9][0-9]{0,8})(?:\.held-by-([0-9a-z]+))?$`)

// ParseFile takes a name or a path, and reports whether that is a persistent volume's.
func ParseFile(name string) (File, bool) {
	parts := filePattern.FindStringSubmatch(path.Base(name))
	if parts == nil {
		return File{}, false
	}
	// The pattern allows only numbers that fit.
	number, _ := strconv.ParseInt(parts[2], 10, 32)
	return File{ID: parts[1], Number: int32(number), Holder: Holder(parts[3])}, true
}

// IsFile reports whether a name or a path is that of a persistent volume's file.
func IsFile(name string) bool {
	_, is := ParseFile(name)
	return is
}
