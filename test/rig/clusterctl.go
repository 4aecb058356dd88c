package rig

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// providerVersion is that of the repository that NewClusterctl writes.
const providerVersion = "v1.2.3"

// Clusterctl runs the real clusterctl, with a repository of this checkout as make dist writes it.
type Clusterctl struct{ dir string }

func clusterAPIPath(parts ...string) string {
	return Path(append([]string{"bin", "tools", "cluster-api"}, parts...)...)
}

// NewClusterctl writes the repository into a new directory.
func NewClusterctl(ctx context.Context, dir string) (*Clusterctl, error) {
	repository := filepath.Join(dir, "infrastructure-libvirt", providerVersion)
	// The name that people get by default must be one that clusterctl accepts.
	image, err := Output(ctx, "", "env", "-u", "MAKEFLAGS", "-u", "MAKELEVEL",
		"make", "-s", "-C", Path(), "image-name", "VERSION="+providerVersion)
	if err != nil {
		return nil, err
	}
	_, err = Output(ctx, "", Path("hack", "clusterctl-repository.sh"), providerVersion, image, repository)
	if err != nil {
		return nil, err
	}
	config := fmt.Sprintf("providers: [{name: libvirt, type: InfrastructureProvider, url: %q}]\n",
		filepath.Join(repository, "infrastructure-components.yaml"))
	return &Clusterctl{dir}, os.WriteFile(filepath.Join(dir, "clusterctl.yaml"), []byte(config), 0o600)
}

// Run runs it with these variables, written as NAME=value, and none of the user's own.
func (c *Clusterctl) Run(ctx context.Context, variables []string, args ...string) (string, error) {
	return Output(ctx, "", "env", slices.Concat(
		[]string{"-i", "HOME=" + c.dir, "CLUSTERCTL_DISABLE_VERSIONCHECK=true"}, variables,
		[]string{clusterAPIPath("clusterctl"), "--config=" + filepath.Join(c.dir, "clusterctl.yaml")}, args,
	)...)
}

// GenerateCluster returns a cluster's manifest, for the version of Kubernetes in bin/kubernetes.
func (c *Clusterctl) GenerateCluster(
	ctx context.Context, in *Cluster, namespace, name string, variables []string, args ...string,
) (string, error) {
	version, err := Output(ctx, "", Path("bin", "kubernetes", "kube-apiserver"), "--version")
	if err != nil {
		return "", err
	}
	return c.Run(ctx, variables, append([]string{
		"generate", "cluster", name, "--kubeconfig=" + in.Kubeconfig,
		"--infrastructure=libvirt:" + providerVersion, "--target-namespace=" + namespace,
		"--kubernetes-version=" + strings.TrimPrefix(version, "Kubernetes "),
	}, args...)...)
}
