package userdata

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/coreos/ignition/v2/config"
	ignitionerrors "github.com/coreos/ignition/v2/config/shared/errors"
	"github.com/coreos/ignition/v2/config/util"
	"github.com/coreos/ignition/v2/config/v3_6_experimental/types"
	"github.com/coreos/vcontext/report"
	"github.com/vincent-petithory/dataurl"
	"k8s.io/utils/ptr"
)

// maxIgnitionBrackets bounds the objects and lists of a config that is checked for more than its syntax.
// Ignition compares every file with every link, which takes half a minute for 1 MiB of them.
const maxIgnitionBrackets = 3000

func (c *checker) ignition(in content) {
	switch f := formatOf(in.data); f {
	case withBOM, utf16, base64Text:
		c.warn(in, "%s", encodingMistakes[f])
	case gzipped:
		c.warn(in, "is compressed, which Ignition cannot read: give the plain JSON")
	case butane:
		c.warn(in, "is a Butane config, which Ignition cannot read: convert it to JSON with butane")
	case ignitionYAML:
		c.warn(in, "is YAML, which Ignition cannot read: convert it to JSON with butane")
	case cloudConfig, cloudConfigArchive, script, jinja, mimeMessage, otherNoCloud:
		c.warn(in, "is for cloud-init, and Ignition cannot read it: name the Secret under cloudInit, not ignition")
	default:
		c.ignitionJSON(in)
	}
}

func (c *checker) ignitionJSON(in content) {
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(in.data, new(json.RawMessage))); ok {
		c.warn(in, "is not valid JSON at line %d, so Ignition cannot read it: check it with ignition-validate",
			in.lineAt(max(int(syntax.Offset)-1, 0)))
		return
	}
	version, _, err := util.GetConfigVersion(in.data)
	if err == nil && (version.Major == 2 || types.MaxVersion.LessThan(version)) {
		// The guest's Ignition may know a spec that this parser does not.
		return
	}
	if bytes.Count(in.data, []byte("{"))+bytes.Count(in.data, []byte("[")) > maxIgnitionBrackets {
		return
	}
	parsed, findings, parseErr := config.Parse(in.data)
	if err != nil || errors.Is(parseErr, ignitionerrors.ErrUnknownVersion) {
		c.warn(in, `has no ignition.version that Ignition knows: give one such as "3.4.0"`)
		return
	}
	for _, entry := range findings.Entries {
		switch {
		case entry.Kind.IsFatal():
			c.warn(in, "is rejected by Ignition%s%s: check it with ignition-validate", position(entry), reason(entry))
		case strings.HasPrefix(entry.Message, "unused key"):
			c.warn(in, "has a key that Ignition does not know%s: correct it, or raise ignition.version", position(entry))
		}
	}
	for i, file := range parsed.Storage.Files {
		c.ignitionFile(in, i, file.Contents)
	}
}

func position(entry report.Entry) string {
	if start := entry.Marker.StartP; start != nil {
		return fmt.Sprintf(" at line %d, column %d", start.Line, start.Column)
	}
	return ""
}

// quotable are Ignition's common errors whose text is fixed. Others can hold a piece of the config.
var quotable = []error{
	ignitionerrors.ErrDuplicate, ignitionerrors.ErrCompressionInvalid, ignitionerrors.ErrFileIllegalMode,
	ignitionerrors.ErrNoPath, ignitionerrors.ErrPathRelative,
	ignitionerrors.ErrDirtyPath, ignitionerrors.ErrPathConflictsSystemd,
	ignitionerrors.ErrOverwriteAndNilSource, ignitionerrors.ErrSourceRequired,
	ignitionerrors.ErrInvalidScheme, ignitionerrors.ErrInvalidUrl,
	ignitionerrors.ErrInvalidSystemdExt, ignitionerrors.ErrInvalidSystemdDropinExt, ignitionerrors.ErrLinkTargetRequired,
	ignitionerrors.ErrHashMalformed, ignitionerrors.ErrHashWrongSize, ignitionerrors.ErrHashUnrecognized,
}

// reason names the field of an error. Its path has only the schema's names and list indexes.
func reason(entry report.Entry) string {
	path := strings.TrimPrefix(entry.Context.String(), "$.")
	switch {
	case entry.Context.Len() == 0:
		return " (a value has the wrong type)"
	case slices.ContainsFunc(quotable, func(err error) bool { return err.Error() == entry.Message }):
		return fmt.Sprintf(" (%s: %s)", path, entry.Message)
	default:
		return fmt.Sprintf(" (%s)", path)
	}
}

// ignitionFile looks into a file's content, which Butane always encodes.
func (c *checker) ignitionFile(in content, index int, contents types.Resource) {
	url, err := dataurl.DecodeString(ptr.Deref(contents.Source, ""))
	if err != nil {
		return
	}
	file, ok := in.part(fmt.Sprintf("storage.files.%d", index), url.Data), true
	if ptr.Deref(contents.Compression, "") == "gzip" {
		file, ok = c.gunzip(file)
	}
	if ok {
		c.unfilledInEncoded(file)
	}
}
