package image

import (
	"archive/tar"
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const errorPage = "\n<!DOCTYPE html>\n<html><body>Please sign in</body></html>\n"

func tarred(content []byte) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	_ = w.WriteHeader(&tar.Header{Name: "appliance.ovf", Size: int64(len(content))})
	_, _ = w.Write(content)
	_ = w.Close()
	return out.Bytes()
}

// block returns a first block that has some bytes at an offset, and zeros elsewhere.
func block(offset int, content string) []byte {
	head := make([]byte, blockBytes)
	copy(head[offset:], content)
	return head
}

func TestAFileThatIsNoDiskIsNamed(t *testing.T) {
	for content, want := range map[string]string{
		errorPage:                                       "an HTML page",
		"\ufeff" + errorPage:                            "HTML",
		"<title>Sorry</title>":                          "HTML",
		"<Error>Denied</Error>":                         "XML",
		`<?xml version="1.0"?><a/>`:                     "an XML document",
		`{"errors":[{"code":404}]}`:                     "a JSON document",
		"404: Not Found":                                "text",
		"Acc\xe8s refus\xe9":                            "text",
		"\xff\xfeN\x00o\x00":                            "text",
		"version https://git-lfs.github.com/spec/v1\n":  "text",
		strings.Repeat("a line of a log\n", blockBytes): "text",
		string(tarred(disk)):                            "a tar or OVA archive",
		string(gzipped(disk)):                           "still compressed with gzip",
		"\xfd7zXZ\x00":                                  "still compressed with xz",
		"BZh91AY&SY":                                    "still compressed with bzip2",
		"\x28\xb5\x2f\xfd":                              "still compressed with zstd",
		"\x04\x22\x4d\x18":                              "lz4",
		"PK\x03\x04":                                    "zip",
		"7z\xbc\xaf\x27\x1c":                            "7z",
		"KDMV":                                          "VMDK",
		"conectix":                                      "VHD",
		"vhdxfile":                                      "VHDX",
		string(block(64, "\x7f\x10\xda\xbe")):           "VDI",
	} {
		// The file may be all that a volume holds, or be followed by the rest of a larger one.
		for _, head := range [][]byte{[]byte(content[:min(len(content), blockBytes)]), block(0, content)} {
			_, wrong := identify(head)
			check.True(t, wrong != nil && strings.Contains(wrong.what, want), "%.40q is %v, want %s", content, wrong, want)
		}
	}
}

func TestARawDiskNeedsNoPartitionTable(t *testing.T) {
	for name, head := range map[string][]byte{
		"a boot sector":     slices.Concat([]byte("\xfa\xf4"), zeros[:508], []byte("\x55\xaa")),
		"GPT":               block(510, "\x55\xaaEFI PART"),
		"ext4":              block(1080, "\x53\xef"),
		"XFS":               block(0, "XFSB\x00\x00\x10\x00"),
		"btrfs":             block(65600, "_BHRfS_M"),
		"squashfs":          block(0, "hsqs\x0a\x01\x00\x00\x20"),
		"an ISO":            block(32768, "\x01CD001"),
		"a label, and ext4": block(0, strings.Repeat("my disk ", 135)+"\x53\xef\x01"),
		"a pattern":         disk[:blockBytes],
	} {
		format, wrong := identify(head)
		check.True(t, format == hypervisor.Raw && wrong == nil, "%s is %q, %v", name, format, wrong)
	}
}
