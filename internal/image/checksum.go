package image

import (
	"crypto/sha256"
	"crypto/sha512"
	"encoding/hex"
	"hash"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// checksum is one sum of the spec, and the hash of what has been downloaded so far.
type checksum struct {
	field, want string
	hash        hash.Hash
}

type checksums []checksum

func checksumsOf(source v1beta1.Image) (sums checksums) {
	want256, want512 := splitChecksum(source.Checksum())
	// A source without any sum must fail to verify.
	if want256 != "" || want512 == "" {
		sums = append(sums, checksum{"sha256", want256, sha256.New()})
	}
	if want512 != "" {
		sums = append(sums, checksum{"sha512", want512, sha512.New()})
	}
	return sums
}

// splitChecksum reverses v1beta1.Image.Checksum.
func splitChecksum(sum string) (sum256, sum512 string) {
	if len(sum) == hex.EncodedLen(sha512.Size) {
		return "", sum
	}
	sum256, sum512, _ = strings.Cut(sum, "-")
	return sum256, sum512
}

func (sums checksums) add(data []byte) {
	for _, sum := range sums {
		sum.hash.Write(data)
	}
}

func (sums checksums) verify() error {
	for _, sum := range sums {
		if got := hex.EncodeToString(sum.hash.Sum(nil)); got != sum.want {
			return problem.Of(problem.ImageUnavailable, "its %s is %s, and the spec says %s", sum.field, got, sum.want).
				Fix("correct the url or the sum")
		}
	}
	return nil
}
