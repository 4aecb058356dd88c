package rig

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// CSIPod is the CSI controller's pod as plain processes, with the pod's arguments and rights.
type CSIPod struct {
	// Socket is the controller plugin's.
	Socket    string
	processes map[string]*Process
}

// StartCSIPod runs the containers of a Deployment.
func (c *Cluster) StartCSIPod(ctx context.Context, key client.ObjectKey) (*CSIPod, error) {
	deployment := &appsv1.Deployment{}
	if err := Until(ctx, func() error { return c.Client.Get(ctx, key, deployment) }); err != nil {
		return nil, err
	}
	spec := deployment.Spec.Template.Spec
	dir, err := os.MkdirTemp(c.dir, "csi")
	if err != nil {
		return nil, err
	}
	account := filepath.Join(dir, "account")
	err = cmp.Or(c.WriteKubeconfig(ctx, account, c.Config.Host, key.Namespace, spec.ServiceAccountName),
		c.writeSecretVolumes(ctx, key.Namespace, spec.Volumes, dir))
	if err != nil {
		return nil, err
	}
	pod := &CSIPod{Socket: filepath.Join(dir, "socket"), processes: map[string]*Process{}}
	inPod := strings.NewReplacer("/run/csi", dir, "/etc/cluster", dir, "$(NAMESPACE)", key.Namespace)
	for _, container := range spec.Containers {
		// These stand in for what a program finds in a pod, and the container's own arguments win.
		program, args := Path("bin", "tools", "csi", "csi-"+container.Name), []string{"--kubeconfig=" + account}
		if len(container.Command) > 0 {
			program = Path("bin", container.Command[0])
		} else {
			args = append(args, "--leader-election-namespace="+key.Namespace)
		}
		for _, arg := range container.Args {
			args = append(args, inPod.Replace(arg))
		}
		process, err := startProcess(filepath.Join(dir, container.Name+".log"), nil, program, args...)
		if err != nil {
			pod.Stop()
			return nil, err
		}
		pod.processes[container.Name] = process
	}
	return pod, nil
}

func (c *Cluster) writeSecretVolumes(ctx context.Context, namespace string, volumes []corev1.Volume, dir string) error {
	for _, volume := range volumes {
		if volume.Secret == nil {
			continue
		}
		secret := &corev1.Secret{}
		err := c.Client.Get(ctx, client.ObjectKey{Namespace: namespace, Name: volume.Secret.SecretName}, secret)
		for name, content := range secret.Data {
			err = cmp.Or(err, os.WriteFile(filepath.Join(dir, name), content, 0o600))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Logs returns what each container has printed, by its name.
func (p *CSIPod) Logs() map[string]string {
	logs := map[string]string{}
	for name, process := range p.processes {
		logs[name] = process.Log()
	}
	return logs
}

// Stop kills the processes.
func (p *CSIPod) Stop() {
	for _, process := range p.processes {
		process.Kill()
	}
}
