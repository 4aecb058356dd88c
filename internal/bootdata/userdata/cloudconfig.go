package userdata

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// errorLine is all that is taken from the parser's errors, since some of them quote the text.
var errorLine = regexp.MustCompile(`^yaml: (line \d+):`)

// parseYAML returns the top node, or nil after a warning. A node leaves aliases unexpanded, which bounds the
// work.
func (c *checker) parseYAML(in content) *yaml.Node {
	if !utf8.Valid(in.data) {
		c.warn(in, "is not UTF-8, so cloud-init ignores it: save it as UTF-8")
		return nil
	}
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(in.data))
	switch err := cmp.Or(decoder.Decode(&document), decoder.Decode(&second)); {
	case err == nil:
		c.warn(in, "starts a second YAML document at line %d, so cloud-init ignores it all: remove the ---", second.Line)
	case !errors.Is(err, io.EOF):
		where := ""
		if match := errorLine.FindStringSubmatch(err.Error()); match != nil {
			where = " near " + match[1]
		}
		c.warn(in, "is not valid YAML%s, so cloud-init ignores it: check it with cloud-init schema --config-file", where)
	case len(document.Content) > 0:
		return document.Content[0]
	}
	return nil
}

func (c *checker) cloudConfig(in content) {
	top := c.parseYAML(in)
	if top == nil || top.Tag == "!!null" {
		return
	}
	if top.Kind != yaml.MappingNode {
		c.warn(in, "is not a YAML mapping, so cloud-init ignores it: start with a key such as runcmd:")
		return
	}
	c.keys(in, top)
	if files := valueOf(top, "write_files"); files.Kind == yaml.SequenceNode {
		for i, file := range files.Content {
			c.writtenFile(in, i, file)
		}
	}
}

// keys finds the keys that YAML allows, and with which cloud-init drops settings.
func (c *checker) keys(in content, node *yaml.Node) {
	seen := map[string]bool{}
	for i, child := range node.Content {
		switch isKey := node.Kind == yaml.MappingNode && i%2 == 0; {
		case !isKey:
			c.keys(in, child)
		case child.Kind == yaml.MappingNode, child.Kind == yaml.SequenceNode:
			c.warn(in, "has braces or brackets as a key at line %d, so cloud-init ignores it all: put them in quotes", child.Line)
		case seen[child.Value] && child.Tag != "!!merge":
			c.warn(in, "repeats a key at line %d, and cloud-init keeps only the last: merge the two", child.Line)
		default:
			seen[child.Value] = true
		}
	}
}

// writtenFile looks into an entry of write_files whose content is encoded.
func (c *checker) writtenFile(in content, index int, entry *yaml.Node) {
	encoding, text := strings.ToLower(valueOf(entry, "encoding").Value), valueOf(entry, "content")
	data, err := decodeBase64([]byte(text.Value))
	if err != nil || !strings.HasSuffix(encoding, "64") {
		return
	}
	file, ok := in.part(fmt.Sprintf("write_files.%d", index), data), true
	if strings.HasPrefix(encoding, "gz") {
		file, ok = c.gunzip(file)
	}
	if ok {
		c.unfilledInEncoded(file)
	}
}

// valueOf returns an empty node if a mapping lacks the key.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return &yaml.Node{}
}
