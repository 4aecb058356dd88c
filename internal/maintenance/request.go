// Package maintenance has what may be asked of a VM that exists, such as a migration, and how far that has got. It
// also chooses how a Machine leaves its host. It does no I/O.
package maintenance

import (
	"encoding/json"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The annotations of a Machine or a LibvirtMachine that make a Request. The manager removes them once it has done that.
const (
	// ToAnnotation names the LibvirtHost that the VM is to be on, and FromAnnotation one that it is to leave.
	ToAnnotation   = v1beta1.Group + "/migrate-to"
	FromAnnotation = v1beta1.Group + "/migrate-from"
	// OfflineAnnotation is "true" if the Node is to be drained, and the guest shut down, for that.
	OfflineAnnotation = v1beta1.Group + "/migrate-offline"
	// ResizeAnnotation is "true" if the guest is to be restarted, should an edit of its spec need that.
	ResizeAnnotation = v1beta1.Group + "/resize"
	// EvacuateAnnotation is the drain's own. It holds Live, Offline or ShutDown.
	EvacuateAnnotation = v1beta1.Group + "/evacuate"
	// GivenUpAnnotation is the engine's own. It holds a Failure as JSON.
	GivenUpAnnotation = v1beta1.Group + "/migration-given-up"
)

// Method is how a Machine gets out of the way of its host's maintenance. The values are a stored format.
type Method string

// The methods. A Machine without one is blocked.
const (
	Live     Method = "Live"
	Replace  Method = "Replace"
	Offline  Method = "Offline"
	ShutDown Method = "ShutDown"
)

// Request is what a Machine's annotations ask for. The zero value asks for nothing.
type Request struct {
	To, From        string
	Offline, Resize bool
	Evacuate        Method
	GivenUp         Failure
}

// Failure is an offline migration that is not tried again. The zero value is none. The JSON names are a stored format.
type Failure struct {
	// To is the request's Target.
	To    string `json:"to,omitempty"`
	Cause string `json:"cause"`
}

// decodeFailure takes a text that is damaged for none.
func decodeFailure(text string) (failure Failure) {
	if text == "" || json.Unmarshal([]byte(text), &failure) != nil {
		return Failure{}
	}
	return failure
}

func (f Failure) encode() string {
	if f.Cause == "" {
		return ""
	}
	// Strings always encode.
	text, _ := json.Marshal(f)
	return string(text)
}

// RequestOf reads an object's annotations.
func RequestOf(obj metav1.Object) Request {
	value := func(key string) string { return strings.TrimSpace(obj.GetAnnotations()[key]) }
	return Request{
		To: value(ToAnnotation), From: value(FromAnnotation), Evacuate: Method(value(EvacuateAnnotation)),
		Offline: strings.EqualFold(value(OfflineAnnotation), "true"),
		Resize:  strings.EqualFold(value(ResizeAnnotation), "true"),
		GivenUp: decodeFailure(value(GivenUpAnnotation)),
	}
}

// SetOn is the reverse of RequestOf.
func (r Request) SetOn(obj metav1.Object) {
	flag := map[bool]string{true: "true"}
	setAnnotation(obj, ToAnnotation, r.To)
	setAnnotation(obj, FromAnnotation, r.From)
	setAnnotation(obj, OfflineAnnotation, flag[r.Offline])
	setAnnotation(obj, ResizeAnnotation, flag[r.Resize])
	setAnnotation(obj, EvacuateAnnotation, string(r.Evacuate))
	setAnnotation(obj, GivenUpAnnotation, r.GivenUp.encode())
}

// setAnnotation removes one whose value is empty.
func setAnnotation(obj metav1.Object, key, value string) {
	if value == "" {
		delete(obj.GetAnnotations(), key)
		return
	}
	obj.SetAnnotations(labels.Merge(obj.GetAnnotations(), labels.Set{key: value}))
}

// Leaves reports whether a VM on a LibvirtHost is to be migrated.
func (r Request) Leaves(host string) bool {
	if r.Evacuate != "" {
		return r.Evacuate == Live || r.Evacuate == Offline
	}
	return (r.To != "" && r.To != host) || (r.From != "" && r.From == host)
}

// Target returns the host that a migration must go to, or "" for any. A drain heeds none.
func (r Request) Target() string {
	if r.Evacuate != "" {
		return ""
	}
	return r.To
}

// IsOffline reports whether a migration shuts the guest down.
func (r Request) IsOffline() bool { return r.Evacuate == Offline || (r.Evacuate == "" && r.Offline) }

// IsGivenUp reports whether an offline migration to this request's target has failed for good.
func (r Request) IsGivenUp() bool { return r.GivenUp.Cause != "" && r.GivenUp.To == r.Target() }

// WithoutMove returns what is left of a request once the VM has been migrated.
func (r Request) WithoutMove() Request { return Request{Resize: r.Resize} }
