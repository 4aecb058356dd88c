package machineapi

import (
	"cmp"
	"slices"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/lru"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const machineKind = engine.MachineAPIKind

// keptSpecs is more than most clusters have MachineSets.
const keptSpecs = 64

// converter turns Machines into the engine's plain values.
type converter struct {
	// specs holds decoded providerSpecs by their text, which a MachineSet's Machines share.
	specs *lru.Cache
	// leadingSince returns when this process first worked on a Machine, which a standby does not.
	leadingSince func() time.Time
}

func newConverter() *converter {
	return &converter{specs: lru.New(keptSpecs), leadingSince: sync.OnceValue(time.Now)}
}

func keyOf(m *machinev1.Machine) engine.Key {
	return engine.Key{Kind: machineKind, Namespace: m.Namespace, Name: m.Name}
}

func objectKey(key engine.Key) client.ObjectKey {
	return client.ObjectKey{Namespace: key.Namespace, Name: key.Name}
}

// specOf returns a Machine's spec. Callers must not change it.
func (c *converter) specOf(m *machinev1.Machine) v1beta1.Decoded {
	value := m.Spec.ProviderSpec.Value
	if value == nil || len(value.Raw) > v1beta1.MaxSpecBytes {
		return v1beta1.DecodeSpec(value, review.SpecPath)
	}
	text := string(value.Raw)
	if known, ok := c.specs.Get(text); ok {
		return known.(v1beta1.Decoded)
	}
	decoded := v1beta1.DecodeSpec(value, review.SpecPath)
	c.specs.Add(text, decoded)
	return decoded
}

// statusOf decodes the providerStatus. It also sets Inherited if another provider may have worked
// on the Machine: the Machine has a phase, and nothing that we would have written.
func (c *converter) statusOf(m *machinev1.Machine) (*v1beta1.LibvirtMachineProviderStatus, error) {
	status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		return nil, err
	}
	// Our own controller sets the phase Deleting before it calls us, so that phase alone shows nothing.
	phase, older := ptr.Deref(m.Status.Phase, ""), m.CreationTimestamp.Time.Before(c.leadingSince())
	begun := phase != "" && (phase != machinev1.PhaseDeleting || older || status.InstanceID != "")
	if begun && status.Host == nil && conditions.Get(m, v1beta1.MachineCreated) == nil {
		_, annotated := ownership.LocationOf(m)
		status.Inherited = status.Inherited || !annotated
	}
	return status, nil
}

func (c *converter) machineOf(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) engine.Machine {
	spec := c.specOf(m)
	location, _ := ownership.LocationOf(m)
	plain := engine.Machine{
		Key: keyOf(m), UID: m.UID, Generation: m.Generation, ClusterID: m.Labels[machinev1.MachineClusterIDLabel], Spec: spec.Config,
		Provisioned:  v1beta1.IsMade(m),
		ProviderUUID: v1beta1.DomainUUID(ptr.Deref(m.Spec.ProviderID, "")), InstanceID: v1beta1.CanonicalUUID(status.InstanceID),
		HostLabel: m.Labels[v1beta1.HostLabel], Inherited: status.Inherited, Deleting: m.DeletionTimestamp != nil,
		Release: m.Annotations[v1beta1.ReleaseAnnotation] == "true", SameHost: m.Annotations[v1beta1.SameHostAnnotation] == "true",
		Stopped: m.Annotations[engine.StoppedAnnotation] == "true", Decisions: ownership.DecisionsOf(m),
		Record: engine.Record{Location: location, Host: status.Host, Resources: status.Resources, Warnings: createWarningsOf(status)},
	}
	if errs := slices.Concat(v1beta1.ValidateName(m.Name, spec.Config), spec.Errors); len(errs) > 0 {
		plain.SpecError = problem.New(problem.InvalidSpec, "%w", errs.ToAggregate())
	}
	// One that is being replaced does not count for the spread, so that its replacement can take its place.
	if owner := metav1.GetControllerOfNoCopy(m); owner != nil && replacement.MethodOf(m) == "" {
		_, set := replacement.SetOf(m)
		plain.Group = cmp.Or(set, owner.UID)
	}
	if adopt, given := m.Annotations[v1beta1.AdoptAnnotation]; given {
		plain.Adopt = &adopt
	}
	if deleted := conditions.Get(m, v1beta1.InstanceDeleted); deleted != nil && deleted.Reason == string(problem.ShuttingDown) {
		plain.ShutdownBegan = deleted.LastTransitionTime.Time
	}
	return plain
}
