#!/usr/bin/env bash
# Prints a directory of config/, with the provider's image set: manifest.sh NAME IMAGE
set -euo pipefail
cd "$(dirname "$0")/.."
if [ "$1" = csi ]; then
  for file in controller rbac node storageclass; do echo ---; cat "config/components/csi/$file.yaml"; done
else
  bin/kubernetes/kubectl kustomize "config/$1"
fi | sed "s|image: machine-api-provider-libvirt:latest|image: $2|"
