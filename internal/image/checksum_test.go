package image

import (
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var diskSHA256, diskSHA512 = fmt.Sprintf("%x", sha256.Sum256(disk)), fmt.Sprintf("%x", sha512.Sum512(disk))

func importWithSums(host *fake.Host, sum256, sum512 string) error {
	attempt, stop := serve(host, disk)
	defer stop()
	attempt.source.SHA256, attempt.source.SHA512 = sum256, sum512
	attempt.data = dataName(attempt.source.Checksum(), attempt.owner)
	return attempt.run(ctx)
}

func TestAnImageIsStoredListedAndPrunedByItsSums(t *testing.T) {
	for _, c := range []struct{ given256, given512, listed256, listed512, marker string }{
		{"SHA256:" + strings.ToUpper(diskSHA256), "", diskSHA256, "", diskSHA256},
		{"", "sha512:" + diskSHA512 + "\n", "", diskSHA512, diskSHA512},
		{diskSHA256, diskSHA512, diskSHA256, diskSHA512, diskSHA256 + "-" + diskSHA512},
	} {
		host := fake.New()
		check.NoError(t, importWithSums(host, c.given256, c.given512))
		stored, err := List(ctx, host)
		check.True(t, err == nil && len(stored) == 1 && stored[0].Marker != nil, "listed %+v, %v", stored, err)
		s := stored[0]
		check.Equal(t, []string{s.SHA256, s.SHA512, s.Marker.Name},
			[]string{c.listed256, c.listed512, "mapi-image-" + c.marker})
		check.NoError(t, Prune(ctx, host, s, unused))
		check.Equal(t, host.Inventory(), fake.New().Inventory())
	}
}

func TestEverySumMustMatchEvenIfTheImageIsInThePool(t *testing.T) {
	host, wrong256, wrong512 := fake.New(), strings.Repeat("1", 64), strings.Repeat("1", 128)
	check.NoError(t, importWithSums(host, diskSHA256, ""))
	check.NoError(t, importWithSums(host, "", diskSHA512))
	before := host.Inventory()
	check.ErrorSays(t, importWithSums(host, "", wrong512), "its sha512 is "+diskSHA512, wrong512)
	check.ErrorSays(t, importWithSums(host, diskSHA256, wrong512), "its sha512 is "+diskSHA512)
	check.ErrorSays(t, importWithSums(host, wrong256, diskSHA512), "its sha256 is "+diskSHA256)
	check.ErrorSays(t, importWithSums(host, "", ""), "its sha256 is "+diskSHA256)
	check.Equal(t, host.Inventory(), before)
}
