package scaffold

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const hexSum = `(?P<sum>[[:xdigit:]]{64}|[[:xdigit:]]{128})`

// lineForms are the ways in which a line gives a checksum.
var lineForms = []*regexp.Regexp{
	// sha256sum, a checksum by itself, a digest as a registry writes it, and PowerShell's Get-FileHash.
	regexp.MustCompile(`(?i)^(?:SHA-?(?:256|512)[:=\s]+)?` + hexSum + `(?:\s+\*?(?P<name>.+))?$`),
	// sha256sum --tag, and OpenSSL.
	regexp.MustCompile(`(?i)^SHA2?-?(?:256|512)\s*\((?P<name>.+)\)\s*=\s*` + hexSum + `$`),
	// The name first.
	regexp.MustCompile(`^(?P<name>[^#\s][^\s=]*?):?\s+` + hexSum + `$`),
}

// compressedEndings are those by which an image's name differs from that of its unpacked content.
var compressedEndings = []string{".gz", ".xz", ".zst", ".bz2"}

// entry is one checksum. name is empty if the list gives none.
type entry struct{ name, sum string }

type sumList []entry

// parseList passes over other lines, such as comments and a signature.
func parseList(text string) (list sumList) {
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		// A web page has non-breaking spaces.
		line = strings.Join(strings.Fields(line), " ")
		for _, form := range lineForms {
			match := form.FindStringSubmatch(line)
			if match != nil {
				name, sum := match[form.SubexpIndex("name")], match[form.SubexpIndex("sum")]
				list = append(list, entry{cleanName(name), strings.ToLower(sum)})
				break
			}
		}
	}
	return list
}

// cleanName returns "" for standard input.
func cleanName(name string) string {
	if name == "" || name == "-" || name == "stdin" {
		return ""
	}
	return path.Clean(strings.ReplaceAll(name, `\`, "/"))
}

func (l sumList) names() []string {
	names := sets.New[string]()
	for _, e := range l {
		names.Insert(e.name)
	}
	return sets.List(names)
}

// named returns the entries of a file in the list's own directory, or else those of its name in any directory.
func (l sumList) named(file string) sumList {
	if file == "" {
		return nil
	}
	exact := slices.DeleteFunc(slices.Clone(l), func(e entry) bool { return e.name != file })
	if len(exact) > 0 {
		return exact
	}
	return slices.DeleteFunc(slices.Clone(l), func(e entry) bool { return path.Base(e.name) != file })
}

func (l sumList) errNoEntry(file string) error {
	if len(l) == 0 {
		return errors.New("it has no SHA-256 or SHA-512")
	}
	return fmt.Errorf("it has no SHA-256 or SHA-512 for %s, only for %q", file, problem.JoinFew(l.names(), ", "))
}

// checksumOf returns what entries that are all taken to be about a file say of it.
func (l sumList) checksumOf(file string) (found Found, _ error) {
	for _, e := range l {
		field := &found.SHA512
		if len(e.sum) == 64 {
			field = &found.SHA256
		}
		if *field != "" && *field != e.sum {
			return Found{}, fmt.Errorf("it has two checksums for %s", file)
		}
		*field = e.sum
	}
	listed := path.Base(l[0].name)
	if l[0].name == "" || listed == file {
		return found, nil
	}
	for _, ending := range compressedEndings {
		if listed+ending == file || listed == file+ending {
			return Found{}, fmt.Errorf("it has the checksum of %s, and the import needs that of %s as it is downloaded", listed, file)
		}
	}
	found.ListedAs = listed
	return found, nil
}
