#!/usr/bin/env bash
# Writes a container image for the registry of `make test-quickstart`: write-image.sh BLOBS MANIFEST USER ENTRYPOINT LAYER.tar...
set -euo pipefail
blobs=$1 manifest=$2 user=$3 entrypoint=$4
shift 4
mkdir -p "$blobs" "$(dirname "$manifest")"

digest() { echo "sha256:$(sha256sum <"$1" | cut -d ' ' -f 1)"; }
# store KIND FILE DIGEST prints the file's descriptor.
store() {
  [ -e "$blobs/$3" ] || cp "$2" "$blobs/$3"
  printf '{"mediaType":"application/vnd.oci.image.%s","digest":"%s","size":%s}' "$1" "$3" "$(stat -Lc %s "$2")"
}

layers='' digests=''
for layer in "$@"; do
  sum=$(digest "$layer")
  layers+=${layers:+,}$(store layer.v1.tar "$layer" "$sum")
  digests+=${digests:+,}\"$sum\"
done
printf '{"architecture":"amd64","os":"linux","config":{"User":"%s","Entrypoint":["%s"],"Env":["PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin"]},"rootfs":{"type":"layers","diff_ids":[%s]}}' \
  "$user" "$entrypoint" "$digests" >"$manifest"
config=$(store config.v1+json "$manifest" "$(digest "$manifest")")
printf '{"schemaVersion":2,"mediaType":"application/vnd.oci.image.manifest.v1+json","config":%s,"layers":[%s]}' "$config" "$layers" >"$manifest"
cp "$manifest" "$blobs/$(digest "$manifest")"
