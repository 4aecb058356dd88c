package ownership

import (
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// TakeOverAnnotation is a person's word that the other holders of a Machine's VM are gone for good. Its value starts
// with the Machine's UID, so it means nothing in a template or on a copy. Each value is carried out once.
const TakeOverAnnotation = v1beta1.Group + "/take-over"

// DefaultHolderTimeout is how long a take-over gives the other holders to answer. It outlasts a restart of their
// manager, and a change of its leader.
const DefaultHolderTimeout = 90 * time.Second

// maxRequestBytes bounds what is copied from the annotation into the location.
const maxRequestBytes = 128

// TakeOver is how far a take-over has got. The JSON names are a stored format.
type TakeOver struct {
	// Request is the value of the TakeOverAnnotation.
	Request string        `json:"request"`
	State   TakeOverState `json:"state"`
}

// TakeOverState is the stage of a take-over.
type TakeOverState string

const (
	// TakeOverWaiting means that the other holders have been asked, and still have time to answer.
	TakeOverWaiting TakeOverState = "Waiting"
	// TakeOverDone means that the Machine is the sole holder.
	TakeOverDone TakeOverState = "Done"
	// TakeOverRefused means that another holder has answered, and so keeps its hold.
	TakeOverRefused TakeOverState = "Refused"
)

// NewTakeOverRequest returns a value for a Machine's TakeOverAnnotation.
func NewTakeOverRequest(uid types.UID, now time.Time) string {
	return string(uid) + "/" + now.UTC().Format(time.RFC3339Nano)
}

// TakeOverRequestOf returns the value of an object's TakeOverAnnotation, or "" if that was not written for this object.
func TakeOverRequestOf(obj metav1.Object) string {
	request := obj.GetAnnotations()[TakeOverAnnotation]
	if len(request) > maxRequestBytes || !strings.HasPrefix(request, string(obj.GetUID())+"/") {
		return ""
	}
	return request
}

func takeOverCommand(namespace string) string { return "kubectl libvirt take-over -n " + namespace }

// IsOpen reports whether a request has yet to be carried out. The receiver is the last take-over on record.
func (t TakeOver) IsOpen(request string) bool {
	return request != "" && (request != t.Request || t.State == TakeOverWaiting)
}

// Step returns the holders without those that have let a question time out. A new request first asks them all, so
// that a take-over by mistake takes nothing from a cluster that is running.
func (t TakeOver) Step(request string, holders Holders, me string, now time.Time, timeout time.Duration) Holders {
	if !t.IsOpen(request) {
		return holders
	}
	if request != t.Request {
		holders = holders.Ask(me, now)
	}
	return slices.DeleteFunc(slices.Clone(holders), func(h Holder) bool {
		return h.UID != me && h.Asked != 0 && now.Sub(time.Unix(h.Asked, 0)) > timeout
	})
}

// After returns the record of a take-over whose Step has been written, and has left these other holders.
func (t TakeOver) After(request string, others Holders) TakeOver {
	_, waiting := others.Silent()
	switch {
	case !t.IsOpen(request):
		return t
	case waiting:
		return TakeOver{Request: request, State: TakeOverWaiting}
	case len(others) > 0:
		return TakeOver{Request: request, State: TakeOverRefused}
	default:
		return TakeOver{Request: request, State: TakeOverDone}
	}
}
