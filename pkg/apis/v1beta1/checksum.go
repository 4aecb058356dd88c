package v1beta1

import (
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Checksum identifies the image's content. It is the SHA-256 or the SHA-512 in lower-case hex, or both
// joined by a dash, so that an image is reused only if it was checked against every sum that is given.
func (i Image) Checksum() string {
	return strings.Trim(digitsOf("sha256", i.SHA256)+"-"+digitsOf("sha512", i.SHA512), "-")
}

// digitsOf removes the algorithm's prefix, as in "sha256:", and the line break that a YAML block adds.
func digitsOf(algorithm, sum string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(sum)), algorithm+":"))
}

var (
	sha256Digits = regexp.MustCompile(`^[0-9a-f]{64}$`)
	sha512Digits = regexp.MustCompile(`^[0-9a-f]{128}$`)
)

// algorithmOf returns the field that a checksum belongs in, or "" if it is valid in neither.
func algorithmOf(sum string) string {
	switch {
	case sha256Digits.MatchString(digitsOf("sha256", sum)):
		return "sha256"
	case sha512Digits.MatchString(digitsOf("sha512", sum)):
		return "sha512"
	default:
		return ""
	}
}

func (v *checker) checksums(image *Image, path *field.Path) {
	v.require(path.Child("sha256"), image.SHA256 != "" || image.SHA512 != "", "give the download's checksum, here or in sha512")
	v.checksum(path, "sha256", image.SHA256, 64)
	v.checksum(path, "sha512", image.SHA512, 128)
}

func (v *checker) checksum(image *field.Path, algorithm, sum string, digits int) {
	if actual := algorithmOf(sum); actual != "" {
		v.check(image.Child(algorithm), actual == algorithm, fmt.Sprintf("is a %s checksum: move it to %s", actual, image.Child(actual)))
		return
	}
	v.check(image.Child(algorithm), sum == "", fmt.Sprintf("must be the download's %d hex digits, as %ssum prints them", digits, algorithm))
}
