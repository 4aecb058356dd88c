#!/usr/bin/env bash
# Writes the files of a clusterctl repository: clusterctl-repository.sh VERSION IMAGE DIRECTORY
set -euo pipefail
version=$1 image=$2
mkdir -p "$3"
out=$(realpath "$3")
cd "$(dirname "$0")/.."

hack/manifest.sh clusterctl "$image" >"$out/infrastructure-components.yaml"

# clusterctl upgrade looks the installed version up here too.
{
  printf 'apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Metadata\nreleaseSeries:\n'
  { echo "$version"; git tag --list 'v*' 2>/dev/null || true; } |
    sed -nE 's/^v([0-9]+)\.([0-9]+)\..*/  - {major: \1, minor: \2, contract: v1beta2}/p' | sort -uV
} >"$out/metadata.yaml"

# expand FLAVOR FILE [INDENT] prints the flavor's file of that name, or else the common one.
# A line "#include FILE" stands for that file, at the line's indentation.
expand() {
  local file=templates/$1/$2 line
  [ -e "$file" ] || file=templates/common/$2
  while IFS= read -r line; do
    if [[ $line =~ ^(\ *)#include\ (.+)$ ]]; then
      expand "$1" "${BASH_REMATCH[2]}" "${3:-}${BASH_REMATCH[1]}"
    else
      echo "${line:+${3:-}}$line"
    fi
  done <"$file"
}
expand common template.yaml >"$out/cluster-template.yaml"
for flavor in nat static k3s talos kamaji topology; do
  expand $flavor template.yaml >"$out/cluster-template-$flavor.yaml"
done
expand topology class.yaml >"$out/clusterclass-libvirt.yaml"
