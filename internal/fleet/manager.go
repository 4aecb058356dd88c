package fleet

import (
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ManagerAnnotation on a LibvirtHost holds its Claim as JSON.
const ManagerAnnotation = v1beta1.Group + "/manager"

// ReasonOtherManager is the reason of the event that reports an OtherManagerError.
const ReasonOtherManager = "OtherManager"

// Manager is one installation of the manager, with all its replicas and releases. The JSON names are a stored format.
type Manager struct {
	// Lease is the namespace and name of its leader election lease. Processes that share one never act at once.
	Lease string `json:"lease"`
	// Kinds are the kinds of Machine that it serves.
	Kinds []string `json:"kinds,omitempty"`
}

// Serves reports whether the manager reconciles Machines of a kind.
func (m Manager) Serves(kind string) bool { return slices.Contains(m.Kinds, kind) }

// Claim says which manager a LibvirtHost belongs to.
type Claim struct {
	Manager
	// Host is the LibvirtHost's UID. So the claim is void on a copy that was moved or restored.
	Host types.UID `json:"host"`
	// Idle is true until the manager has a Machine or a cluster in the namespace. Until then, one that has may take over.
	Idle bool `json:"idle,omitempty"`
}

// ClaimOn returns a LibvirtHost's claim, and whether it has one.
func ClaimOn(host *v1beta1.LibvirtHost) (Claim, bool) {
	var claim Claim
	err := json.Unmarshal([]byte(host.Annotations[ManagerAnnotation]), &claim)
	if err != nil || claim.Host != host.UID {
		return Claim{}, false
	}
	return claim, true
}

// SetOn writes the annotation.
func (c Claim) SetOn(host *v1beta1.LibvirtHost) {
	c.Host = host.UID
	// Strings and booleans always encode.
	text, _ := json.Marshal(c)
	metav1.SetMetaDataAnnotation(&host.ObjectMeta, ManagerAnnotation, string(text))
}

// Manages reports whether a LibvirtHost belongs to this manager, which must otherwise leave it alone.
func (f *Fleet) Manages(host *v1beta1.LibvirtHost) bool {
	claim, _ := ClaimOn(host)
	return claim.Lease == f.Manager.Lease
}

// OtherManagerError means that a LibvirtHost belongs to another manager.
type OtherManagerError struct {
	Host  Key
	Other Manager
}

func (e *OtherManagerError) Error() string {
	return fmt.Sprintf("LibvirtHost %s belongs to the manager with the lease %s, so this one leaves it alone: "+
		"if that manager is gone for good, run kubectl annotate libvirthosts --all -n %s %s-",
		e.Host.Name, e.Other.Lease, e.Host.Namespace, ManagerAnnotation)
}

// CheckManager returns an OtherManagerError if the host's own manager looks after Machines of this kind.
func (l Connection) CheckManager(kind string) error {
	if l.Other == nil || !l.Other.Serves(kind) {
		return nil
	}
	return &OtherManagerError{Host: Key{Namespace: l.Object.Namespace, Name: l.Object.Name}, Other: *l.Other}
}

// HasWorkIn reports whether this manager has had a Machine or a cluster in a namespace since it started.
func (f *Fleet) HasWorkIn(namespace string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.busy.Has(namespace)
}

// noteWork has the idle claims on a namespace's hosts settled. The caller holds the lock.
func (f *Fleet) noteWork(namespace string) {
	if f.busy.Has(namespace) {
		return
	}
	f.busy.Insert(namespace)
	for key, e := range f.entries {
		if key.Namespace == namespace && e.Idle {
			f.OnChange(key)
		}
	}
}
