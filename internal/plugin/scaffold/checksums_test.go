package scaffold

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var short, long, wrong = strings.Repeat("a", 64), strings.Repeat("b", 128), strings.Repeat("c", 64)

func TestListsAsPublishersWriteThem(t *testing.T) {
	for list, want := range map[string]v1beta1.Image{
		wrong + "  a.img.xz\n" + long + "  a.img\n": {SHA512: long},
		short + " *a.img": {SHA256: short},
		"\ufeff" + strings.ToUpper(short) + "  ./a.img\r\n":                  {SHA256: short},
		wrong + "  old/a.img\n" + short + "\ta.img\n":                        {SHA256: short},
		"Hash: SHA256\n\n# a.img: 5 bytes\nSHA256 (a.img) = " + short + "\n": {SHA256: short},
		"SHA256 (a.img) = " + short + "\nSHA512 (a.img) = " + long + "\n":    {SHA256: short, SHA512: long},
	} {
		var got v1beta1.Image
		check.NoError(t, find(list, "a.img", &got))
		check.Equal(t, got, want)
	}
	check.ErrorSays(t, find(short+"  a.img\n"+wrong+"  a.img\n", "a.img", &v1beta1.Image{}), "two checksums")
	check.ErrorSays(t, find(short[:32]+"  a.img\n", "a.img", &v1beta1.Image{}), "no SHA-256 or SHA-512 for a.img")
}

func TestLook(t *testing.T) {
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{
		"dir/SHA256SUMS": {Data: []byte(short + " *a b.img\n")},
		"other.txt":      {Data: []byte(long + "  a b.img\n")},
		"large":          {Data: make([]byte, maxListBytes+1)},
	}))
	defer server.Close()
	url := server.URL + "/dir/a%20b.img?token=t0ps3cr3t"
	for list, want := range map[string]string{"": short, "../other.txt": long, server.URL + "/other.txt": long} {
		image, err := Look(t.Context(), url, list)
		check.NoError(t, err)
		check.Equal(t, []string{image.URL, image.Checksum()}, []string{url, want})
	}
	_, err := Look(t.Context(), url, "/large")
	check.ErrorSays(t, err, "over 1 MiB")
	_, err = Look(t.Context(), server.URL+"/dir/none.img", "")
	check.ErrorSays(t, err, "SHA512SUMS: the server answered 404", "SHA256SUMS: it has no SHA-256 or SHA-512 for none.img")
	server.Close()
	_, err = Look(t.Context(), url, "list?token=t0ps3cr3t")
	check.ErrorSays(t, err, "refused")
	check.Lacks(t, err.Error(), "t0ps3cr3t")
}
