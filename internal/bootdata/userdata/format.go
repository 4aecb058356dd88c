package userdata

import (
	"bytes"
	"encoding/base64"
	"regexp"
	"slices"
)

// format is what a piece of user data is, whichever program it is given to.
type format int

const (
	unknown format = iota
	ignitionJSON
	// ignitionYAML has the keys of Ignition or of a Container Linux Config, and no Butane variant.
	ignitionYAML
	butane
	cloudConfig
	cloudConfigArchive
	script
	jinja
	mimeMessage
	// otherNoCloud is valid on a NoCloud ISO, and has no content that we check.
	otherNoCloud
	gzipped
	withBOM
	utf16
	base64Text
)

// headers are how cloud-init tells formats apart. It ignores letter case and leading white space.
var headers = []struct {
	prefix string
	format format
}{
	{"#cloud-config-archive", cloudConfigArchive},
	{"#cloud-config-jsonp", otherNoCloud},
	{"#cloud-config", cloudConfig},
	{"#!", script},
	{"## template: jinja", jinja},
	{"#include", otherNoCloud},
	{"#cloud-boothook", otherNoCloud},
	{"#part-handler", otherNoCloud},
	// Cloudbase-Init, on Windows.
	{"#ps1", otherNoCloud},
}

// These find a format by its keys and not with a parser, so that a syntax error does not hide it.
var (
	butaneKey       = regexp.MustCompile(`(?m)^variant *:|\A\s*\{\s*"variant"\s*:`)
	ignitionJSONKey = regexp.MustCompile(`(?s)\A\s*\{.*"ignition"\s*:`)
	ignitionYAMLKey = regexp.MustCompile(`(?m)^(ignition|passwd|storage|systemd) *:`)
	talosVersion    = regexp.MustCompile(`(?m)^version: *"?v1alpha1\b`)
)

// cloud-init looks this far for the header of a MIME message.
const mimeHeaderBytes = 4096

func formatOf(data []byte) format {
	if f := plainFormatOf(data); f != unknown {
		return f
	}
	if decoded, err := decodeBase64(data); err == nil && len(decoded) > 0 && formatOf(decoded) != unknown {
		return base64Text
	}
	return unknown
}

// decodeBase64 accepts text that is wrapped, indented or unpadded.
func decodeBase64(text []byte) ([]byte, error) {
	return base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(bytes.Join(bytes.Fields(text), nil), "="))
}

func plainFormatOf(data []byte) format {
	startsWith := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) })
	}
	switch {
	case startsWith("\x1f\x8b"):
		return gzipped
	case startsWith("\xef\xbb\xbf"):
		return withBOM
	case startsWith("\xff\xfe", "\xfe\xff", "#\x00", "\x00#", "{\x00", "\x00{"):
		return utf16
	}
	trimmed := bytes.TrimSpace(data)
	start := bytes.ToLower(trimmed[:min(len(trimmed), mimeHeaderBytes)])
	for _, header := range headers {
		if bytes.HasPrefix(start, []byte(header.prefix)) {
			return header.format
		}
	}
	switch {
	case ignitionJSONKey.Match(data) && !butaneKey.Match(data):
		return ignitionJSON
	case bytes.Contains(start, []byte("mime-version:")):
		return mimeMessage
	case butaneKey.Match(data):
		return butane
	case talosVersion.Match(data):
		return otherNoCloud
	case ignitionYAMLKey.Match(data):
		return ignitionYAML
	default:
		return unknown
	}
}

// encodingMistakes keep both Ignition and cloud-init from reading anything.
var encodingMistakes = map[format]string{
	withBOM: "starts with a byte order mark, so the guest cannot read it: save it as UTF-8 without one",
	utf16:   "is UTF-16, so the guest cannot read it: save it as UTF-8 without a byte order mark",
	base64Text: "is base64, which the guest does not decode: put the plain text under the Secret's " +
		"stringData, or encode it only once under data",
}
