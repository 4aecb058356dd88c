package scaffold

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	maxListBytes = 1 << 20
	timeout      = 30 * time.Second
)

// usualLists are Debian's and Ubuntu's names, and then that of Red Hat's relatives.
var usualLists = []string{"SHA512SUMS", "SHA256SUMS", "CHECKSUM"}

var (
	// These are the two forms that sha256sum prints, without and with --tag.
	plainLine  = regexp.MustCompile(`^(?P<sum>[[:xdigit:]]{64}|[[:xdigit:]]{128})\s+\*?(?P<name>.+)$`)
	taggedLine = regexp.MustCompile(`^SHA(?:256|512) ?\((?P<name>.+)\) ?= ?(?P<sum>[[:xdigit:]]{64}|[[:xdigit:]]{128})$`)
)

// Look returns the image at a URL with its checksum. listURL may be empty, or relative to the image's.
func Look(ctx context.Context, imageURL, listURL string) (v1beta1.Image, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	base, err := url.Parse(imageURL)
	if err != nil {
		return v1beta1.Image{}, errors.New("the image's URL is malformed")
	}
	names := usualLists
	if listURL != "" {
		names = []string{listURL}
	}
	var failures []string
	for _, name := range names {
		list, err := base.Parse(name)
		if err != nil {
			return v1beta1.Image{}, errors.New("the list's URL is malformed")
		}
		image := v1beta1.Image{URL: imageURL}
		text, err := fetch(ctx, list)
		if err == nil {
			err = find(text, path.Base(base.Path), &image)
		}
		if err == nil {
			return image, nil
		}
		failures = append(failures, fmt.Sprintf("%s: %v", path.Base(list.Path), err))
	}
	return v1beta1.Image{}, fmt.Errorf("the image's checksum was not found (%s)", strings.Join(failures, "; "))
}

// fetch never quotes the URL, which may hold a password or a signature.
func fetch(ctx context.Context, list *url.URL) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, list.String(), nil)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	text, err := io.ReadAll(io.LimitReader(response.Body, maxListBytes+1))
	if len(text) > maxListBytes {
		err = errors.New("it is over 1 MiB")
	}
	return string(text), err
}

// find passes over other lines, such as comments and a signature.
func find(list, file string, into *v1beta1.Image) error {
	for line := range strings.Lines(strings.TrimPrefix(list, "\ufeff")) {
		for _, form := range []*regexp.Regexp{plainLine, taggedLine} {
			match := form.FindStringSubmatch(strings.TrimSpace(line))
			if match == nil || path.Clean(match[form.SubexpIndex("name")]) != file {
				continue
			}
			sum, field := strings.ToLower(match[form.SubexpIndex("sum")]), &into.SHA512
			if len(sum) == 64 {
				field = &into.SHA256
			}
			if *field != "" && *field != sum {
				return fmt.Errorf("it has two checksums for %s", file)
			}
			*field = sum
		}
	}
	if into.Checksum() == "" {
		return fmt.Errorf("it has no SHA-256 or SHA-512 for %s", file)
	}
	return nil
}
