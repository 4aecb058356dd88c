#!/usr/bin/env bash
# Makes a Debian root from this machine's apt sources: bootstrap.sh TARGET [mmdebstrap options]
# SUITE names another release than this machine's, which comes from the same mirror.
set -euo pipefail
# shellcheck disable=SC1091
. /etc/os-release
[ "$ID" = debian ] || { echo "This can only be built on Debian." >&2; exit 1; }
if [ -n "${SUITE:-}" ]; then
  sources=("deb $("$(dirname "$0")/mirror.sh") $SUITE main")
else
  mapfile -t sources < <(find /etc/apt/sources.list /etc/apt/sources.list.d -type f -size +0 \( -name '*.list' -o -name '*.sources' \) 2>/dev/null)
fi
exec mmdebstrap --quiet --variant=apt --aptopt="$(apt-config dump | grep '^Acquire::https\?::' || echo 'Acquire::Retries "3";')" \
  "${@:2}" "${SUITE:-$VERSION_CODENAME}" "$1" "${sources[@]}"
