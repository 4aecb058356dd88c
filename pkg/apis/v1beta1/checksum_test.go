package v1beta1

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestChecksumsAsTheyArePublished(t *testing.T) {
	short, long := strings.Repeat("ab", 32), strings.Repeat("cd", 64)
	for _, c := range []struct{ sha256, sha512, want, complaint string }{
		{sha256: short, want: short},
		{sha256: "sha256:" + short, want: short},
		{sha256: " SHA256: " + strings.ToUpper(short) + "\r\n", want: short},
		{sha512: long, want: long},
		{sha512: "SHA512:" + strings.ToUpper(long), want: long},
		{sha256: short, sha512: long, want: short + "-" + long},
		{complaint: "volume.image.sha256: Required value: give the download's checksum, here or in sha512"},
		{sha256: long, complaint: "is a sha512 checksum: move it to volume.image.sha512"},
		{sha256: "sha512:" + long, complaint: "move it to volume.image.sha512"},
		{sha512: "sha256:" + short, complaint: "move it to volume.image.sha256"},
		{sha256: "sha512:" + short, complaint: "64 hex digits, as sha256sum"},
		{sha256: "md5:" + short[:32], complaint: "64 hex digits"},
		{sha256: short + "  disk.qcow2", complaint: "64 hex digits"},
		{sha256: " ", sha512: long, complaint: "64 hex digits"},
		{sha256: short, sha512: long[1:], complaint: "128 hex digits, as sha512sum"},
	} {
		raw := fmt.Appendf(nil, `{"uri":"qemu:///system","domainMemory":64,"domainVcpu":1,
			"volume":{"poolName":"p","image":{"url":"https://images.example/a","sha256":%q,"sha512":%q}}}`, c.sha256, c.sha512)
		decoded := DecodeSpec(&runtime.RawExtension{Raw: raw}, nil)
		if c.complaint != "" {
			check.ErrorSays(t, decoded.Errors.ToAggregate(), c.complaint)
			continue
		}
		check.NoError(t, decoded.Errors.ToAggregate())
		check.Equal(t, decoded.Config.Volume.Image.Checksum(), c.want)
	}
}
