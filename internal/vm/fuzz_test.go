package vm_test

import (
	"encoding/xml"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const fuzzedUUID = "4f9e0c1a-0000-4000-8000-00000000000a"

func domainWithMetadata(metadata string) hypervisor.Domain {
	return hypervisor.DescribeDomain(&libvirtxml.Domain{Name: "a", UUID: fuzzedUUID,
		Metadata: &libvirtxml.DomainMetadata{XML: metadata}})
}

func FuzzReadMetadata(f *testing.F) {
	const ours = `<m:machine xmlns:m="` + hypervisor.MetadataNamespace +
		`" version="1" cluster="c" namespace="ns" name="a" domain="` + fuzzedUUID + `" uid="u" provisioned="true">` +
		`<m:volume pool="p" name="a"/><m:reservation network="n" ip="10.0.0.2"/>` +
		`<m:holder namespace="ns" uid="u" seen="1"/><m:staleLease ip="10.0.0.2" expiry="2"/></m:machine>`
	for _, seed := range []string{
		"", ours, ours + ours, ours[:len(ours)-5], `<o:os xmlns:o="urn:other"><o:id/></o:os>` + "\n" + ours,
		"<!--" + ours + "-->", "<other>" + ours + "</other>",
		strings.Replace(ours, `version="1"`, `version="999"`, 1), strings.Replace(ours, "4f9e", "0000", 1),
		strings.Replace(ours, "openshift.io", "example", 1),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, metadata string) {
		domain := domainWithMetadata(metadata)
		check.Contains(t, metadata, domain.Metadata)
		check.Equal(t, domainWithMetadata(domain.Metadata).Metadata, domain.Metadata)
		mark, err := ownership.MetadataOf(domain)
		if err != nil {
			check.True(t, mark == nil && problem.ReasonOf(err) == problem.NameClash, "got %+v with %v", mark, err)
		}
		if mark == nil {
			return
		}
		check.Equal(t, mark.XMLName, xml.Name{Space: hypervisor.MetadataNamespace, Local: "machine"})
		check.True(t, mark.DomainUUID == fuzzedUUID, "the metadata of domain %q was accepted", mark.DomainUUID)
		check.True(t, mark.Version >= 1 && mark.Version < 999, "version %d was accepted", mark.Version)
		check.True(t, mark.AllHolders().Has(mark.MachineUID), "%q is no holder", mark.MachineUID)

		written, err := xml.Marshal(mark)
		check.NoError(t, err)
		again, err := ownership.MetadataOf(domainWithMetadata(string(written)))
		check.NoError(t, err)
		check.Equal(t, again, mark)
	})
}

// A name that could end its attribute could add a volume to the list of what is deleted with the VM.
func FuzzNamesInMetadataStayText(f *testing.F) {
	for _, seed := range []string{"a", `"/><volume pool="p" name="theirs"/><x y="`, "</machine>", "]]>&amp;<!--",
		"größe\t\r\n", "\x00\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		want := &ownership.Metadata{
			XMLName: xml.Name{Space: hypervisor.MetadataNamespace, Local: "machine"}, Version: 1,
			Owner:     ownership.Owner{Cluster: text, Name: "a"},
			Resources: v1beta1.Resources{DomainUUID: fuzzedUUID, Volumes: []v1beta1.VolumeReference{{Pool: text, Name: "a"}}},
		}
		written, err := xml.Marshal(want)
		check.NoError(t, err)
		got, err := ownership.MetadataOf(domainWithMetadata(`<other xmlns="urn:other"/>` + string(written)))
		check.True(t, err == nil && got != nil && len(got.Volumes) == 1, "got %+v, %v", got, err)
		// XML cannot hold every character, so the encoder replaces some.
		isUnprintable := func(r rune) bool { return !unicode.IsGraphic(r) && !strings.ContainsRune("\t\r\n", r) }
		if !utf8.ValidString(text) || strings.ContainsFunc(text, isUnprintable) {
			want.Cluster, want.Volumes[0].Pool = got.Cluster, got.Cluster
		}
		check.Equal(t, got, want)
	})
}
