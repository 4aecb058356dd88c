package controllerplugin

import (
	"testing"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"k8s.io/apimachinery/pkg/util/sets"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAStorageClassAsPeopleWriteIt(t *testing.T) {
	spec, err := specOf(map[string]string{"poolName": "ssd", "hostSelector": " rack in (b, a), disk = ssd", sidecarPrefix + "pvc/name": "x"})
	check.NoError(t, err)
	check.Equal(t, spec.HostSelector, "disk=ssd,rack in (a,b)")
	for says, parameters := range map[string]map[string]string{
		"names no pool":                  {},
		`unknown parameter "pool"`:       {"pool": "ssd"},
		`unknown parameter "fsType"`:     {"poolName": "ssd", "fsType": "xfs"},
		"write it as for kubectl get -l": {"poolName": "ssd", "hostSelector": "disk: ssd"},
	} {
		_, err := specOf(parameters)
		check.ErrorSays(t, err, says)
	}
}

func TestASizeIsWithinWhatWasAskedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes := &csipb.CapacityRange{RequiredBytes: rapid.Int64().Draw(t, "required"), LimitBytes: rapid.Int64().Draw(t, "limit")}
		size, err := sizeFor(sizes)
		isWhole := size%(1<<20) == 0 && size >= v1beta1.MinVolumeBytes && size <= v1beta1.MaxVolumeBytes
		if err == nil && (!isWhole || size < sizes.RequiredBytes || (sizes.LimitBytes != 0 && size > sizes.LimitBytes)) {
			t.Fatalf("the size is %d", size)
		}
	})
}

func TestAPodCanRunWhereItsVolumeIsEvenIfThatHostTakesNoOther(t *testing.T) {
	v := v1beta1.LibvirtVolume{Status: v1beta1.LibvirtVolumeStatus{AllowedHosts: []string{"roomy"}}}
	v.Name, v.Spec.PoolName = volumeid.Handle("", "data"), "lab"
	v.Spec.Record.Current = &v1beta1.VolumeCopy{Host: "full"}
	check.Equal(t, labelsByHost([]v1beta1.LibvirtVolume{v}), map[string]sets.Set[string]{
		"roomy": sets.New(volumeid.StorageLabel("lab", "")), "full": sets.New(volumeid.VolumeLabel(v.Name)),
	})
}
