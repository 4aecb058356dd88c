package userdata

import (
	"bytes"
	"regexp"
)

var (
	jinjaSyntax = regexp.MustCompile(`\{[{%#]`)
	// jinjaVariable is one of cloud-init's instance data.
	jinjaVariable = regexp.MustCompile(`\{\{ *(v1|ds\.meta_data)\.\w+`)
)

func (c *checker) cloudInit(in content) {
	if formatOf(in.data) == gzipped {
		var ok bool
		in, ok = c.gunzip(in)
		if !ok {
			return
		}
		c.unfilledInEncoded(in)
	}
	c.cloudInitAs(in, formatOf(in.data))
}

func (c *checker) cloudInitAs(in content, f format) {
	switch f {
	case withBOM, utf16, base64Text:
		c.warn(in, "%s", encodingMistakes[f])
	case ignitionJSON:
		c.warn(in, "is an Ignition config, which cloud-init ignores: name the Secret under ignition, not cloudInit")
	case butane:
		c.warn(in, "is a Butane config, which cloud-init ignores: convert it to JSON with butane, and name the Secret under ignition")
	case cloudConfig:
		if at := jinjaVariable.FindIndex(in.data); at != nil {
			c.warn(in, "has a Jinja variable at line %d, which is not replaced: make ## template: jinja the first line", in.lineAt(at[0]))
			return
		}
		c.cloudConfig(in)
	case cloudConfigArchive:
		c.parseYAML(in)
	case script:
		// CRLF needs no warning: cloud-init converts a script's line endings.
		if !bytes.HasPrefix(in.data, []byte("#!")) {
			c.warn(in, "has white space before #!, so the script cannot run: remove it")
		}
	case jinja:
		c.jinja(in)
		c.missingMetaData(in)
	case mimeMessage:
		c.mimeMessage(in)
	case otherNoCloud:
	default:
		c.warn(in, "has no header that cloud-init knows, so it is ignored: make the first line #cloud-config, or #!/bin/sh for a script, "+
			"or give a MIME message a MIME-Version")
	}
}

// jinja checks as much of a template as does not depend on how it is rendered.
func (c *checker) jinja(in content) {
	_, body, _ := bytes.Cut(bytes.TrimSpace(in.data), []byte("\n"))
	syntax := jinjaSyntax.FindIndex(bytes.TrimSpace(body))
	switch f := formatOf(body); {
	case f == cloudConfig && syntax == nil:
		c.cloudConfig(in)
	case f == cloudConfig, f == script, f == otherNoCloud, syntax != nil && syntax[0] == 0:
	default:
		c.warn(in, "is a Jinja template with no header that cloud-init knows, so it is ignored: make the second line #cloud-config, or #!/bin/sh")
	}
}
