version: "2"
run:
  build-tags: [libvirt_dlopen, slow, hosts]
  timeout: 15m
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
linters:
  enable: [bodyclose, copyloopvar, depguard, durationcheck, errorlint, gocognit, intrange, lll, misspell, nolintlint, predeclared, revive, unconvert, unparam, wastedassign]
  exclusions:
    presets: [std-error-handling]
    rules:
      # The tests play a cluster that serves only this version, as older OpenShift does.
      - {linters: [staticcheck], path: ^test/, text: "SA1019: .*cluster-api/api/ipam/v1beta1"}
      # A line that holds a message may have 140 columns.
      - {linters: [lll], text: 'is 1(2[1-9]|3[0-9]|40) characters', source: '["`][^"`]* [^"`]* [^"`]*["`]'}
      # The generator takes a marker only on one line.
      - {linters: [lll], source: '^\s*// \+kubebuilder:'}
  settings:
    lll:
      line-length: 120
    gocognit:
      min-complexity: 25
    # What our own packages may import of each other is in internal/layers_test.go.
    depguard:
      rules:
        cgo:
          files: ["**/pkg/**", "**/internal/**", "!**/internal/hypervisor/libvirt/**"]
          deny:
            - {pkg: libvirt.org/go/libvirt$, desc: all cgo is in internal/hypervisor/libvirt}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt, desc: take a hypervisor.Builder}
        product:
          files: ["**/pkg/**", "**/internal/**", "**/cmd/**", "!$test", "!**/internal/hypervisor/contract/**"]
          deny:
            - {pkg: os/exec, desc: the product runs no other program}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/test, desc: for tests only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake, desc: for tests only}
        glog:
          files: ["**/pkg/**", "**/internal/**", "!**/internal/manager/**"]
          deny:
            - {pkg: github.com/golang/glog, desc: use klog}
        xml:
          files: ["**/internal/{manager,controller,machineapi,clusterapi,machine,engine,fleet}/**", "!$test"]
          deny:
            - {pkg: libvirt.org/go/libvirtxml, desc: nothing above internal/vm sees XML}
        kubernetes:
          files: ["**/pkg/**", "**/internal/{engine,placement,vm,address,image,storage,ownership,hosts,render,bootdata,hypervisor,fence,problem}/**"]
          deny:
            - {pkg: sigs.k8s.io/controller-runtime, desc: the engine reaches Kubernetes through its Frontend}
            - {pkg: k8s.io/client-go, desc: the engine reaches Kubernetes through its Frontend}
        apis:
          files: ["**/internal/{engine,address,storage,ownership,hosts,fence}/**"]
          deny:
            - {pkg: github.com/openshift, desc: the engine knows neither API}
            - {pkg: sigs.k8s.io/cluster-api, desc: the engine knows neither API}
