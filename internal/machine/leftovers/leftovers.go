// Package leftovers stores what deleted Machines have left on their hosts. Each record is a ConfigMap in the Machine's
// namespace, since it must outlive both the Machine and its host.
package leftovers

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// Label is on every record. Its value is the format's version.
	Label   = v1beta1.Group + "/leftovers"
	version = "1"

	namePrefix = "libvirt-leftovers-"
	dataKey    = "leftovers.json"
	// maxBytes is many times what the largest VM needs.
	maxBytes = 64 << 10
)

// Record is a stored list of leftovers.
type Record struct {
	ownership.Leftovers
	object *corev1.ConfigMap
}

// Name returns the name of the record's ConfigMap.
func (r Record) Name() string { return r.object.Name }

// nameOf gives the same leftovers the same name, so that a deletion that is repeated stores them once.
func nameOf(l ownership.Leftovers) string {
	if l.Released {
		return namePrefix + l.DomainUUID
	}
	sum := crc32.ChecksumIEEE(fmt.Append(nil, l.Host.HostReference, l.Volumes))
	return fmt.Sprintf("%s%s-%08x", namePrefix, l.DomainUUID, sum)
}

// Store records leftovers. It does nothing in a namespace that is being deleted, which accepts no new object.
func Store(ctx context.Context, c client.Writer, l ownership.Leftovers) error {
	l.Cause = problem.Truncate(l.Cause)
	text, err := json.Marshal(l)
	if err != nil {
		return err
	}
	err = c.Create(ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: l.Namespace, Name: nameOf(l), Labels: map[string]string{Label: version}},
		Data:       map[string]string{dataKey: string(text)},
	})
	if err == nil || apierrors.IsAlreadyExists(err) || apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		return nil
	}
	return fmt.Errorf("record what stays on the host in a ConfigMap: %w", err)
}

// StoreFor records the leftovers of a Machine of either API. It reads the Machine into an empty object of its kind.
func StoreFor(ctx context.Context, c client.Client, machine client.Object, l ownership.Leftovers) error {
	if err := c.Get(ctx, client.ObjectKey{Namespace: l.Namespace, Name: l.Machine}, machine); err != nil {
		return err
	}
	l.Created = machine.GetCreationTimestamp().Time
	return Store(ctx, c, l)
}

// List returns the records of a namespace, or with "" of all. It returns the valid ones even with an error.
func List(ctx context.Context, from client.Reader, namespace string) ([]Record, error) {
	list := &corev1.ConfigMapList{}
	if err := from.List(ctx, list, client.InNamespace(namespace), client.MatchingLabels{Label: version}); err != nil {
		return nil, fmt.Errorf("list the records of leftovers: %w", err)
	}
	var records []Record
	var errs []error
	for i := range list.Items {
		object := &list.Items[i]
		l, err := decode(object.Data[dataKey])
		if err != nil {
			errs = append(errs, fmt.Errorf("ConfigMap %s/%s is not a valid record, since %w: correct or delete it",
				object.Namespace, object.Name, err))
			continue
		}
		l.Namespace = object.Namespace
		records = append(records, Record{l, object})
	}
	return records, errors.Join(errs...)
}

func decode(text string) (ownership.Leftovers, error) {
	var l ownership.Leftovers
	if len(text) > maxBytes {
		return l, fmt.Errorf("%s is over %d KiB", dataKey, maxBytes>>10)
	}
	if err := json.Unmarshal([]byte(text), &l); err != nil {
		return l, fmt.Errorf("%s cannot be read (%w)", dataKey, err)
	}
	if l.Machine == "" || l.DomainUUID == "" || v1beta1.CanonicalUUID(l.DomainUUID) != l.DomainUUID {
		return l, errors.New("it needs a machine and a domainUUID")
	}
	return l, nil
}

// Keep narrows a record to what is still left, and deletes it if that is nothing.
func (r Record) Keep(ctx context.Context, c client.Writer, left v1beta1.Resources) error {
	if len(left.Volumes)+len(left.Reservations) == 0 {
		return client.IgnoreNotFound(c.Delete(ctx, r.object))
	}
	r.Volumes, r.Reservations = left.Volumes, left.Reservations
	text, err := json.Marshal(r.Leftovers)
	if err != nil || string(text) == r.object.Data[dataKey] {
		return err
	}
	next := r.object.DeepCopy()
	next.Data[dataKey] = string(text)
	return client.IgnoreNotFound(c.Update(ctx, next))
}

// ForgetReleased deletes the record of a released Machine's VM, if there is one.
func ForgetReleased(ctx context.Context, c client.Writer, namespace, domainUUID string) error {
	name := nameOf(ownership.Leftovers{DomainUUID: domainUUID, Released: true})
	record := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	return client.IgnoreNotFound(c.Delete(ctx, record))
}
