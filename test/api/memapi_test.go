package api

import (
	"context"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/memapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// The simulation's API server must behave as the real one does, in all that the manager relies on.
func TestTheSimulationsAPIServerIsLikeTheRealOne(t *testing.T) {
	t.Parallel()
	s := scene.New(t, cluster)
	inMemory := memapi.New(uuid.NewUUID, memapi.Resource{GroupVersionKind: machinev1.GroupVersion.WithKind("Machine"), Plural: "machines"})
	for name, config := range map[string]*rest.Config{"real": cluster.Config, "in memory": {Host: "http://api.invalid", Transport: inMemory}} {
		t.Run(name, func(t *testing.T) {
			c, err := client.NewWithWatch(config, client.Options{Scheme: cluster.Client.Scheme()})
			check.NoError(t, err)
			server := serverContract{WithWatch: c, t: t, ctx: s.Ctx, namespace: s.Namespace}
			m := server.creates()
			events, err := c.Watch(s.Ctx, &machinev1.MachineList{}, client.InNamespace(s.Namespace),
				&client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: m.ResourceVersion}})
			check.NoError(t, err)
			defer events.Stop()
			server.updates(m)
			server.selects(m)
			server.deletes(m)
			var got []watch.EventType
			for range 4 {
				got = append(got, (<-events.ResultChan()).Type)
			}
			check.Equal(t, got, []watch.EventType{watch.Modified, watch.Modified, watch.Modified, watch.Deleted})
		})
	}
}

type serverContract struct {
	client.WithWatch
	t         *testing.T
	ctx       context.Context
	namespace string
}

func (c serverContract) expect(is func(error) bool, err error) {
	c.t.Helper()
	check.True(c.t, is(err), "got the error %v", err)
}

func (c serverContract) creates() *machinev1.Machine {
	m := rig.Machine(c.namespace, "", rig.AnyHost(fake.BaseImage))
	m.GenerateName, m.Finalizers, m.Status.Phase = "m-", []string{"example.com/kept"}, new(machinev1.PhaseRunning)
	check.NoError(c.t, c.Create(c.ctx, m))
	check.True(c.t, len(m.Name) == len("m-12345") && m.UID != "" && m.Generation == 1, "it has stored %+v", m.ObjectMeta)
	stored := &machinev1.Machine{}
	check.NoError(c.t, c.Get(c.ctx, client.ObjectKeyFromObject(m), stored))
	check.Equal(c.t, stored.Status.Phase, nil)
	c.expect(apierrors.IsAlreadyExists, c.Create(c.ctx, rig.Machine(c.namespace, m.Name, rig.AnyHost(fake.BaseImage))))
	return stored
}

// updates changes the object twice.
func (c serverContract) updates(m *machinev1.Machine) {
	first := m.DeepCopy()
	check.NoError(c.t, c.Patch(c.ctx, m, client.MergeFrom(first)))
	check.Equal(c.t, m.ResourceVersion, first.ResourceVersion)

	both := client.RawPatch(types.MergePatchType, []byte(`{"spec":{"providerID":"id"},"status":{"phase":"Running"}}`))
	check.NoError(c.t, c.Status().Patch(c.ctx, m, both))
	check.True(c.t, m.Spec.ProviderID == nil && m.Status.Phase != nil && m.Generation == 1, "a status patch has stored %+v", m)
	m.Spec.ProviderID, m.Status.Phase = new("id"), new(machinev1.PhaseFailed)
	check.NoError(c.t, c.Update(c.ctx, m))
	check.True(c.t, *m.Status.Phase == machinev1.PhaseRunning && m.Generation == 2, "an update has stored %+v", m)

	c.expect(apierrors.IsConflict, c.Update(c.ctx, first.DeepCopy()))
	c.expect(apierrors.IsConflict,
		c.Patch(c.ctx, first.DeepCopy(), client.MergeFromWithOptions(first, client.MergeFromWithOptimisticLock{})))
	otherUID := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"uid":"other"}}`))
	check.ErrorSays(c.t, c.Patch(c.ctx, m.DeepCopy(), otherUID))
}

func (c serverContract) selects(m *machinev1.Machine) {
	count := func(option client.ListOption) int {
		list := &machinev1.MachineList{}
		check.NoError(c.t, c.List(c.ctx, list, client.InNamespace(c.namespace), option))
		return len(list.Items)
	}
	check.Equal(c.t, []int{
		count(client.MatchingLabels(m.Labels)), count(client.HasLabels{"other"}),
		count(client.MatchingFields{"metadata.name": m.Name}), count(client.MatchingFields{"metadata.name": "other"}),
	}, []int{1, 0, 1, 0})
}

// deletes changes the object once, and then removes it.
func (c serverContract) deletes(m *machinev1.Machine) {
	c.expect(apierrors.IsConflict, c.Delete(c.ctx, m, client.Preconditions{UID: new(types.UID("other"))}))
	check.NoError(c.t, c.Delete(c.ctx, m, client.Preconditions{UID: &m.UID}))
	check.NoError(c.t, c.Get(c.ctx, client.ObjectKeyFromObject(m), m))
	check.True(c.t, m.DeletionTimestamp != nil && m.Generation == 3, "a deletion has stored %+v", m.ObjectMeta)
	lastVersion := m.ResourceVersion
	m.Finalizers = nil
	check.NoError(c.t, c.Update(c.ctx, m))
	check.Equal(c.t, m.ResourceVersion, lastVersion)
	c.expect(apierrors.IsNotFound, c.Get(c.ctx, client.ObjectKeyFromObject(m), m))
}
