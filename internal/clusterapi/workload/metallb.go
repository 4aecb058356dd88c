package workload

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// Where MetalLB's own manifest has it look for its configuration, and the name of ours.
const (
	metalLBNamespace = "metallb-system"
	metalLBName      = "libvirt"
)

var (
	metalLB             = schema.GroupVersion{Group: "metallb.io", Version: "v1beta1"}
	ipAddressPoolKind   = metalLB.WithKind("IPAddressPool")
	l2AdvertisementKind = metalLB.WithKind("L2Advertisement")
)

// handBlockToMetalLB has MetalLB announce the addresses that the cluster has for its Services, once it is installed.
func (r *reconciler) handBlockToMetalLB(ctx context.Context, remote client.Client, cluster *clusterv1.Cluster) error {
	own, err := kube.Find[v1alpha1.LibvirtCluster](ctx, r.cache, cluster.Namespace, clusterapi.LibvirtClusterName(cluster))
	if own == nil || own.Spec.LoadBalancer.Block == "" {
		return err
	}
	err = createIfMissing(ctx, remote, ipAddressPoolKind, "addresses", own.Spec.LoadBalancer.Block)
	if err == nil {
		err = createIfMissing(ctx, remote, l2AdvertisementKind, "ipAddressPools", metalLBName)
	}
	// The CRDs and the namespace come with MetalLB.
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("configure MetalLB: %w", err)
	}
	return nil
}

// createIfMissing creates an object whose spec has one list of one item. It never changes one, so users can edit it.
func createIfMissing(ctx context.Context, remote client.Client, kind schema.GroupVersionKind, list, item string) error {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(kind)
	obj.SetNamespace(metalLBNamespace)
	obj.SetName(metalLBName)
	if err := remote.Get(ctx, client.ObjectKeyFromObject(obj), obj.DeepCopy()); !apierrors.IsNotFound(err) {
		return err
	}
	if err := unstructured.SetNestedStringSlice(obj.Object, []string{item}, "spec", list); err != nil {
		return err
	}
	return client.IgnoreAlreadyExists(remote.Create(ctx, obj))
}
