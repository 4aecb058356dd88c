#!/usr/bin/env bash
# Prints a directory of config/, with the manager's image set: manifest.sh NAME IMAGE
set -euo pipefail
cd "$(dirname "$0")/.."
# kustomize reads only relative paths.
work=$(mktemp -d bin/manifest.XXXXXX)
trap 'rm -rf "$work"' EXIT
printf 'resources: [../../config/%s]\npatches:\n- target: {kind: Deployment}\n  patch: |\n    - {op: replace, path: /spec/template/spec/containers/0/image, value: "%s"}\n' \
  "$1" "$2" >"$work/kustomization.yaml"
bin/kubernetes/kubectl kustomize "$work"
