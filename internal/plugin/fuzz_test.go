package plugin

import (
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// filterInChunks writes text in chunks of the given lengths, and the rest in one.
func filterInChunks(t *testing.T, clean func(string) string, text string, lengths []byte) string {
	t.Helper()
	var out strings.Builder
	f := &filter{out: &out, clean: clean}
	write := func(chunk string) {
		n, err := f.Write([]byte(chunk))
		check.True(t, n == len(chunk) && err == nil, "wrote %d of %d bytes: %v", n, len(chunk), err)
		check.True(t, len(f.held) <= 64, "%d bytes are held back", len(f.held))
	}
	for _, length := range lengths {
		n := min(int(length), len(text))
		write(text[:n])
		text = text[n:]
	}
	write(text)
	return out.String()
}

func FuzzConsoleFilter(f *testing.F) {
	for _, seed := range []string{
		"größe 😀\tlogin:\n", "[\x1b[0;32m OK \x1b[0m]\r\n", "\x1b]52;c;aGk=\x07", "\x1b]0;title\x1b\\",
		"\x1b[6n\x1b[21t\x1bc\x05", "\x1bP$q\"p\x1b\\",
		"\u009b6n\x9b6n\u202e", "\x1b\x1b[0m[6n", "\xc2\x1b[m\x9b", "\x1b[" + strings.Repeat("1;", 60) + "m",
	} {
		f.Add(seed, []byte{})
		f.Add(seed, []byte(strings.Repeat("\x01", len(seed))))
		f.Add(seed, []byte{2, 0, 3})
	}
	coloursAndMoves := regexp.MustCompile(`\x1b\[[0-9;]*[mABCDGHJK]`)
	isText := func(s, allowed string) bool {
		return utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool {
			return unicode.In(r, unicode.C, unicode.Zl, unicode.Zp) && !strings.ContainsRune(allowed, r)
		})
	}
	f.Fuzz(func(t *testing.T, text string, lengths []byte) {
		log, screen := filterInChunks(t, stripEscapes, text, lengths), filterInChunks(t, interactive, text, lengths)
		check.True(t, isText(log, "\n\t"), "the log has %q", log)
		check.True(t, isText(coloursAndMoves.ReplaceAllString(screen, ""), "\n\t\r\b"), "the terminal gets %q", screen)
		if isText(text, "\n\t") {
			check.Equal(t, log, text)
			check.Equal(t, screen, text)
		}
	})
}
