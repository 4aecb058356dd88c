package scaffold

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	textunicode "golang.org/x/text/encoding/unicode"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var short, long, wrong = strings.Repeat("a", 64), strings.Repeat("b", 128), strings.Repeat("c", 64)

// lookIn looks for a.img in a list that the user has named, or else in one that lies beside it.
func lookIn(t *testing.T, list string, isNamed bool) (Found, error) {
	t.Helper()
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{"SHA256SUMS": {Data: []byte(list)}}))
	defer server.Close()
	return Look(t.Context(), server.URL+"/a.img", map[bool]string{true: "SHA256SUMS"}[isNamed])
}

func TestListsAsPublishersWriteThem(t *testing.T) {
	utf16, err := textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM).NewEncoder().String(short + "  a.img\r\n")
	check.NoError(t, err)
	other := wrong + "  b.img\n"
	for list, want := range map[string]string{
		wrong + "  a.img.xz\n" + long + "  a.img\n": long,
		short + " *a.img": short,
		"\ufeff" + strings.ToUpper(short) + "  ./a.img\r\n":                  short,
		wrong + "  old/a.img\n" + short + "\ta.img\n":                        short,
		"Hash: SHA256\n\n# a.img: 5 bytes\nSHA256 (a.img) = " + short + "\n": short,
		"SHA256 (a.img) = " + short + "\nSHA512 (a.img) = " + long + "\n":    short + long,
		"BLAKE2b (a.img) = " + wrong + wrong + "\nSHA2-256(a.img)= " + short: short,
		other + short + "  /build/out/a.img\n":                               short,
		other + "SHA256   " + short + `   C:\images\a.img`:                   short,
		other + "a.img: " + short:                                            short,
		utf16:                                                                short,
		short:                                                                short,
		long + "  -\n":                                                       long,
		"sha256:" + short + "\n":                                             short,
		"SHA2-256(stdin)= " + short:                                          short,
		"SHA256 hash of a.img:\r\n" + short + "\r\nCertUtil: done\r\n":       short,
	} {
		found, err := lookIn(t, list, true)
		check.True(t, err == nil, "%q: %v", list, err)
		check.Equal(t, []string{found.SHA256 + found.SHA512, found.ListedAs}, []string{want, ""})
	}
}

func TestAListOfOneOtherFileCountsOnlyIfTheUserNamesIt(t *testing.T) {
	list := "# a-9.4.img: 5 bytes\nSHA256 (a-9.4.img) = " + short + "\n"
	found, err := lookIn(t, list, true)
	check.NoError(t, err)
	check.Equal(t, []string{found.SHA256, found.ListedAs}, []string{short, "a-9.4.img"})
	_, err = lookIn(t, list, false)
	check.ErrorSays(t, err, `for a.img, only for "a-9.4.img"`)
}

func TestListsThatLeaveADoubt(t *testing.T) {
	for list, want := range map[string]string{
		short + "  a.img\n" + wrong + "  a.img\n":     "two checksums",
		short + "  x/a.img\n" + wrong + "  y/a.img\n": "two checksums",
		short + "\n" + wrong + "\n":                   "two checksums",
		short + "  b.img\n" + wrong + "  c.img\n":     `only for "b.img, c.img"`,
		short + "  a.img.xz\n":                        "needs that of a.img as it is downloaded",
		short[:32] + "  a.img\n":                      "no SHA-256 or SHA-512",
	} {
		_, err := lookIn(t, list, true)
		check.ErrorSays(t, err, want)
	}
}

func TestAnAliasIsFoundUnderTheNameThatItLeadsTo(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("/latest.img", http.RedirectHandler("/b.img", http.StatusFound))
	mux.Handle("/", http.FileServerFS(fstest.MapFS{
		"b.img": {}, "SHA256SUMS": {Data: []byte(wrong + "  a.img\n" + short + "  b.img\n")},
	}))
	server := httptest.NewServer(mux)
	defer server.Close()
	found, err := Look(t.Context(), server.URL+"/latest.img", "")
	check.NoError(t, err)
	check.Equal(t, []string{found.SHA256, found.ListedAs}, []string{short, "b.img"})
}

func TestLook(t *testing.T) {
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{
		"dir/SHA256SUMS":   {Data: []byte(short + " *a b.img\n")},
		"other.txt":        {Data: []byte(long + "  a b.img\n")},
		"dir/c.img.sha512": {Data: []byte(long)},
		"large":            {Data: make([]byte, maxListBytes+1)},
	}))
	defer server.Close()
	url := server.URL + "/dir/a%20b.img?token=t0ps3cr3t"
	local := filepath.Join(t.TempDir(), "sums")
	check.NoError(t, os.WriteFile(local, []byte(wrong), 0o600))
	for list, want := range map[string]string{"": short, "../other.txt": long, server.URL + "/other.txt": long, local: wrong} {
		image, err := Look(t.Context(), url, list)
		check.NoError(t, err)
		check.Equal(t, []string{image.URL, image.Checksum()}, []string{url, want})
	}
	beside, err := Look(t.Context(), server.URL+"/dir/c.img", "")
	check.NoError(t, err)
	check.Equal(t, beside.SHA512, long)
	_, err = Look(t.Context(), url, "/large")
	check.ErrorSays(t, err, "over 1 MiB")
	_, err = Look(t.Context(), server.URL+"/dir/none.img", "")
	check.ErrorSays(t, err, "SHA512SUMS: the server answered 404", "SHA256SUMS: it has no SHA-256 or SHA-512 for none.img")
	server.Close()
	_, err = Look(t.Context(), url, "list?token=t0ps3cr3t")
	check.ErrorSays(t, err, "refused")
	check.Lacks(t, err.Error(), "t0ps3cr3t")
}
