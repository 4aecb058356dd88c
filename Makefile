# With libvirt_dlopen the binaries need no libvirt to build, and load it when they first connect.
# kustomize comes in with kubectl's drain. With its Go plugins, the linker would keep every symbol and every method.
# go test would vet every dependency once more, and make lint does that already.
export GOFLAGS := -vet=off -buildvcs=false -trimpath -tags=libvirt_dlopen,kustomize_disable_go_plugin_support
export CGO_ENABLED := 1

MODULE := github.com/machine-api-libvirt/machine-api-provider-libvirt
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
# The latest release. What follows its docs must keep working.
RELEASE := 520d3af2f1990ffda8b188018eb207d40e0ab5c6
# The version of its stored formats, whose samples are in test/compat/testdata/v$(FORMAT).
FORMAT := 2
RELEASED_SOURCE := bin/released/$(RELEASE)
# test-slow and test-hosts compare with the first release.
FIRST_RELEASE := f0276c9252cad32121179bb265e3fc53b35e1eb1
FIRST_SOURCE := bin/released/$(FIRST_RELEASE)
APIDIFF := bin/tools/apidiff-v0.0.0-20261121134650-e1094eeca1b5
CONTROLLER_GEN := bin/tools/controller-gen-v0.19.0
GOLANGCI_LINT := bin/tools/golangci-lint-v2.15.0
CLUSTER_API := bin/tools/cluster-api-v1.14.2
CONTAINERD := bin/tools/containerd-v$(shell sed -n 's/^containerd=\([^ ]*\).*/\1/p' internal/plugin/scaffold/install-node.sh)
ETCD := bin/tools/etcd-v3.6.5
METALLB := bin/tools/metallb-v0.16.2
MACHINE_CRDS := vendor/github.com/openshift/api/machine/v1beta1/zz_generated.crd-manifests/0000_10_machine-api_01_

NODE_PLUGIN := ./cmd/libvirt-csi-node

# Only what starts a private libvirt host runs as root.
AS_ROOT := env $(if $(filter 0,$(shell id -u)),,sudo)
DURATION ?= 15m
SEEDS ?= 100
# clusterctl refuses an image name that has no registry.
IMAGE ?= localhost/machine-api-provider-libvirt:$(VERSION)
HOMEPAGE ?= https://$(MODULE)

.PHONY: help build dist image-name rig cluster-api demo demo-cluster test test-unit test-api test-compat test-e2e test-cluster-api test-slow test-standby test-csi test-quickstart test-production quickstart-rig test-hosts test-guest-network simulate soak bench tools lint apidiff samples generate verify clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build the programs into bin/
	@hack/setup.sh build
	@echo 'Compiling the manager and the plugin. The first time, this takes about three minutes.'
	@go build -ldflags '-X $(MODULE)/internal/version.stamped=$(VERSION)' -o bin/ $(filter-out $(NODE_PLUGIN),$(wildcard ./cmd/*))
	@CGO_ENABLED=0 go build -ldflags '-X $(MODULE)/internal/version.stamped=$(VERSION)' -o bin/ $(NODE_PLUGIN)
	@ln -sf kubectl-libvirt bin/kubectl_complete-libvirt

dist: build ## Write archives, manifests, the Helm chart, the krew manifest and the clusterctl repository into dist/ (IMAGE names the image)
	@hack/setup.sh kubectl
	hack/dist.sh '$(VERSION)' '$(IMAGE)' '$(HOMEPAGE)'

image-name:
	@echo '$(IMAGE)'

rig:
	@hack/setup.sh rig
	@$(MAKE) --no-print-directory -s build bin/guest/guest.qcow2

bin/guest/guest.qcow2: hack/build-guest.sh $(wildcard test/rig/guest/*)
	hack/build-guest.sh bin/guest

demo: rig ## Boot VMs from Machines on a private host, then clean up (KEEP=1 stays up)
	@echo 'Compiling the demo. The first time, this takes about a minute.'
	@go build -o bin/demo ./test/demo
	@$(AS_ROOT) bin/demo $(if $(KEEP),-keep)

cluster-api: $(CLUSTER_API)/clusterctl
	@hack/setup.sh controllers
	@ln -sfn $(notdir $(CLUSTER_API)) bin/tools/cluster-api

$(CLUSTER_API)/clusterctl:
	@hack/build-cluster-api.sh $(patsubst cluster-api-%,%,$(notdir $(CLUSTER_API))) $(@D)

demo-cluster: rig cluster-api ## Make a real cluster with Cluster API on two private hosts, run a pod, and clean up (ARGS=-help)
	@hack/setup.sh guests
	@$(MAKE) --no-print-directory -s bin/guest/cluster.qcow2
	@go build -o bin/demo-cluster ./test/demo-cluster
	@$(AS_ROOT) unshare --net bin/demo-cluster $(ARGS)

test: test-unit test-api test-e2e test-cluster-api test-compat ## Install what is missing, and run every test

# These share nothing between goroutines, and take ten times as long with the race detector.
WITHOUT_GOROUTINES := /internal/(plugin$$|plugin/(check|manifest|scaffold)|replacement|bootdata|render|placement)

test-unit: ## Run the tests that need no root and no server
	@hack/setup.sh build
	go test -race $$(go list ./internal/... | grep -vE '$(WITHOUT_GOROUTINES)')
	go test $$(go list ./internal/... | grep -E '$(WITHOUT_GOROUTINES)') ./pkg/... ./test/simulation

test-api: ## Run the manager against a real API server and simulated hosts
	@hack/setup.sh api
	go build -race -o bin/race/ ./test/sim/sim-manager
	go test -race -count=1 -parallel=4 $(if $(RUN),-v -run '$(RUN)') ./test/api

test-compat: cluster-api ## Check today's code against samples of what every release stored, and the latest offered
	@hack/setup.sh api
	go test -count=1 $(if $(RUN),-v -run '$(RUN)') ./test/compat

test-e2e: rig bin/released/machine-controller-manager ## Run the tests on real libvirt, with booted guests (RUN=pattern picks some)
	@hack/setup.sh controllers
	hack/test-in-shards.sh ./test/e2e '$(or $(RUN),.)' '^TestSlow' $(AS_ROOT)

test-cluster-api: rig cluster-api ## Run the tests with Cluster API's real controllers and clusterctl, on real libvirt
	go test -count=1 -timeout=30m -parallel=100 -exec '$(AS_ROOT) unshare --net' -skip '^Test(Slow|CSI)' $(if $(RUN),-v -run '$(RUN)') ./test/clusterapi

$(RELEASED_SOURCE) $(FIRST_SOURCE):
	@hack/export-release.sh $(@F) $@

# With -trimpath, the packages that have not changed since the release come from the build cache.
bin/released/machine-controller-manager: $(RELEASED_SOURCE)
	@hack/setup.sh build
	go build -C $< -o $(CURDIR)/$@ ./cmd/machine-controller-manager

bin/first-release/machine-controller-manager: $(FIRST_SOURCE)
	@hack/setup.sh build
	go build -C $< -o $(CURDIR)/$@ ./cmd/machine-controller-manager

test-slow: rig cluster-api bin/first-release/machine-controller-manager ## Run the longest end-to-end tests, and those of kubeadm, cloud-init, Ignition, the container image and the chart
	@hack/setup.sh slow
	@$(MAKE) --no-print-directory -s bin/guest/debian.qcow2 bin/image.tar $(CONTAINERD)
	GOFLAGS='$(GOFLAGS),slow' SHARDS=$$(nproc) hack/test-in-shards.sh ./test/e2e '^TestSlow.*$(RUN)' '^$$' $(AS_ROOT)
	go test -count=1 -timeout=30m -exec '$(AS_ROOT) unshare --net' -v -run '^TestSlow.*$(RUN)' ./test/clusterapi

test-standby: rig ## Save real kubelets for ten minutes, and wake them by a scale-up while the manager is killed
	@hack/setup.sh guests
	@$(MAKE) --no-print-directory -s bin/guest/debian.qcow2
	GOFLAGS='$(GOFLAGS),slow' hack/test-in-shards.sh ./test/e2e 'SavedForTenMinutes' '^$$' $(AS_ROOT)

test-csi: rig cluster-api bin/tools/csi ## Run csi-sanity, the real sidecars, and a database in a guest through a rollout
	@hack/setup.sh guests
	@$(MAKE) --no-print-directory -s bin/guest/debian.qcow2
	$(AS_ROOT) hack/build-csi-images.sh bin/csi
	go test -count=1 -timeout=60m -parallel=1 -exec '$(AS_ROOT) unshare --net' -v -run '$(RUN)' ./test/csi
	go test -count=1 -timeout=30m -exec '$(AS_ROOT) unshare --net' -v -run '^TestCSI.*$(RUN)' ./test/clusterapi

bin/tools/csi: hack/build-csi-tools.sh
	@hack/build-csi-tools.sh $@

quickstart-rig: rig cluster-api
	@hack/setup.sh quickstart
	@$(MAKE) --no-print-directory -s bin/image.tar bin/quickstart/_node bin/quickstart/internet

# These tests run make and go as root. The shell is the namespaces' first process, and collects what the tests leave.
IN_NAMESPACES = $(AS_ROOT) env "PATH=$$PATH" "GOCACHE=$$(go env GOCACHE)" unshare --mount --net --pid --fork --kill-child --mount-proc
quickstart-tests = go test -c -o bin/quickstart/tests ./test/quickstart && \
	$(IN_NAMESPACES) sh -c 'bin/quickstart/tests -test.v -test.timeout=90m -test.run="$(1)"; exit $$?'

test-quickstart: quickstart-rig ## Run the commands of the two quick starts, with real kubelets and three hosts
	$(call quickstart-tests,^TestQuickStart.*$(RUN))

test-production: quickstart-rig ## Run a cluster of three control plane Nodes through an upgrade and the loss of a host
	$(call quickstart-tests,^TestProduction)

bin/quickstart/_node: hack/build-native-node.sh $(shell find test/rig/native -type f)
	$(AS_ROOT) hack/build-native-node.sh $@

bin/quickstart/internet: hack/build-internet.sh hack/write-image.sh $(wildcard test/quickstart/testdata/* test/quickstart/stand-in/*) $(ETCD) $(METALLB)
	go build -ldflags='-s -w' -o bin/quickstart/ ./test/quickstart/stand-in
	hack/build-internet.sh $@ $(CLUSTER_API) $(ETCD) bin/quickstart/stand-in $(METALLB)

$(METALLB):
	@hack/build-metallb.sh $(patsubst metallb-%,%,$(notdir $@)) $@

# Go's tools skip a directory whose name starts with an underscore.
HOSTS := $(addprefix bin/guest/,_modular _debian13 _vlan-host hypervisor/root.qcow2 grub.qcow2 \
	aarch64/guest.qcow2 ppc64le/guest.qcow2 s390x/guest.qcow2)

test-hosts: rig bin/first-release/machine-controller-manager ## Run the tests on other kinds of host: new libvirt, modular daemons, AppArmor, LVM, NFS, Arm
	@hack/setup.sh hosts
	@$(MAKE) --no-print-directory -s $(HOSTS)
	GOFLAGS='$(GOFLAGS),hosts' SHARDS=$$(nproc) hack/test-in-shards.sh ./test/e2e '$(or $(RUN),^TestOn[A-Z])' '^$$' $(AS_ROOT)

GUEST_NETWORK_ROOTS := bin/guest/_network-bookworm bin/guest/_network-trixie

test-guest-network: ## Give the guests' network files to the real netplan, cloud-init, networkd and NetworkManager
	@hack/setup.sh guest-network
	@$(MAKE) --no-print-directory -s $(GUEST_NETWORK_ROOTS)
	go test -count=1 -timeout=30m -parallel=4 -exec '$(AS_ROOT)' $(if $(RUN),-v -run '$(RUN)') ./test/guestnetwork

bin/guest/_network-%: hack/build-network-root.sh
	$(AS_ROOT) hack/build-network-root.sh $* $@

bin/guest/_modular: hack/build-modular.sh
	hack/build-modular.sh $@

bin/guest/_debian13: hack/build-debian13.sh
	$(AS_ROOT) hack/build-debian13.sh $@

bin/guest/_vlan-host: bin/guest/_debian13 hack/build-vlan-host.sh test/rig/vlan/init
	$(AS_ROOT) hack/build-vlan-host.sh $< $@

bin/guest/hypervisor/root.qcow2: hack/build-hypervisor.sh $(wildcard test/rig/hypervisor/*)
	$(AS_ROOT) hack/build-hypervisor.sh $(@D)

bin/guest/debian.qcow2: hack/build-debian.sh $(wildcard test/rig/node/*)
	$(AS_ROOT) hack/build-debian.sh $@ bin/guest/node.qcow2

bin/guest/cluster.qcow2: hack/build-debian.sh $(wildcard test/rig/node/*) $(ETCD)
	$(AS_ROOT) hack/build-debian.sh bin/guest/debian.qcow2 bin/guest/node.qcow2 $@ $(ETCD)

$(CONTAINERD):
	@hack/build-containerd.sh $(patsubst containerd-%,%,$(notdir $@)) $@

$(ETCD):
	@hack/build-etcd.sh $(patsubst etcd-%,%,$(notdir $@)) $@

bin/guest/grub.qcow2: hack/build-grub-guest.sh bin/guest/guest.qcow2
	hack/build-grub-guest.sh bin/guest/guest.raw $@

bin/guest/%/guest.qcow2: hack/build-arch.sh hack/uname/uname.c $(wildcard test/rig/guest/*)
	hack/build-arch.sh $* $(@D)

bin/image.tar: Dockerfile hack/build-image-root.sh $(shell find cmd pkg internal -name '*.go' ! -name '*_test.go' -o -path 'internal/plugin/scaffold/*')
	$(AS_ROOT) hack/build-image-root.sh $@ "$$(go env GOROOT)" "$$(go env GOCACHE)"

simulate: ## Run the ownership simulation with many more seeds (SEEDS, from SEED on)
	@hack/setup.sh build
	go test -count=1 -timeout=0 -run 'NoDiskIsLost|EveryVolume' ./test/simulation -seeds $(SEEDS) -first-seed $(or $(SEED),1)

soak: rig ## Churn and kill on real libvirt for DURATION, then audit the host
	@go build -o bin/soak ./test/soak
	$(AS_ROOT) bin/soak -duration $(DURATION) $(if $(SEED),-seed $(SEED))

bin/guest/bench-images: hack/build-bench-images.sh
	rm -rf $@ && hack/build-bench-images.sh $@

bench: rig cluster-api ## Print the table of docs/reference/performance.md (ARGS=-help lists its options)
	@hack/setup.sh guests
	@$(MAKE) --no-print-directory -s bin/guest/debian.qcow2 bin/guest/bench-images $(if $(findstring libvirt-11,$(ARGS)),bin/guest/_debian13)
	@go build -o bin/ ./test/bench ./test/sim/sim-manager
	$(AS_ROOT) bin/bench $(ARGS)

tools: $(CLUSTER_API)/clusterctl $(GOLANGCI_LINT) $(CONTROLLER_GEN) $(APIDIFF)

lint: $(GOLANGCI_LINT) ## Run golangci-lint and go vet
	@hack/setup.sh build
	$(GOLANGCI_LINT) run ./...
	go vet -tags=libvirt_dlopen,slow,hosts ./...

apidiff: $(RELEASED_SOURCE) $(APIDIFF) ## Check that the latest release's pkg/apis is intact
	@hack/setup.sh build
	hack/apidiff.sh $(APIDIFF) $(RELEASED_SOURCE)

samples: rig cluster-api $(RELEASED_SOURCE) ## Take the samples of a new release, once RELEASE and FORMAT name it
	hack/take-samples.sh $(RELEASED_SOURCE) test/compat/testdata/v$(FORMAT)

generate: $(CONTROLLER_GEN) ## Write the generated files
	$(CONTROLLER_GEN) object crd paths=./pkg/apis/v1beta1 output:crd:dir=config/crd
	$(CONTROLLER_GEN) object crd paths=./pkg/apis/v1alpha1 output:crd:dir=config/crd/cluster-api
	cp $(MACHINE_CRDS)machines-Default.crd.yaml config/crd/machine-api/machines.yaml
	cp $(MACHINE_CRDS)machinesets-Default.crd.yaml config/crd/machine-api/machinesets.yaml
	cp $(MACHINE_CRDS)machinehealthchecks.crd.yaml config/crd/machine-api/machinehealthchecks.yaml

verify: $(CONTROLLER_GEN) ## Check that the generated files and vendor/ are current
	hack/verify.sh

clean: ## Remove all that was built or downloaded
	rm -rf bin dist

# Tools are built outside our module, which keeps them out of vendor/.
install-tool = GOFLAGS=-trimpath GOBIN=$(CURDIR)/bin/tools go install $(1)@$(patsubst $(notdir $(1))-%,%,$(notdir $@)) && mv bin/tools/$(notdir $(1)) $@

$(APIDIFF):
	$(call install-tool,golang.org/x/exp/cmd/apidiff)

$(CONTROLLER_GEN):
	$(call install-tool,sigs.k8s.io/controller-tools/cmd/controller-gen)

$(GOLANGCI_LINT):
	$(call install-tool,github.com/golangci/golangci-lint/v2/cmd/golangci-lint)
