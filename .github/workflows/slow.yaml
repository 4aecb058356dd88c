name: Slow suites
on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:
permissions:
  contents: read
jobs:
  suite:
    strategy:
      fail-fast: false
      matrix:
        target: [test-slow, test-standby, test-csi, test-quickstart, test-production, test-hosts, test-guest-network, simulate, soak]
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      image: golang:1.26-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
        with:
          # Some tests build the first release.
          fetch-depth: 0
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache/restore@v4
        with:
          path: |
            /root/.cache/go-build
            /root/.cache/golangci-lint
            bin/tools
          key: build-${{ hashFiles('go.sum', 'Makefile') }}-${{ github.sha }}
          restore-keys: build-${{ hashFiles('go.sum', 'Makefile') }}-
      - run: make ${{ matrix.target }}
