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
  enable: [bodyclose, copyloopvar, depguard, durationcheck, errorlint, gocognit, intrange, misspell, nolintlint, predeclared, revive, unconvert, unparam, wastedassign]
  exclusions:
    presets: [std-error-handling]
    rules:
      # The tests play a cluster that serves only this version, as older OpenShift does.
      - {linters: [staticcheck], path: ^test/, text: "SA1019: .*cluster-api/api/ipam/v1beta1"}
  settings:
    gocognit:
      min-complexity: 25
    # Imports go down the list in docs/architecture.md only.
    depguard:
      rules:
        cgo:
          files: ["**/pkg/**", "**/internal/**", "!**/pkg/hypervisor/libvirt/**"]
          deny:
            - {pkg: libvirt.org/go/libvirt$, desc: all cgo is in pkg/hypervisor/libvirt}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/libvirt, desc: take a hypervisor.Builder}
        product:
          files: ["**/pkg/**", "**/internal/**", "**/cmd/**", "!$test", "!**/pkg/hypervisor/contract/**"]
          deny:
            - {pkg: os/exec, desc: the product runs no other program}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/test, desc: for tests only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake, desc: for tests only}
        glog:
          files: ["**/pkg/**", "**/internal/**", "!**/pkg/manager/**"]
          deny:
            - {pkg: github.com/golang/glog, desc: use klog}
        xml:
          files: ["**/pkg/{actuator,fleet,review,controller,webhook}/**", "**/internal/{capi,engine}/**", "!$test"]
          deny:
            - {pkg: libvirt.org/go/libvirtxml, desc: the actuator sees no XML}
        kubernetes:
          files: ["**/pkg/{hosts,vm,image,render,bootdata,placement,review,hypervisor,apis,problem}/**"]
          deny:
            - {pkg: sigs.k8s.io/controller-runtime, desc: no Kubernetes client at this depth}
            - {pkg: k8s.io/client-go, desc: no Kubernetes client at this depth}
        engine:
          files: ["**/internal/{dhcp,endpoint,engine,fence,inuse,ownership,peers,space}/**"]
          deny:
            - {pkg: github.com/openshift, desc: only a front end knows the Machine API}
            - {pkg: sigs.k8s.io/cluster-api, desc: only a front end knows Cluster API}
            - {pkg: sigs.k8s.io/controller-runtime, desc: the engine reaches Kubernetes through its Frontend}
            - {pkg: k8s.io/client-go, desc: the engine reaches Kubernetes through its Frontend}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/actuator, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller, desc: imports go down only}
        below-engine:
          files: ["**/pkg/{fleet,hosts,vm,image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi, desc: imports go down only}
        below-manager:
          files: ["**/internal/**", "**/pkg/{cli,webhook,controller,actuator,fleet,hosts,vm,image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/manager, desc: imports go down only}
        below-cli:
          files: ["**/internal/**", "**/pkg/{controller,actuator,fleet,hosts,vm,image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/cli, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/webhook, desc: imports go down only}
        below-controller:
          files: ["**/pkg/{actuator,fleet,hosts,vm,image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller, desc: imports go down only}
        below-actuator:
          files: ["**/pkg/{fleet,hosts,vm,image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/actuator, desc: imports go down only}
        below-fleet:
          files: ["**/pkg/{hosts,vm,image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet, desc: imports go down only}
        below-hosts:
          files: ["**/pkg/{vm,image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts, desc: imports go down only}
        below-vm:
          files: ["**/pkg/{image,render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm, desc: imports go down only}
        below-image:
          files: ["**/pkg/{render,bootdata,placement,review,metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/image, desc: imports go down only}
        below-render:
          files: ["**/pkg/{metrics,hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement, desc: imports go down only}
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/review, desc: imports go down only}
        below-metrics:
          files: ["**/pkg/{hypervisor,apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics, desc: imports go down only}
        below-hypervisor:
          files: ["**/pkg/{apis,problem,version}/**"]
          deny:
            - {pkg: github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor, desc: imports go down only}
