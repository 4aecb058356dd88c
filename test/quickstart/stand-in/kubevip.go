package main

import (
	"cmp"
	"context"
	"log"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationv1 "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

const (
	takeAddress = `ip address add "$address/32" dev eth0; arping -U -q -c 2 -I eth0 "$address"`
	dropAddress = `ip address del "$address/32" dev eth0 || true`
)

// holdEndpoint has the endpoint's address while it holds a Lease, which it renews through this Node's API server.
// It reads the settings of kube-vip's manifest.
func holdEndpoint(ctx context.Context) error {
	config, err := clientcmd.BuildConfigFromFlags("https://kubernetes:"+os.Getenv("port"), "/etc/kubernetes/admin.conf")
	if err != nil {
		return err
	}
	leases, clientErr := coordinationv1.NewForConfig(config)
	duration, durationErr := time.ParseDuration(os.Getenv("vip_leaseduration") + "s")
	deadline, deadlineErr := time.ParseDuration(os.Getenv("vip_renewdeadline") + "s")
	period, periodErr := time.ParseDuration(os.Getenv("vip_retryperiod") + "s")
	if err := cmp.Or(clientErr, durationErr, deadlineErr, periodErr, shell(dropAddress)); err != nil {
		return err
	}
	leaderelection.RunOrDie(ctx, leaderelection.LeaderElectionConfig{
		Lock: &resourcelock.LeaseLock{
			LeaseMeta:  metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "endpoint"},
			LockConfig: resourcelock.ResourceLockConfig{Identity: os.Getenv("vip_nodename")},
			Client:     leases,
		},
		LeaseDuration: duration, RenewDeadline: deadline, RetryPeriod: period,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(context.Context) {
				if err := shell(takeAddress); err != nil {
					log.Print(err)
				}
			},
			OnStoppedLeading: func() { log.Print("giving up the endpoint") },
		},
	})
	return shell(dropAddress)
}
