package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"time"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	maxListBytes = 1 << 20
	timeout      = 30 * time.Second
)

// usualLists are Debian's and Ubuntu's names, and then that of Red Hat's relatives.
var usualLists = []string{"SHA512SUMS", "SHA256SUMS", "CHECKSUM"}

// sidecars are the endings of files that have the checksum of the one image that they are named after.
var sidecars = []string{".sha512", ".sha256"}

// Found is an image with its checksum.
type Found struct {
	v1beta1.Image
	// ListedAs is the name that the checksum was listed under, if that is not the image's.
	ListedAs string
}

// Look returns the image at a URL with its checksum. list may be empty. Otherwise it is a file on this computer, or
// else a URL, which may be relative to the image's.
func Look(ctx context.Context, imageURL, list string) (Found, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	image, err := url.Parse(imageURL)
	if err != nil {
		return Found{}, errors.New("the image's URL is malformed")
	}
	sources, err := sourcesOf(image, list)
	if err != nil {
		return Found{}, err
	}
	var failures []string
	for _, s := range sources {
		found, err := s.look(ctx, image)
		if err == nil {
			found.URL = imageURL
			return found, nil
		}
		failures = append(failures, fmt.Sprintf("%s: %v", s.name, err))
	}
	return Found{}, fmt.Errorf("the image's checksum was not found (%s)", strings.Join(failures, "; "))
}

// source is a file that may have the checksum.
type source struct {
	name string
	read func(context.Context) (string, error)
	// isForImage is whether the user or its own name says that it is about this image.
	isForImage bool
}

func remote(list *url.URL, isForImage bool) source {
	read := func(ctx context.Context) (string, error) { return fetch(ctx, list) }
	return source{name: path.Base(list.Path), read: read, isForImage: isForImage}
}

func sourcesOf(image *url.URL, list string) (sources []source, _ error) {
	if list == "" {
		for _, name := range usualLists {
			sources = append(sources, remote(image.ResolveReference(&url.URL{Path: name}), false))
		}
		for _, ending := range sidecars {
			sources = append(sources, remote(image.ResolveReference(&url.URL{Path: image.Path + ending}), true))
		}
		return sources, nil
	}
	info, err := os.Stat(list)
	if err == nil && info.Mode().IsRegular() {
		read := func(context.Context) (string, error) { return readFile(list) }
		return []source{{name: list, read: read, isForImage: true}}, nil
	}
	listURL, err := image.Parse(list)
	if err != nil {
		return nil, errors.New("the list is no file, and its URL is malformed")
	}
	return []source{remote(listURL, true)}, nil
}

func (s source) look(ctx context.Context, image *url.URL) (Found, error) {
	text, err := s.read(ctx)
	if err != nil {
		return Found{}, err
	}
	list, name := parseList(text), path.Base(image.Path)
	listed := list.named(name)
	if len(listed) == 0 && len(list.names()) > 1 {
		listed = list.named(nameOnServer(ctx, image))
	}
	if len(listed) == 0 && s.isForImage && len(list.names()) == 1 {
		listed = list
	}
	if len(listed) == 0 {
		return Found{}, list.errNoEntry(name)
	}
	return listed.checksumOf(name)
}

// nameOnServer returns what the server calls an image whose URL is an alias, such as "latest". It may return "".
func nameOnServer(ctx context.Context, image *url.URL) string {
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, image.String(), nil)
	if err != nil {
		return ""
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	// Without the header, there are no parameters.
	_, parameters, _ := mime.ParseMediaType(response.Header.Get("Content-Disposition"))
	return cmp.Or(parameters["filename"], path.Base(response.Request.URL.Path))
}

func readFile(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readText(file)
}

// readText also takes UTF-16, which PowerShell writes.
func readText(in io.Reader) (string, error) {
	decoded := transform.NewReader(in, textunicode.BOMOverride(textunicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, maxListBytes+1))
	if len(text) > maxListBytes {
		err = errors.New("it is over 1 MiB")
	}
	return string(text), err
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
	return readText(response.Body)
}
