#!/usr/bin/env bash
# Runs a package's tests in several processes at once, and prints each test's result and duration.
# Each process starts its own API server and hosts, so the tests need not be written to run side by side.
#   test-in-shards.sh PACKAGE RUN SKIP [COMMAND THAT RUNS A PROGRAM AS ROOT...]
set -euo pipefail
cd "$(dirname "$0")/.."

package=$1 run=$2 skip=$3
shift 3
# The tests mostly wait for guests and timeouts, so there can be more shards than cores.
shards=${SHARDS:-$(($(nproc) + 1))}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go test -c -o "$work/tests" "$package"
cd "$package"
# The test program would start its servers before it listed anything.
mapfile -t files < <(go list -f '{{join .TestGoFiles "\n"}}')
sed -nE 's/^func (Test\w+)\(t \*testing\.T\).*/\1/p' "${files[@]}" | grep -E "$run" | grep -vE "$skip" >"$work/names"
split --elide-empty-files --number="r/$shards" "$work/names" "$work/shard-"

declare -A shard_of
for shard in "$work"/shard-*; do
  "$@" "$work/tests" -test.v -test.timeout=60m -test.run="^($(paste -sd '|' "$shard"))\$" >"$shard.log" 2>&1 &
  shard_of[$!]=$shard
done

status=0
for pid in "${!shard_of[@]}"; do
  if wait "$pid"; then
    grep -E '^--- ' "${shard_of[$pid]}.log"
  else
    status=1
    cat "${shard_of[$pid]}.log"
  fi
done
exit $status
