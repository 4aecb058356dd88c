package image

import (
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var zeros [blockBytes]byte

// The two halves of a disk. The second is mostly zeros, so that it is very short once it is compressed.
var halves = [2][]byte{bytes.Repeat([]byte("\x01one"), 1<<18), append([]byte("\x02two"), make([]byte, 1<<20-4)...)}

// compressedHalves returns each half as a stream of each format. Go cannot write bzip2 or xz.
func compressedHalves(t check.T) map[string][2][]byte {
	decode := func(text string) []byte {
		data, err := base64.StdEncoding.DecodeString(text)
		check.NoError(t, err)
		return data
	}
	// Without a checksum, only the frame's structure shows that it is truncated.
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderCRC(false))
	check.NoError(t, err)
	return map[string][2][]byte{
		"gzip": {gzipped(halves[0]), gzipped(halves[1])},
		"zstd": {encoder.EncodeAll(halves[0], nil), encoder.EncodeAll(halves[1], nil)},
		"bzip2": {
			decode(
				"QlpoOTFBWSZTWbw37xoBt3HBACAAAgGgAFBmmgmqDCoQiZpUIROKhCJpUIRPMUFZJlNZBgq8RADZq0EAIAACAaAAUGaaBSgwqEI2" +
					"VCEdKhCN4qEI8XckU4UJB+ZWJxA="),
			decode("QlpoOTFBWSZTWdBO3f4AICJBgNBAAACEgAAIIAAxDABSoGmBAO7ooC7rPZwIB8XckU4UJDQTt3+A"),
		},
		"xz": {
			decode(
				"/Td6WFoAAATm1rRGAgAhARAAAACocI6G7///AN5dAACczF2qsAR/ReEUeGEgIAxmaNcROut0as23iZCp10qPNDyyObra/ly9OM34" +
					"6QWobgObqtTY3CslWhzCRw7oLvFWeGLFaendpC2UZjLB2+bsGXNuzLpbAxmgILhsdFD4Ny1g3etysuRG9lTwiHUsMNvCUFSRIpcG" +
					"A1/JcDsUwDI3mKUVAaXoowkq7Kr/WiascgwWkqe+OY8k4XCepyNf7CjLhdGVmIp+KpHyJ3X3GcAGmE2Y/div1ZAPxCVT+PWRNjEF" +
					"pbDub8FwTUcM0ZERqq1gHbrOsScYXFk5d1VXAAAAAFu6M2lB3aJJAAH6AYCAQACsJSm2scRn+wIAAAAABFla"),
			decode(
				"/Td6WFoAAATm1rRGAgAhARAAAACocI6G7///AN1dAAEeC6NTuOaTxkkBKQOpXYxUYTHLzDjIbTzLSjeDe2QnPFdgYHA7zn+vjEe4" +
					"2vZvPpgmG5rSHG1rCsRYA2ZT34Oxg7biSLVMfzVfLXqp/7ag++RsHFmHLVv7RXYo8id19xnABphNmP3Yr9WQD8QlU/j1kTYxBaWw" +
					"7m/BcE1HDNGREaqtYB26zrEnGFxZhulmUli+6XasWeTlWwUI+cfarfz7Uit0zR5bIEL53VM9+ClkCTuAyyps37U78MS9Ll+qDz5L" +
					"ZkKQEw7/EJP4cXhZ+AvN/5UoRg+p/HSV0fcAAAAAAJdRyX7csqxBAAH5AYCAQAACV70wscRn+wIAAAAABFla"),
		},
	}
}

func unpack(file []byte, deliver func(io.Reader) io.Reader) ([]byte, error) {
	r, err := decompress(deliver(bytes.NewReader(file)), compressionOf(file))
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}

func unpacksToBothHalves(t *testing.T, file []byte) {
	t.Helper()
	// An HTTP body with a Content-Length returns io.EOF with its last bytes, as DataErrReader does.
	for _, deliver := range []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.HalfReader} {
		got, err := unpack(file, deliver)
		check.True(t, err == nil && bytes.Equal(got, slices.Concat(halves[:]...)), "%s: got %d bytes, %v", compressionOf(file).
			name, len(got), err)
	}
}

func TestAllStreamsAreReadAndATrailerIsIgnored(t *testing.T) {
	for name, trailer := range map[string]string{
		"none": "", "a line break": "\n", "a word": "garbage", "padding": string(zeros[:512]), "much padding": string(zeros[:]),
		"a signature":             "untrusted comment: signature\nRWQ0000\nFWx0",
		"padding and a signature": string(zeros[:8]) + strings.Repeat("\x89sig", 5000),
	} {
		t.Run(name, func(t *testing.T) {
			for _, streams := range compressedHalves(t) {
				unpacksToBothHalves(t, slices.Concat(streams[0], streams[1], []byte(trailer)))
			}
		})
	}
}

func TestWhatAFormatAllowsBetweenStreamsIsSkipped(t *testing.T) {
	all, skippable := compressedHalves(t), []byte("\x5e\x2a\x4d\x18\x03\x00\x00\x00abc")
	unpacksToBothHalves(t, slices.Concat(all["xz"][0], zeros[:10000], all["xz"][1], zeros[:4]))
	unpacksToBothHalves(t, slices.Concat(skippable, all["zstd"][0], skippable, all["zstd"][1], skippable))
	unpacksToBothHalves(t, slices.Concat(all["gzip"][0], gzipped(nil), all["gzip"][1], zeros[:3]))
}

func TestATruncatedFileIsRefused(t *testing.T) {
	for name, streams := range compressedHalves(t) {
		// The short stream comes first, to keep this quick.
		file := slices.Concat(streams[1], streams[1])
		for length := magicBytes; length < len(file); length++ {
			// A file that ends with a stream is complete.
			second := length - len(streams[1])
			if second == 0 || (length > 32 && length < len(file)-24 && (second < -24 || second > 32)) {
				continue
			}
			_, err := unpack(file[:length], iotest.DataErrReader)
			check.True(t, err != nil && strings.Contains(err.Error(), "its "+name+" data is cut short"),
				"%s, %d of %d bytes: %v", name, length, len(file), err)
		}
	}
}

func TestATrailerThatMayBePartOfTheDiskIsRefused(t *testing.T) {
	all := compressedHalves(t)
	for name, streams := range all {
		trailers := [][]byte{bytes.Repeat([]byte("x"), maxTrailer+1), all["gzip"][1]}
		if name == "gzip" {
			trailers[1] = all["xz"][1]
		}
		if name != "xz" {
			trailers = append(trailers, slices.Concat(zeros[:1], streams[1]), slices.Concat(zeros[:10000], streams[1]))
		}
		for _, trailer := range trailers {
			_, err := unpack(slices.Concat(streams[0], trailer), iotest.DataErrReader)
			check.ErrorSays(t, err, "its "+name+" data is followed by more than a signature")
		}
	}
}

func TestDamageAndReadErrorsAreReported(t *testing.T) {
	errLost := errors.New("connection lost")
	for name, streams := range compressedHalves(t) {
		_, err := unpack(streams[0], func(r io.Reader) io.Reader { return io.MultiReader(r, iotest.ErrReader(errLost)) })
		check.ErrorIs(t, err, errLost)
		damaged := slices.Concat(streams[0], streams[1])
		copy(damaged[len(streams[0])+magicBytes:], strings.Repeat("\xff", 16))
		_, err = unpack(damaged, iotest.DataErrReader)
		check.ErrorSays(t, err, "its "+name+" data")
	}
}
