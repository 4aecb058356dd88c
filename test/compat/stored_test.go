package compat

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// values lists the scalars in a value's JSON, as "path=value".
func values(t *testing.T, value any) (list []string) {
	t.Helper()
	document, err := json.Marshal(value)
	check.NoError(t, err)
	walkJSON(t, document, func(path string, value any) {
		switch value.(type) {
		case string, float64, bool:
			list = append(list, fmt.Sprintf("%s=%v", path, value))
		}
	})
	return list
}

// attributes lists the attributes in XML, as "element attribute=value".
func attributes(t *testing.T, text string) (list []string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return list
		}
		check.NoError(t, err)
		if element, ok := token.(xml.StartElement); ok {
			for _, a := range element.Attr {
				// libvirt adds a namespace prefix of its own.
				if a.Name.Space != "xmlns" {
					list = append(list, fmt.Sprintf("%s %s=%s", element.Name.Local, a.Name.Local, a.Value))
				}
			}
		}
	}
}

// Decoding ignores unknown fields, so these tests encode the result again to see what was dropped.

func TestMachinesDecodeWithoutLoss(t *testing.T) {
	fill := strings.NewReplacer("${SOCKET}", "/host/socket", "${IMAGE_SERVER}", "http://images.invalid")
	for name, text := range samples(t, "stored/machines/*.yaml") {
		t.Run(name, func(t *testing.T) {
			m := &machinev1.Machine{}
			check.NoError(t, yaml.UnmarshalStrict([]byte(fill.Replace(text)), m))
			check.True(t, v1beta1.IsOurs(m), "it counts as another provider's")
			check.Equal(t, v1beta1.IsMade(m), slices.Contains(finished, name))

			spec := v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil)
			check.NoError(t, spec.Errors.ToAggregate())
			check.NoError(t, lost(values(t, m.Spec.ProviderSpec.Value), values(t, spec.Config)))
			status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
			check.NoError(t, err)
			check.NoError(t, lost(values(t, m.Status.ProviderStatus), values(t, status)))
		})
	}
}

func TestLibvirtHostDecodesWithoutLoss(t *testing.T) {
	text := []byte(strings.ReplaceAll(sample(t, "stored/libvirthost.yaml"), "${SOCKET}", "/host/socket"))
	var stored map[string]any
	host := &v1beta1.LibvirtHost{}
	check.NoError(t, errors.Join(yaml.Unmarshal(text, &stored), yaml.UnmarshalStrict(text, host)))
	check.NoError(t, host.Spec.Validate().ToAggregate())
	check.NoError(t, lost(values(t, stored), values(t, host)))
}

func TestOwnershipMetadataDecodesWithoutLoss(t *testing.T) {
	element := regexp.MustCompile(`(?s)<metadata>(.*)</metadata>`)
	for name, text := range samples(t, "stored/domains/*.xml") {
		t.Run(name, func(t *testing.T) {
			domain := &libvirtxml.Domain{}
			check.NoError(t, domain.Unmarshal(text))
			metadata, err := vm.MarkOf(hypervisor.DescribeDomain(domain))
			check.NoError(t, err)
			check.True(t, metadata != nil, "the domain counts as unmanaged")
			encoded, err := xml.Marshal(metadata)
			check.NoError(t, err)
			check.NoError(t, lost(attributes(t, element.FindStringSubmatch(text)[1]), attributes(t, string(encoded))))
		})
	}
}

func TestImagesAreFound(t *testing.T) {
	w := newWorld(t)
	type summary struct {
		Volume, SHA256 string
		Whole          bool
		Users          int
	}
	var want, got []summary
	check.NoError(t, json.Unmarshal([]byte(sample(t, "offered/images.json")), &want))
	images, err := image.List(w.Ctx, w.host.Host)
	check.NoError(t, err)
	for _, i := range images {
		got = append(got, summary{i.Data.Name, i.SHA256, i.Marker != nil, i.Users})
		_, err := image.Find(w.Ctx, w.host.Host, rig.Lab, i.SHA256)
		check.True(t, (err == nil) == (i.Marker != nil), "looking up %s gives the error %v", i.Data.Name, err)
	}
	check.Equal(t, got, want)
}

func TestTheManagerContinuesWhereTheReleaseStopped(t *testing.T) {
	w := newWorld(t)
	const content = "what the guest wrote"
	for _, name := range finished {
		check.NoError(t, w.host.Upload(w.Ctx, rig.Lab, name, 0, []byte(content)))
	}
	before := w.host.Inventory()

	w.Start()
	w.AnswerClaim("claiming-claim-0-0", "192.168.126.151/24", "192.168.126.1")
	for _, name := range unfinished {
		w.Await(name, scene.Made)
	}
	w.awaitVerified()
	w.Settle()

	for _, name := range finished {
		stored, now := w.stored[name], w.Get(name)
		check.True(t, scene.Made(now) && scene.Is(v1beta1.InstanceUpToDate)(now), "%s", rig.Describe(now))
		check.NoError(t, lost(identity(t, stored), identity(t, now)))
		disk, err := w.host.Download(w.Ctx, rig.Lab, name, 0, uint64(len(content)))
		check.NoError(t, err)
		check.Equal(t, string(disk), content)
	}
	calls := w.host.TakeCalls()
	check.Equal(t, calls[string(hypervisor.Start)], len(unfinished))
	check.Equal(t, calls[string(hypervisor.PowerOff)]+calls[string(hypervisor.PressPower)], 0)
	check.NoError(t, lost(slices.DeleteFunc(before, isImage), w.host.Inventory()))
	check.Equal(t, w.Host("lab").Status.Machines, 1)
	check.Equal(t, w.images.Downloads.Load(), 1)

	w.expectCleanDeletion()
}

func TestTheManagerDeletesWhatItNeverSawRunning(t *testing.T) {
	w := newWorld(t)
	for name := range w.stored {
		w.BeginDelete(name)
	}
	w.Start()
	w.expectCleanDeletion()
}

func TestTheManagerCollectsTheReleasesOrphan(t *testing.T) {
	w := newWorld(t)
	w.Start("--orphan-policy=delete", "--orphan-grace-period=0s")
	w.Eventually("the orphan stays", func() bool { return !strings.Contains(strings.Join(w.host.Inventory(), "\n"), "orphan") })
	for _, name := range finished {
		_, err := w.host.DomainByName(w.Ctx, name)
		check.NoError(t, err)
	}
}

// identity lists what says which VM a Machine has, where it is, and what belongs to it.
func identity(t *testing.T, m *machinev1.Machine) []string {
	t.Helper()
	status := rig.Status(m)
	return values(t, map[string]any{
		"providerID": m.Spec.ProviderID, "labels": m.Labels, "annotations": m.Annotations, "addresses": m.Status.Addresses,
		"instanceID": status.InstanceID, "host": status.Host, "resources": status.Resources, "addressClaims": status.AddressClaims,
	})
}

func isImage(item string) bool { return strings.HasPrefix(item, "volume lab/mapi-image-") }

// awaitVerified waits until the manager has itself found the VM of every Machine that has one.
func (w *world) awaitVerified() {
	w.T.Helper()
	w.Until(func() error {
		page, err := w.Manager.Get(w.Ctx, "/statusz")
		check.NoError(w.T, err)
		var status struct{ MachinesVerified int }
		check.NoError(w.T, json.Unmarshal([]byte(page), &status))
		if status.MachinesVerified != len(w.stored) {
			return fmt.Errorf("the manager has not found %d VMs: %s", len(w.stored), page)
		}
		return nil
	})
}

// expectCleanDeletion deletes the Machines and their LibvirtHost. Only base images and the orphan may stay.
func (w *world) expectCleanDeletion() {
	w.T.Helper()
	w.DeleteAll()
	w.Kubectl("", "delete", "libvirthost", "lab")
	check.Equal(w.T, w.Kubectl("", "get", "ipaddressclaims", "-o", "name"), "")
	check.Equal(w.T, slices.DeleteFunc(w.host.Inventory(), isImage), []string{
		"dhcp lab orphan 192.168.126.51 {Live:true Saved:true}", "domain orphan",
		"volume lab/guest", "volume lab/halt", "volume lab/orphan", "volume lab/orphan_console",
	})
}
