package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	cniPath   = "/etc/cni/net.d/pods.conflist"
	cniConfig = `{"cniVersion": "0.4.0", "name": "pods", "plugins": [{
		"type": "bridge", "isDefaultGateway": true, "ipMasq": true, "hairpinMode": true,
		"ipam": {"type": "host-local", "subnet": %q}
	}]}`
)

// routePods puts this Node's pods on a bridge, and routes to the pods of the other Nodes.
func routePods(ctx context.Context, c client.Client) error {
	nodes := &corev1.NodeList{}
	errs := []error{c.List(ctx, nodes)}
	for _, node := range nodes.Items {
		switch {
		case node.Spec.PodCIDR == "" || len(node.Status.Addresses) == 0:
		case node.Name == os.Getenv("NODE"):
			errs = append(errs, configureCNI(node.Spec.PodCIDR))
		default:
			errs = append(errs, shell(`ip route replace "$1" via "$2"`, node.Spec.PodCIDR, node.Status.Addresses[0].Address))
		}
	}
	return errors.Join(errs...)
}

func configureCNI(podCIDR string) error {
	if _, err := os.Stat(cniPath); err == nil {
		return nil
	}
	return os.WriteFile(cniPath, fmt.Appendf(nil, cniConfig, podCIDR), 0o644)
}
