package libvirt

import (
	"strings"
	"unicode/utf8"
)

// libvirt copies file names into its XML as they are, although XML forbids Latin-1 bytes and most control
// characters. To get such a document through the parser, each of those bytes is replaced by a private-use
// character from firstEscape on. That keeps two names distinct, and can be undone.
const firstEscape = 0x10FE00

func escapeForParser(xml string) string {
	var out strings.Builder
	out.Grow(len(xml))
	for len(xml) > 0 {
		r, size := utf8.DecodeRuneInString(xml)
		if (r == utf8.RuneError && size == 1) || (r < ' ' && r != '\t' && r != '\n' && r != '\r') ||
			r == 0xFFFE || r == 0xFFFF {
			for _, b := range []byte(xml[:size]) {
				out.WriteRune(firstEscape + rune(b))
			}
		} else {
			out.WriteString(xml[:size])
		}
		xml = xml[size:]
	}
	return out.String()
}

// unescape returns a parsed file name as the host has it.
func unescape(name string) string {
	var out strings.Builder
	for _, r := range name {
		if r&^0xff == firstEscape {
			out.WriteByte(byte(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
