package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	namespace = metav1.NamespaceDefault
	name      = "demo"
	greeting  = "Hello from a pod"
)

func (d *demo) create(ctx context.Context) (*rig.Workload, error) {
	content, err := os.ReadFile(rig.Path("bin", "guest", "cluster.qcow2"))
	if err != nil {
		return nil, err
	}
	image := rig.ServeImage(content)
	defer image.Close()
	for i, host := range d.hosts {
		if err := d.management.Client.Create(ctx, rig.LibvirtHost(namespace, hostNames[i], host.URI())); err != nil {
			return nil, err
		}
	}
	d.say("clusterctl generate cluster %s --flavor static | kubectl apply -f -", name)
	d.say("  The guests are emulated, and have no registry. " +
		"A script holds the endpoint in kube-vip's place, and there is no kube-proxy or CoreDNS")
	manifest, err := d.clusterctl.GenerateCluster(ctx, d.management.Cluster, namespace, name, []string{
		"LIBVIRT_IMAGE_URL=" + image.URL + "/file", "LIBVIRT_IMAGE_SHA256=" + image.Image.SHA256,
		"LIBVIRT_POOL=" + rig.Lab, "LIBVIRT_DISK_SIZE=8Gi",
		"SSH_AUTHORIZED_KEY=" + rig.NewSSHKey().Public, "CONTROL_PLANE_MEMORY_MIB=2048", "WORKER_MEMORY_MIB=1024", "WORKER_VCPUS=1",
		"ADDRESS_RANGE=192.0.2.100-192.0.2.149/24", "GATEWAY=" + rig.LANGateway, "NAMESERVER=" + rig.LANGateway, "KUBE_VIP_VERSION=stand-in",
	}, "--flavor=static", fmt.Sprint("--control-plane-machine-count=", d.controlPlanes), fmt.Sprint("--worker-machine-count=", d.workers))
	if err != nil {
		return nil, err
	}
	if _, err := d.management.Kubectl(ctx, manifest, "apply", "-f", "-"); err != nil {
		return nil, err
	}
	workload, err := d.management.OpenWorkload(ctx, client.ObjectKey{Namespace: namespace, Name: name})
	if err != nil {
		return nil, err
	}
	d.say("  The manager has allocated the endpoint %s", workload.Config.Host)
	coreDNS := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "coredns"}}
	removed := false
	return workload, d.await(ctx, func() error {
		// Its stand-in fails every probe, and the restarts would take processor time that the control plane lacks.
		removed = removed || workload.Client.Delete(ctx, coreDNS) == nil
		return d.narrate(ctx)
	})
}

// await is rig.Until for what takes minutes, and leaves the processor to the guests.
func (d *demo) await(ctx context.Context, check func() error) (last error) {
	if wait.PollUntilContextTimeout(ctx, 2*time.Second, d.patience, true, func(context.Context) (bool, error) {
		last = check()
		return last == nil, d.kubeadmFailure()
	}) != nil {
		return fmt.Errorf("gave up waiting: %w", cmp.Or(d.kubeadmFailure(), last, ctx.Err()))
	}
	return nil
}

// narrate tells how far each Machine has come, and fails until all have a Ready Node.
func (d *demo) narrate(ctx context.Context) error {
	machines := &clusterv1.MachineList{}
	if err := d.management.Client.List(ctx, machines); err != nil {
		return err
	}
	ready := 0
	for _, m := range machines.Items {
		vm := &v1alpha1.LibvirtMachine{}
		err := d.management.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: m.Spec.InfrastructureRef.Name}, vm)
		if err != nil {
			return err
		}
		switch {
		case meta.IsStatusConditionTrue(m.Status.Conditions, clusterv1.MachineNodeReadyCondition):
			d.say("  %s is a Ready Node", m.Name)
			ready++
		case m.Status.NodeRef.IsDefined():
			d.say("  %s has joined", m.Name)
		case len(vm.Status.Addresses) > 0:
			d.say("  %s is booting on %s, at %s", m.Name, vm.Status.Host.Name, vm.Status.Addresses[0].Address)
		}
	}
	if want := d.controlPlanes + d.workers; ready != want {
		return fmt.Errorf("%d of %d Nodes are Ready", ready, want)
	}
	return nil
}

// runPod reads the pod's log through the API server, which only works once the kubelet's serving certificate is
// approved.
func (d *demo) runPod(ctx context.Context, workload *rig.Workload) error {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "hello"},
		Spec: corev1.PodSpec{TerminationGracePeriodSeconds: new(int64(1)), Containers: []corev1.Container{{
			Name:    "hello",
			Image:   "localhost/busybox:1",
			Command: []string{"/bin/busybox", "sh", "-c", "echo " + greeting + "; exec /bin/busybox sleep 9999"},
		}}},
	}
	if d.workers == 0 {
		pod.Spec.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
	}
	d.say("Running a pod")
	return d.await(ctx, func() error {
		if err := client.IgnoreAlreadyExists(workload.Client.Create(ctx, pod.DeepCopy())); err != nil {
			return err
		}
		log, err := workload.Kubectl(ctx, "", "logs", pod.Name)
		if log != greeting {
			return fmt.Errorf("the pod's log is %q: %w", log, err)
		}
		nodes, err := workload.Kubectl(ctx, "", "get", "nodes", "--label-columns="+v1beta1.HostLabel)
		if err == nil {
			d.say("  Its log says: %s\n\n%s\n", log, nodes)
		}
		return err
	})
}

func (d *demo) delete(ctx context.Context) error {
	d.say("kubectl delete cluster %s", name)
	cluster := &clusterv1.Cluster{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	if err := d.await(ctx, func() error {
		if err := d.management.Client.Delete(ctx, cluster); !apierrors.IsNotFound(err) {
			return cmp.Or(err, errors.New("the Cluster is still there"))
		}
		return nil
	}); err != nil {
		return err
	}
	d.say("kubectl libvirt images --prune")
	_, err := rig.Output(ctx, "", rig.Path("bin", "kubectl-libvirt"),
		"--kubeconfig="+d.management.Kubeconfig, "--namespace="+namespace, "images", "--prune")
	return err
}
