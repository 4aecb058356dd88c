name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # The tests are run on Debian 12, and their private libvirt hosts need namespaces of their own.
    container:
      image: golang:1.26-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
        with:
          # The compatibility checks build the released commit.
          fetch-depth: 0
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: |
            /root/.cache/go-build
            /root/.cache/golangci-lint
            bin/tools
          key: build-${{ hashFiles('go.sum', 'Makefile') }}-${{ github.sha }}
          restore-keys: build-${{ hashFiles('go.sum', 'Makefile') }}-
      - run: .ci/run
