package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// document is one YAML document of a manifest, split off as kubectl does it.
type document struct {
	text []byte
	// linesBefore turns a line of the document into one of the file.
	linesBefore int
}

// checkText looks for what kubectl would misread without a word, and otherwise explains the first syntax error.
// Whether that error counts is for kubectl's decoder to say, since it also reads streams of JSON. Neither
// quotes the text, which may be a Secret's.
func checkText(data []byte) (misread, syntax error) {
	reader, isJSON := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(data))), utilyaml.IsJSONBuffer(data)
	for n, lines := 1, 0; ; n++ {
		text, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil, nil
		} else if err != nil {
			return nil, fmt.Errorf("a --- after line %d is not alone on its line: start the document on the next one, and end lines with LF or CRLF",
				lines)
		}
		d := document{text: text, linesBefore: lines}
		var first, second yaml.Node
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		if err := decoder.Decode(&first); err != nil && !errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("document %d: %w", n, d.explain(err))
		}
		err = decoder.Decode(&second)
		switch {
		case err == nil && second.Content[0].Tag != "!!null":
			err = errors.New("kubectl apply would ignore all that follows it: separate documents with ---, and end lines with LF or CRLF, not CR")
		case err != nil && !errors.Is(err, io.EOF) && !isJSON:
			err = d.explain(err)
		default:
			err = d.checkObjects(&first)
		}
		if err != nil {
			return fmt.Errorf("document %d: %w", n, err), nil
		}
		lines += bytes.Count(text, []byte("\n")) + 1
	}
}

// strayCharacters come from editors and web pages, and are hard to see.
var strayCharacters = []struct {
	pattern *regexp.Regexp
	problem string
}{
	{regexp.MustCompile(`\x00`), "a NUL, as UTF-16 does: save the file as UTF-8"},
	{regexp.MustCompile(`^ *\t`), "a tab in its indentation: indent with spaces"},
	{regexp.MustCompile(`[\x{a0}\x{2000}-\x{200a}\x{202f}\x{3000}]`), "a non-breaking or other special space: replace it with a plain one"},
	{regexp.MustCompile(`\p{Cf}`), "an invisible character, such as a zero-width space or a byte order mark: type the line again"},
	{regexp.MustCompile(`(^|[\s:,\[{])[‘“„]|”`), `a curly quote: replace it with " or '`},
	{regexp.MustCompile(`^\s*[–—] `), "a long dash: start a list item with -"},
	{regexp.MustCompile("^```"), "a Markdown code fence: delete the line"},
	{regexp.MustCompile(`\x{fffd}`), "a byte that is not UTF-8: save the file as UTF-8"},
}

func strayCharacterIn(text string) string {
	for _, stray := range strayCharacters {
		if stray.pattern.MatchString(text) {
			return stray.problem
		}
	}
	return ""
}

// syntaxError matches the parser's errors that have a fixed text.
var syntaxError = regexp.MustCompile(`^yaml: line (\d+): (.*)`)

// explain adds the likely cause to a syntax error: the stray character that is nearest to it.
func (d document) explain(err error) error {
	message, errorLine := "it is not valid YAML or JSON", 0
	if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
		// The pattern only matches digits.
		errorLine, _ = strconv.Atoi(match[1])
		message += fmt.Sprintf(" near line %d (%s)", d.linesBefore+errorLine, match[2])
	} else if strings.Contains(err.Error(), "unknown anchor") {
		message += ": a value starts with * and names no anchor, so put it in quotes"
	}
	cause, n := "", 0
	for line := range strings.Lines(strings.TrimPrefix(string(d.text), "\ufeff")) {
		n++
		if cause != "" && n > errorLine+1 {
			break
		}
		if problem := strayCharacterIn(line); problem != "" && !strings.HasPrefix(strings.TrimLeft(line, " "), "#") {
			cause = fmt.Sprintf(", and line %d has %s", d.linesBefore+n, problem)
		}
	}
	return errors.New(message + cause)
}

var (
	plainKind = regexp.MustCompile(`^[A-Za-z0-9]+$`)
	// octal is a number that YAML does not read as it looks. One below 010 is the same either way.
	octal = regexp.MustCompile(`^0+[1-7][0-7]+$`)
	// freeText are the keys whose values may hold any character.
	freeText = []string{"annotations", "data", "stringData"}
)

// checkObjects checks an object, or each one of a list. In the kinds that the plugin does not read, it only
// looks for a missing ---, which could hide one that it does.
func (d document) checkObjects(node *yaml.Node) error {
	children := node.Content
	if node.Kind == yaml.MappingNode {
		kind := valueOf(node, "kind").Value
		if !plainKind.MatchString(kind) || slices.Contains(readKinds, kind) {
			return d.checkNode(node, false)
		}
		if err := d.checkKeys(node); err != nil {
			return err
		}
		children = valueOf(node, "items").Content
	}
	for _, child := range children {
		if err := d.checkObjects(child); err != nil {
			return err
		}
	}
	return nil
}

func (d document) checkNode(node *yaml.Node, isFreeText bool) error {
	if err := d.checkKeys(node); err != nil {
		return err
	}
	if node.Kind == yaml.ScalarNode && node.Style == 0 && !isFreeText {
		if problem := strayCharacterIn(node.Value); problem != "" {
			return d.errorAt(node, "has %s", problem)
		}
		if octal.MatchString(node.Value) {
			return d.errorAt(node, "has a number that starts with 0, which kubectl apply reads as octal: remove the 0, or put a string in quotes")
		}
	}
	for i, child := range node.Content {
		free := isFreeText
		if node.Kind == yaml.MappingNode {
			free = i%2 == 1 && (isFreeText || slices.Contains(freeText, node.Content[i-1].Value))
		}
		if err := d.checkNode(child, free); err != nil {
			return err
		}
	}
	return nil
}

func (d document) checkKeys(node *yaml.Node) error {
	seen := map[string]int{}
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		earlier, repeated := seen[key.Value]
		switch {
		case key.Kind == yaml.MappingNode, key.Kind == yaml.SequenceNode:
			return d.errorAt(key, "has braces or brackets as a key, as an unfilled {{ template }} does: fill it in, or put it in quotes")
		case !repeated:
			seen[key.Value] = i
		case key.Tag == "!!merge", value.Kind == yaml.ScalarNode && value.Value == node.Content[earlier+1].Value:
		default:
			return d.errorAt(key,
				"is a duplicate of the key at line %d, and kubectl apply keeps only the last: remove one, or put --- between two objects",
				d.linesBefore+node.Content[earlier].Line)
		}
	}
	return nil
}

func (d document) errorAt(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d %s", d.linesBefore+node.Line, fmt.Sprintf(format, args...))
}

// valueOf returns an empty node if a mapping lacks the key.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return &yaml.Node{}
}
