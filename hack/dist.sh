#!/usr/bin/env bash
# Packs what `make build` wrote into dist/: dist.sh VERSION IMAGE
set -euo pipefail
cd "$(dirname "$0")/.."
platform=$(go env GOOS)-$(go env GOARCH)
rm -rf dist
mkdir dist

pack() {
  tar --owner=0 --group=0 --numeric-owner -czf "dist/$1-$version-$platform.tar.gz" LICENSE README.md -C bin "$@"
}
version=$1
pack machine-controller-manager
pack kubectl-libvirt kubectl_complete-libvirt

mkdir dist/install
printf 'resources: [../../config/standalone]\npatches:\n- target: {kind: Deployment}\n  patch: |\n    - {op: replace, path: /spec/template/spec/containers/0/image, value: "%s"}\n' "$2" >dist/install/kustomization.yaml
bin/kubernetes/kubectl kustomize dist/install >dist/install.yaml
rm -r dist/install

(cd dist && sha256sum -- * >SHA256SUMS && cat SHA256SUMS)
