#!/usr/bin/env bash
# Builds Cluster API's controllers and clusterctl for the tests, with their manifests: build-cluster-api.sh VERSION DIRECTORY
set -euo pipefail
version=$1 module=sigs.k8s.io/cluster-api
mkdir -p "$2"
out=$(realpath "$2")
# CI starts this in the background, and the tests may need it before that has ended.
exec 9<"$out"
flock 9
[ ! -e "$out/clusterctl" ] || exit 0
echo "Compiling Cluster API $version into $2. The first time, this takes about two minutes."

# go install refuses these programs because their module has a replace directive, so they get a module of their own.
# With -trimpath, the libraries that they share with the manager come from the build cache.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export GOFLAGS='-buildvcs=false -trimpath -mod=mod'
printf 'module tools\ngo 1.26.0\nrequire %s %s\nrequire %s/api %s\n' $module "$version" $module "$version" >go.mod

build() { go build -ldflags='-s -w' -o "$out/$1" "$module/$2"; }
manifests() {
  rm -rf "${out:?}/$1-config"
  cp -R --no-preserve=mode "$(go list -m -f '{{.Dir}}' $module)/$2/config" "$out/$1-config"
}
for program in core:core bootstrap:bootstrap/kubeadm control-plane:controlplane/kubeadm; do
  build "${program%:*}" "${program#*:}"
  manifests "${program%:*}" "${program#*:}"
done
# Last, since make takes it as the sign that all is done.
build clusterctl.new cmd/clusterctl
mv "$out/clusterctl.new" "$out/clusterctl"
