package manifest

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/cli-runtime/pkg/resource"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 8 << 20

// Files are the arguments of -f and -R.
type Files struct {
	// Paths name files and directories, and "-" names Stdin.
	Paths     []string
	Recursive bool
	Stdin     io.Reader
}

// names returns the files that the paths stand for.
func (f Files) names() (names []string, _ error) {
	for _, path := range f.Paths {
		if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
			names = append(names, path)
			continue
		}
		// With the separator, a link to a directory is followed.
		root := path + string(filepath.Separator)
		err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && name != root && !f.Recursive:
				return fs.SkipDir
			case !entry.IsDir() && slices.Contains(resource.FileExtensions, filepath.Ext(name)):
				names = append(names, name)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return names, nil
}

// text returns a file as UTF-8, cut one byte after MaxBytes.
func (f Files) text(name string) ([]byte, error) {
	in := f.Stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	// kubectl decodes a file in the same way.
	decoded := transform.NewReader(in, textunicode.BOMOverride(textunicode.UTF8.NewDecoder()))
	return io.ReadAll(io.LimitReader(decoded, MaxBytes+1))
}
