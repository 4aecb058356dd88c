#!/usr/bin/env bash
# Packs what `make build` wrote, with the manifests, the chart and the clusterctl repository: dist.sh VERSION IMAGE HOMEPAGE [DIRECTORY]
set -euo pipefail
cd "$(dirname "$0")/.."
version=$1 image=$2 homepage=$3 dist=${4:-dist}
os=${GOOS:-$(go env GOOS)} arch=${GOARCH:-$(go env GOARCH)}
[ $# -gt 3 ] || rm -rf dist
mkdir -p "$dist"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Helm, krew and clusterctl want a semantic version, which a commit without a tag lacks.
semantic=${version#v}
[[ $semantic =~ ^[0-9]+\.[0-9]+\.[0-9]+ ]] || semantic=0.0.0-g$semantic

archive() { echo "$1-$version-$os-$arch.tar.gz"; }
pack() { tar --owner=0 --group=0 --numeric-owner -czf "$dist/$(archive "$1")" LICENSE README.md -C bin "$@"; }
pack machine-controller-manager -C ../config/systemd machine-api-provider-libvirt.service
pack kubectl-libvirt kubectl_complete-libvirt

hack/manifest.sh standalone "$image" >"$dist/install.yaml"
hack/manifest.sh joining "$image" >"$dist/install-joining.yaml"
hack/manifest.sh csi "$image" >"$dist/install-csi.yaml"

cp config/autoscaler/machine-api.yaml "$dist/autoscaler-machine-api.yaml"
cp config/autoscaler/cluster-api.yaml "$dist/autoscaler-cluster-api.yaml"

# clusterctl reads a local repository from a directory of this name, and a GitHub release from its flat list of files.
repository=$dist/infrastructure-libvirt/v$semantic
hack/clusterctl-repository.sh "v$semantic" "$image" "$repository"
cp "$repository"/* "$dist"

# A chart's package is a plain archive, so this needs no Helm.
chart=machine-api-provider-libvirt
cp -RL charts/$chart "$work/"
rm -r "$work/$chart"/config/{autoscaler,samples,systemd,crd/embed.go,components/csi/embed.go}
sed -i "s|^version:.*|version: $semantic\nappVersion: \"$version\"|" "$work/$chart/Chart.yaml"
sed -i "s|^image:.*|image: \"$image\"|" "$work/$chart/values.yaml"
(cd "$work" && find $chart -type f | sort | tar --owner=0 --group=0 --numeric-owner -czf - -T -) >"$dist/$chart-$semantic.tgz"

plugin=$(archive kubectl-libvirt)
sed -e '/^#/d' -e "s|@VERSION@|$semantic|; s|@HOMEPAGE@|$homepage|; s|@OS@|$os|; s|@ARCH@|$arch|" \
  -e "s|@URI@|$homepage/releases/download/$version/$plugin|; s|@SHA256@|$(sha256sum <"$dist/$plugin" | cut -d ' ' -f 1)|" hack/krew.yaml >"$dist/libvirt.yaml"

(cd "$dist" && sha256sum -- *.{tar.gz,tgz,yaml} >SHA256SUMS && cat SHA256SUMS)
