package image

import (
	"archive/tar"
	"bytes"
	"errors"
	"net/http"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const (
	// maxBytes limits the size of a download, both before and after decompression.
	maxBytes = 256 << 30
	// maxVirtualBytes bounds the disk that a qcow2 describes.
	maxVirtualBytes = 16 << 40
	sectorBytes     = 512
)

// wrongContent says what a file is in place of a disk that can boot, and what to do about it.
type wrongContent struct{ what, remedy string }

const (
	convertIt = "convert it to qcow2 with qemu-img convert"
	unpackIt  = "unpack it, and use the disk image inside"
	replaceIt = "use a qcow2 or raw disk image"
)

// otherFormats would not boot as raw disks, and some can refer to files on the host. A raw disk has no
// magic number of its own: it may hold a partition table, a bare file system or only a boot sector.
var otherFormats = []struct {
	offset int
	magic  string
	wrongContent
}{
	{0, "KDMV", wrongContent{"a VMDK disk", convertIt}},
	{0, "COWD", wrongContent{"a VMDK disk", convertIt}},
	{0, "# Disk Descriptor", wrongContent{"a VMDK descriptor", convertIt}},
	{0, "QED\x00", wrongContent{"a QED disk", convertIt}},
	{64, "\x7f\x10\xda\xbe", wrongContent{"a VDI disk", convertIt}},
	{0, "vhdxfile", wrongContent{"a VHDX disk", convertIt}},
	{0, "conectix", wrongContent{"a VHD disk", convertIt}},
	{0, "WithoutFreeSpace", wrongContent{"a Parallels disk", convertIt}},
	{0, "WithouFreSpacExt", wrongContent{"a Parallels disk", convertIt}},
	{0, "LUKS\xba\xbe", wrongContent{"encrypted with LUKS", convertIt}},
	{257, "ustar", tarArchive},
	{0, "PK\x03\x04", wrongContent{"a zip archive", unpackIt}},
	{0, "7z\xbc\xaf\x27\x1c", wrongContent{"a 7z archive", unpackIt}},
	{0, "Rar!\x1a\x07", wrongContent{"a RAR archive", unpackIt}},
	{0, "07070", wrongContent{"a cpio archive", unpackIt}},
	{0, "!<arch>\n", wrongContent{"a Debian package or an ar archive", unpackIt}},
	{0, "\xed\xab\xee\xdb", wrongContent{"an RPM package", unpackIt}},
	{0, "\x04\x22\x4d\x18", wrongContent{"compressed with lz4", unpackIt}},
	{0, "\x02\x21\x4c\x18", wrongContent{"compressed with lz4", unpackIt}},
	{0, "LZIP\x01", wrongContent{"compressed with lzip", unpackIt}},
	{0, "\x5d\x00\x00", wrongContent{"compressed with lzma", unpackIt}},
	{0, "\x89LZO\x00", wrongContent{"compressed with lzop", unpackIt}},
	{0, "\x1f\x9d\x90", wrongContent{"compressed with Unix compress", unpackIt}},
	{0, "\x7fELF", wrongContent{"a program or a kernel", replaceIt}},
	{0, "%PDF-", wrongContent{"a PDF document", replaceIt}},
	{0, "d8:announce", wrongContent{"a torrent file", replaceIt}},
}

var tarArchive = wrongContent{"a tar or OVA archive", unpackIt}

// identify returns the format of a file that starts with head, or what is wrong with it. head is the
// file's first block, or all of a shorter file.
func identify(head []byte) (hypervisor.Format, *wrongContent) {
	if c := compressionOf(head); c != nil {
		return "", &wrongContent{"still compressed with " + c.name, unpackIt}
	}
	for _, f := range otherFormats {
		if bytes.HasPrefix(head[min(f.offset, len(head)):], []byte(f.magic)) {
			return "", &f.wrongContent
		}
	}
	// The oldest tar format has a checksum, but no magic number.
	if _, err := tar.NewReader(bytes.NewReader(head)).Next(); err == nil {
		return "", &tarArchive
	}
	switch text := kindOfText(head); {
	case text != "":
		return "", &wrongContent{text, replaceIt}
	case len(head) == 0:
		return "", &wrongContent{"empty", replaceIt}
	case len(head) < sectorBytes:
		return "", &wrongContent{"too short to be a disk", replaceIt}
	case bytes.HasPrefix(head, []byte(qcow2Magic)):
		return hypervisor.QCOW2, nil
	default:
		return hypervisor.Raw, nil
	}
}

// kindOfText names the text in a file, such as an error page, or returns "" if it is not text.
func kindOfText(head []byte) string {
	// A volume may be larger than the file that was uploaded into it.
	text := bytes.TrimRight(head, "\x00")
	kind := http.DetectContentType(text)
	start := bytes.TrimLeft(text, "\ufeff \t\r\n")
	switch {
	case strings.HasPrefix(kind, "text/html"):
		return "an HTML page"
	case strings.HasPrefix(kind, "text/xml"):
		return "an XML document"
	case strings.HasPrefix(kind, "text/plain; charset=utf-16"):
		return "text"
	// DetectContentType reads only the first sector, which a file system may leave to a label. And a disk
	// that is filled with a pattern of letters has no spaces or punctuation.
	case bytes.ContainsFunc(text, isBinary), !bytes.ContainsAny(text, " \t\n\"<"):
		return ""
	case bytes.HasPrefix(start, []byte("{")):
		return "a JSON document"
	case bytes.HasPrefix(start, []byte("<")):
		return "an HTML or XML document"
	default:
		return "text"
	}
}

func isBinary(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\f\r\x1b", r) }

// inspect returns the format and the virtual size of an image to import. The size is 0 for a raw image,
// whose size is its length.
func inspect(head []byte) (_ hypervisor.Format, size uint64, _ error) {
	format, wrong := identify(head)
	if wrong != nil || format == hypervisor.Raw {
		return format, 0, wrong.asImportProblem()
	}
	switch h, wrong := readQCOW2Header(head); {
	case wrong != nil:
		return "", 0, wrong.asImportProblem()
	case h.hasBackingFile():
		return "", 0, problem.Of(problem.ImageUnavailable, "it names a backing file, which would be read from the host").
			Fix("flatten it with qemu-img convert")
	case h.hasDataFile():
		return "", 0, problem.Of(problem.ImageUnavailable, "it names an external data file, which would be read from the host").
			Fix("flatten it with qemu-img convert")
	case h.Size == 0 || h.Size > maxVirtualBytes:
		return "", 0, errors.New("its disk is empty or over 16 TiB")
	default:
		return hypervisor.QCOW2, h.Size, nil
	}
}

// asImportProblem returns nil for nil.
func (w *wrongContent) asImportProblem() error {
	if w == nil {
		return nil
	}
	return problem.Of(problem.ImageUnavailable, "it is %s", w.what).Fix("%s", w.remedy)
}
