package userdata

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"net/textproto"
	"strings"
)

// Parts beyond these limits are not checked.
const (
	maxMIMEDepth = 4
	maxMIMEParts = 100
)

func (c *checker) mimeMessage(in content) {
	message, err := mail.ReadMessage(bytes.NewReader(in.data))
	if err != nil || len(message.Header) == 0 {
		c.warn(in, "has no valid MIME header, so cloud-init ignores it: build it with cloud-init devel make-mime")
		return
	}
	// Reading from memory cannot fail.
	in.data, _ = io.ReadAll(message.Body)
	c.mimePart(in, textproto.MIMEHeader(message.Header))
}

func (c *checker) mimePart(in content, header textproto.MIMEHeader) {
	if in.depth > maxMIMEDepth {
		return
	}
	if strings.EqualFold(header.Get("Content-Transfer-Encoding"), "base64") {
		var err error
		in.data, err = decodeBase64(in.data)
		if err != nil {
			c.warn(in, "is not the base64 that its header says: build it with cloud-init devel make-mime")
			return
		}
		c.unfilledInEncoded(in)
	}
	// A type that cannot be parsed is left unchecked, like one for a part handler.
	mediaType, parameters, _ := mime.ParseMediaType(cmp.Or(header.Get("Content-Type"), "text/plain"))
	switch {
	case strings.HasPrefix(mediaType, "multipart/"):
		c.multipart(in, parameters["boundary"])
	case mediaType == "text/cloud-config" && formatOf(in.data) != jinja:
		c.cloudInitAs(in, cloudConfig)
	case mediaType == "text/plain", mediaType == "text/x-shellscript", formatOf(in.data) == jinja,
		strings.Contains(mediaType, "gzip"):
		in.depth++
		c.cloudInit(in)
	}
}

func (c *checker) multipart(in content, boundary string) {
	reader := multipart.NewReader(bytes.NewReader(in.data), boundary)
	for n := 1; n <= maxMIMEParts; n++ {
		part, err := reader.NextPart()
		if err != nil {
			if n == 1 {
				c.warn(in, "is a MIME message with no parts: make its boundary lines match its Content-Type")
			}
			return
		}
		// cloud-init accepts a last part with no closing boundary.
		if data, _ := io.ReadAll(part); len(bytes.TrimSpace(data)) > 0 {
			c.mimePart(in.part(fmt.Sprint("part ", n), data), part.Header)
		}
	}
}
