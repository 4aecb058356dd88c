package plugin

import (
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// escape matches the sequences that terminals know.
	escape = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|[\]P^_X][^\x07\x1b\n]*(\x07|\x1b\\)|[ -/]*[0-~])`)
	// unfinished matches an incomplete sequence at the end of a chunk.
	unfinished = regexp.MustCompile(`\x1b(\[[0-?]{0,32})?$`)
	// drawing matches the sequences that only set colours, move the cursor or erase. They cannot make a
	// terminal send a reply, or change its clipboard or title.
	drawing = regexp.MustCompile(`^\x1b\[[0-9;]{0,32}[mABCDGHJK]$`)
)

// stripEscapes removes everything except printable text, tabs and newlines.
func stripEscapes(text string) string { return printable(escape.ReplaceAllString(text, ""), "\n\t") }

func printable(text, allowed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || strings.ContainsRune(allowed, r) {
			return r
		}
		return -1
	}, text)
}

// interactive is like harmless, but keeps the control sequences that a shell needs for line editing.
func interactive(text string) string {
	const allowed = "\n\t\r\b"
	var out strings.Builder
	done := 0
	for _, at := range escape.FindAllStringIndex(text, -1) {
		out.WriteString(printable(text[done:at[0]], allowed))
		if sequence := text[at[0]:at[1]]; drawing.MatchString(sequence) {
			out.WriteString(sequence)
		}
		done = at[1]
	}
	return out.String() + printable(text[done:], allowed)
}

// filter applies clean to a stream. It buffers an incomplete escape sequence or UTF-8 character until the
// next write.
type filter struct {
	out   io.Writer
	clean func(string) string
	held  string
}

func (f *filter) Write(p []byte) (int, error) {
	text := f.held + string(p)
	whole := len(text)
	if at := unfinished.FindStringIndex(text); at != nil {
		whole = at[0]
	}
	for i := max(len(text)-utf8.UTFMax, 0); i < whole; i++ {
		if utf8.RuneStart(text[i]) && !utf8.FullRuneInString(text[i:]) {
			whole = i
		}
	}
	f.held = text[whole:]
	_, err := io.WriteString(f.out, f.clean(text[:whole]))
	return len(p), err
}
