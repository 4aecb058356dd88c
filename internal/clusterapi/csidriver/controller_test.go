package csidriver

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestACopyOfAClusterNeitherServesNorDeletesItsVolumes(t *testing.T) {
	alone, shared := v1alpha1.LibvirtMachine{}, v1alpha1.LibvirtMachine{}
	ownership.Location{Shared: true}.SetOn(&shared.ObjectMeta)
	volume := func(id string, checkedBy types.UID) []v1beta1.LibvirtVolume {
		v := v1beta1.LibvirtVolume{ObjectMeta: metav1.ObjectMeta{UID: "own"}}
		v.Spec.Record = v1beta1.VolumeRecord{ID: id, CheckedBy: checkedBy}
		return []v1beta1.LibvirtVolume{v}
	}
	check.Equal(t, []bool{
		mayLiveElsewhere([]v1alpha1.LibvirtMachine{alone}, volume("id", "own")),
		mayLiveElsewhere([]v1alpha1.LibvirtMachine{alone}, volume("", "")),
		mayLiveElsewhere([]v1alpha1.LibvirtMachine{alone, shared}, volume("id", "own")),
		mayLiveElsewhere([]v1alpha1.LibvirtMachine{alone}, volume("id", "original")),
	}, []bool{false, false, true, true})
}

func TestOnlyWhatNoPersistentVolumeRetainsIsDeleted(t *testing.T) {
	pv := func(driver, handle string, policy corev1.PersistentVolumeReclaimPolicy) (made corev1.PersistentVolume) {
		made.Spec.CSI = &corev1.CSIPersistentVolumeSource{Driver: driver, VolumeHandle: handle}
		made.Spec.PersistentVolumeReclaimPolicy = policy
		return made
	}
	check.Equal(t, handlesToDelete([]corev1.PersistentVolume{
		{}, pv(volumeid.Driver, "once", "Delete"), pv("other", "theirs", "Delete"),
		pv(volumeid.Driver, "twice", "Delete"), pv(volumeid.Driver, "twice", "Retain"),
	}), sets.New("once"))
}
