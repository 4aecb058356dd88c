#!/usr/bin/env bash
# Prints the Debian mirror that this machine's apt uses.
set -euo pipefail
# shellcheck disable=SC1091
. /etc/os-release
# shellcheck disable=SC2016
apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $VERSION_CODENAME" | sort -u | grep -m1 . ||
  { echo "apt knows no Debian mirror: run apt-get update." >&2; exit 1; }
