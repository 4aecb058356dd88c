package libvirtcluster

import (
	"cmp"
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

const (
	defaultPort = 6443
	// fieldOwner is the name under which the API server records the manager's writes.
	fieldOwner = "machine-api-provider-libvirt"
)

// storeEndpoint writes the endpoint to the spec, and keeps a copy in the status. A manifest with an empty host takes
// it out of the spec each time that it is applied, and this puts it back.
func (s *scope) storeEndpoint(ctx context.Context, next v1alpha1.Endpoint) error {
	cluster := s.cluster.Spec
	next.Port = cmp.Or(next.Port, cluster.ControlPlaneEndpoint.Port, cluster.ClusterNetwork.APIServerPort, defaultPort)
	err := s.change(ctx, func(c *v1alpha1.LibvirtCluster) {
		// Replacing the object drops the annotation together with the host.
		if c.Spec.ControlPlaneEndpoint.Host == "" && s.status.EndpointReservation != "" {
			metav1.SetMetaDataAnnotation(&c.ObjectMeta, endpoint.Annotation, s.status.EndpointReservation)
		}
		c.Spec.ControlPlaneEndpoint = next
		delete(c.Annotations, endpoint.CandidateAnnotation)
	})
	if err != nil {
		return err
	}
	isSettled := s.status.ControlPlaneEndpoint == next && s.isReadyAtThisGeneration()
	s.status.ControlPlaneEndpoint = next
	s.status.EndpointReservation = s.object.Annotations[endpoint.Annotation]
	if isSettled {
		return nil
	}
	return s.disownEndpoint(ctx)
}

func (s *scope) isReadyAtThisGeneration() bool {
	ready := meta.FindStatusCondition(s.status.Conditions, clusterv1.ReadyCondition)
	return ready != nil && ready.Status == metav1.ConditionTrue && ready.ObservedGeneration == s.object.Generation
}

// disownEndpoint takes the endpoint out of the manager's own entry in managedFields. While it is there, a server-side
// apply of an empty host is refused as a conflict.
func (s *scope) disownEndpoint(ctx context.Context) error {
	// The cache drops managedFields.
	live := &v1alpha1.LibvirtCluster{}
	if err := s.Server.Get(ctx, client.ObjectKeyFromObject(s.object), live); err != nil {
		return err
	}
	s.object.ManagedFields = live.ManagedFields
	return s.change(ctx, func(c *v1alpha1.LibvirtCluster) {
		for _, entry := range c.ManagedFields {
			if entry.Manager == fieldOwner && entry.FieldsV1 != nil {
				dropEndpoint(entry.FieldsV1)
			}
		}
	})
}

func dropEndpoint(owned *metav1.FieldsV1) {
	var fields map[string]any
	if json.Unmarshal(owned.GetRawBytes(), &fields) != nil {
		return
	}
	path := []string{"f:spec", "f:controlPlaneEndpoint"}
	if _, found, _ := unstructured.NestedFieldNoCopy(fields, path...); !found {
		return
	}
	unstructured.RemoveNestedField(fields, path...)
	// What was decoded always encodes.
	raw, _ := json.Marshal(fields)
	owned.SetRawBytes(raw)
}
