apiVersion: v2
name: machine-api-provider-libvirt
description: Runs Kubernetes nodes as virtual machines on your own libvirt hosts
type: application
# `make dist` replaces the version.
version: 0.0.0
kubeVersion: ">=1.30.0-0"
