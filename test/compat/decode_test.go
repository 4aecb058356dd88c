package compat

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
)

// Decoding ignores unknown fields, so these tests encode the result again to see what was dropped.

// forEachSample runs a test on the matching files of every scene of every release.
func forEachSample(t *testing.T, pattern string, test func(t *testing.T, text []byte)) {
	t.Helper()
	fill := strings.NewReplacer("${IMAGE_SERVER}", "http://images.invalid", "${SOCKET", "/socket", "${", "")
	for _, file := range glob(t, "testdata", "v*", "stored", "*", pattern) {
		text := placeholder.ReplaceAllStringFunc(surface.ReadFile(t, file), func(name string) string {
			return strings.TrimSuffix(fill.Replace(name), "}")
		})
		t.Run(file, func(t *testing.T) { test(t, []byte(text)) })
	}
}

// decode reads an object into today's type, which must have every field of it.
func decode[T any](t *testing.T, text []byte) *T {
	t.Helper()
	var stored map[string]any
	check.NoError(t, yaml.Unmarshal(text, &stored))
	obj := new(T)
	check.NoError(t, yaml.UnmarshalStrict(text, obj))
	check.NoError(t, lost(surface.Values(t, stored), surface.Values(t, obj)))
	return obj
}

// expectAnnotationRead compares the JSON in an annotation, if the object has it, with what today's code read from it.
// The keys are spelt out in these tests, so that they do not change with a constant.
func expectAnnotationRead(t *testing.T, obj metav1.Object, key string, read any) {
	t.Helper()
	text, found := obj.GetAnnotations()[key]
	if found {
		check.NoError(t, lost(surface.Values(t, json.RawMessage(text)), surface.Values(t, read)))
	}
}

func expectLocationRead(t *testing.T, obj metav1.Object) {
	t.Helper()
	location, _ := ownership.LocationOf(obj)
	expectAnnotationRead(t, obj, "libvirtproviderconfig.openshift.io/location", location)
}

func TestMachinesDecodeWithoutLoss(t *testing.T) {
	forEachSample(t, "objects/machine/*.yaml", func(t *testing.T, text []byte) {
		// Cluster API's kind of this name is not ours to decode.
		if strings.HasPrefix(string(text), "apiVersion: cluster.x-k8s.io/") {
			return
		}
		m := decode[machinev1.Machine](t, text)
		check.True(t, v1beta1.IsOurs(m), "it counts as another provider's")
		check.Equal(t, v1beta1.IsMade(m), m.Spec.ProviderID != nil)

		spec := v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil)
		check.NoError(t, spec.Errors.ToAggregate())
		check.NoError(t, lost(surface.Values(t, m.Spec.ProviderSpec.Value), surface.Values(t, spec.Config)))
		if m.Status.ProviderStatus != nil {
			status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
			check.NoError(t, err)
			check.NoError(t, lost(surface.Values(t, m.Status.ProviderStatus), surface.Values(t, status)))
		}
		expectLocationRead(t, m)
	})
}

func TestOurKindsDecodeWithoutLoss(t *testing.T) {
	forEachSample(t, "objects/libvirthost/*.yaml", func(t *testing.T, text []byte) {
		check.NoError(t, decode[v1beta1.LibvirtHost](t, text).Spec.Validate().ToAggregate())
	})
	forEachSample(t, "objects/libvirtmachine/*.yaml", func(t *testing.T, text []byte) {
		expectLocationRead(t, decode[v1alpha1.LibvirtMachine](t, text))
	})
	forEachSample(t, "objects/libvirtmachinetemplate/*.yaml", func(t *testing.T, text []byte) {
		decode[v1alpha1.LibvirtMachineTemplate](t, text)
	})
	forEachSample(t, "objects/libvirtcluster/*.yaml", func(t *testing.T, text []byte) {
		cluster := decode[v1alpha1.LibvirtCluster](t, text)
		expectAnnotationRead(t, cluster, "libvirtproviderconfig.openshift.io/endpoint-reservation",
			endpoint.ReservationOf(cluster))
	})
}

func TestOwnershipMetadataDecodesWithoutLoss(t *testing.T) {
	element := regexp.MustCompile(`(?s)<metadata>(.*)</metadata>`)
	forEachSample(t, "hosts/*/domains/*.xml", func(t *testing.T, text []byte) {
		domain := &libvirtxml.Domain{}
		check.NoError(t, domain.Unmarshal(string(text)))
		metadata, err := ownership.MetadataOf(hypervisor.DescribeDomain(domain))
		check.NoError(t, err)
		check.True(t, metadata != nil, "the domain counts as unmanaged")
		encoded, err := xml.Marshal(metadata)
		check.NoError(t, err)
		check.NoError(t, lost(attributes(t, string(element.FindSubmatch(text)[1])), attributes(t, string(encoded))))
	})
}

// attributes lists the attributes in XML, as "element attribute=value".
func attributes(t *testing.T, text string) (list []string) {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(text))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return list
		}
		check.NoError(t, err)
		element, _ := token.(xml.StartElement)
		for _, a := range element.Attr {
			// libvirt adds a namespace prefix of its own.
			if a.Name.Space != "xmlns" {
				list = append(list, fmt.Sprintf("%s %s=%s", element.Name.Local, a.Name.Local, a.Value))
			}
		}
	}
}
