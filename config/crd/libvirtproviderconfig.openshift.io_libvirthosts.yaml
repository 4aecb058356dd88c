---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.19.0
  name: libvirthosts.libvirtproviderconfig.openshift.io
spec:
  group: libvirtproviderconfig.openshift.io
  names:
    categories:
    - libvirt
    kind: LibvirtHost
    listKind: LibvirtHostList
    plural: libvirthosts
    shortNames:
    - lvh
    singular: libvirthost
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.machines
      name: Machines
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Drained")].reason
      name: Drain
      type: string
    - jsonPath: .status.free.cpu
      name: Free CPU
      type: string
    - jsonPath: .status.free.memory
      name: Free memory
      type: string
    - jsonPath: .metadata.labels.topology\.kubernetes\.io/zone
      name: Zone
      type: string
    - jsonPath: .status.architecture
      name: Arch
      type: string
    - jsonPath: .status.kvm
      name: KVM
      priority: 1
      type: boolean
    - jsonPath: .status.libvirtVersion
      name: Libvirt
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: LibvirtHost is a hypervisor that Machines of its namespace can
          be placed on.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: LibvirtHostSpec says how to reach a host, and how much of
              it Machines may use.
            properties:
              cpuOvercommitPercent:
                default: 400
                description: CPUOvercommitPercent is how many virtual CPUs guests
                  may have for 100 real ones. The default is 400.
                format: int32
                maximum: 100000
                minimum: 1
                type: integer
              credentialsSecret:
                description: |-
                  CredentialsSecret names a Secret in this namespace. For SSH it holds
                  ssh-privatekey and known_hosts; for TLS, ca.crt, tls.crt and tls.key.
                maxLength: 253
                pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$
                type: string
              drain:
                description: Drain keeps new Machines off the host, and migrates those
                  that it has to other hosts, or replaces them there.
                type: boolean
              insecureSkipHostVerification:
                description: InsecureSkipHostVerification trusts any host key or certificate,
                  so that anyone on the path can pose as the host.
                type: boolean
              maxMachines:
                description: MaxMachines bounds the Machines of this namespace on
                  the hypervisor, whichever name or uri they have for it.
                format: int32
                minimum: 0
                type: integer
              memoryOvercommitPercent:
                default: 100
                description: MemoryOvercommitPercent is how much of the unreserved
                  memory guests may have. The default is 100.
                format: int32
                maximum: 100000
                minimum: 1
                type: integer
              pciDevices:
                description: PCIDevices are offered to Machines, each to one at a
                  time.
                items:
                  description: PCIDevice is one device that a host offers. Devices
                    that are alike share a name.
                  properties:
                    addresses:
                      description: Addresses are the functions that go to a guest
                        together, such as 0000:01:00.0 and 0000:01:00.1.
                      items:
                        pattern: ^[0-9a-f]{4}:[0-9a-f]{2}:[01][0-9a-f]\.[0-7]$
                        type: string
                      maxItems: 8
                      minItems: 1
                      type: array
                    gpu:
                      description: GPU counts the device in the autoscaler's annotations.
                      type: boolean
                    name:
                      maxLength: 63
                      type: string
                  required:
                  - addresses
                  - name
                  type: object
                maxItems: 256
                type: array
                x-kubernetes-validations:
                - message: an address is listed twice in one device
                  optionalOldSelf: true
                  rule: oldSelf.hasValue() && oldSelf.value() == self || self.all(d,
                    d.addresses.all(a, d.addresses.exists_one(b, b in [a])))
                - message: an address is listed twice, in two devices
                  optionalOldSelf: true
                  rule: oldSelf.hasValue() && oldSelf.value() == self || size(self)
                    > 64 || self.all(d, self.exists_one(e, sets.intersects(d.addresses,
                    e.addresses)))
              reservedMemory:
                allOf:
                - pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                - pattern: ^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$
                anyOf:
                - type: integer
                - type: string
                default: 1Gi
                description: ReservedMemory is kept for the host itself. The default
                  is 1Gi.
                x-kubernetes-int-or-string: true
                x-kubernetes-validations:
                - message: must be a size from 0 to 1Pi, such as 20Gi
                  optionalOldSelf: true
                  rule: 'oldSelf.hasValue() && oldSelf.value() == self || (type(self)
                    == int ? self >= 0 && self <= 1125899906842624 : isQuantity(self)
                    && !quantity(self).isGreaterThan(quantity(''1Pi'')))'
              retired:
                description: |-
                  Retired says that the host is dead. Its Machines are deleted without a drain, and their VMs are stopped if it comes
                  back.
                type: boolean
              shutDown:
                description: |-
                  ShutDown keeps new Machines off the host, drains the Nodes of those that it has, and shuts their guests down. They
                  are started again once it is unset. It comes before Drain.
                type: boolean
              unschedulable:
                description: Unschedulable keeps new Machines off the host. Those
                  that it has stay.
                type: boolean
              uri:
                description: URI is the libvirt connection URI.
                maxLength: 1024
                type: string
            required:
            - uri
            type: object
            x-kubernetes-validations:
            - fieldPath: .uri
              message: must start with one of qemu, qemu+unix, qemu+tcp, qemu+tls,
                qemu+ssh, qemu+libssh, qemu+libssh2, then ://
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^(?i)qemu([+](unix|tcp|tls|ssh|libssh2?))?://')
            - fieldPath: .uri
              message: must have the path /system or /session
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^/]*//[^/?#]*/(system|session)([?][^#]*)?#?$')
            - fieldPath: .uri
              message: 'must have a plain host and user name: letters, digits, dots
                and dashes'
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^/]*//(([A-Za-z0-9_%][A-Za-z0-9_.@%-]*)?(:[^/]*)?@)?([[]?[A-Za-z0-9_:][]A-Za-z0-9_.:-]*)?(/|$)')
            - fieldPath: .uri
              message: 'must name no host with qemu+unix: use qemu+unix:///system?socket=PATH'
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri || !self.uri.trim().matches('^(?i)qemu[+]unix://[^/]*[^/@]/')
            - fieldPath: .uri
              message: must be a libvirt URI such as qemu+ssh://user@host/system,
                with any port from 1 to 65535
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri || isURL(self.uri.trim())
                && (url(self.uri.trim()).getPort() == "" || double(url(self.uri.trim()).getPort())
                >= 1.0 && double(url(self.uri.trim()).getPort()) <= 65535.0)
            - fieldPath: .uri
              message: may only have the parameters keyfile, known_hosts, known_hosts_verify,
                mode, no_tty, no_verify, pkipath, proxy, socket, sshauth, tls_priority
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^?]*([?](((keyfile|known_hosts|known_hosts_verify|mode|no_tty|no_verify|pkipath|proxy|socket|sshauth|tls_priority)(=[^&]*)?)?(&|#?$))*)?$')
            - fieldPath: .uri
              message: must give each parameter once, as letters, digits and _/.,:+@=-
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri || self.uri.trim().matches('^[^?]*([?](([^&=]+=[A-Za-z0-9_/.%][A-Za-z0-9_/.,:+@=%-]*)?(&|#?$))*)?$')
                && (!isURL(self.uri.trim()) || ['keyfile', 'known_hosts', 'known_hosts_verify',
                'mode', 'no_tty', 'no_verify', 'pkipath', 'proxy', 'socket', 'sshauth',
                'tls_priority'].all(p, size(url(self.uri.trim()).getQuery()[?p].orValue([]))
                <= 1))
            - fieldPath: .credentialsSecret
              message: is only for a qemu+ssh or qemu+tls uri
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri && oldSelf.value().?credentialsSecret.orValue("")
                != "" || self.?credentialsSecret.orValue("") == "" || self.uri.trim().matches('^(?i)qemu([+](tls|ssh|libssh2?)://|://[^/]*[^/@]/)')
            - fieldPath: .uri
              message: may have no parameter but socket, since credentialsSecret and
                insecureSkipHostVerification take their place
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().uri == self.uri && oldSelf.value().?credentialsSecret.orValue("")
                != "" || self.?credentialsSecret.orValue("") == "" || self.uri.trim().matches('^[^?]*([?]((socket=[^&]*)?(&|#?$))*)?$')
            - fieldPath: .insecureSkipHostVerification
              message: needs credentialsSecret
              optionalOldSelf: true
              rule: oldSelf.hasValue() && oldSelf.value().?insecureSkipHostVerification.orValue(false)
                && oldSelf.value().?credentialsSecret.orValue("") == "" || !self.?insecureSkipHostVerification.orValue(false)
                || self.?credentialsSecret.orValue("") != ""
          status:
            description: LibvirtHostStatus is a host as last seen.
            properties:
              allocatable:
                additionalProperties:
                  anyOf:
                  - type: integer
                  - type: string
                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                  x-kubernetes-int-or-string: true
                description: Allocatable is what guests may have, after reservation
                  and overcommit.
                type: object
              allocated:
                additionalProperties:
                  anyOf:
                  - type: integer
                  - type: string
                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                  x-kubernetes-int-or-string: true
                description: Allocated is what Machines and other people's running
                  domains have.
                type: object
              architecture:
                description: Architecture is libvirt's name for it, such as x86_64.
                type: string
              capacity:
                additionalProperties:
                  anyOf:
                  - type: integer
                  - type: string
                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                  x-kubernetes-int-or-string: true
                description: Capacity is what the host has.
                type: object
              conditions:
                description: Conditions holds Ready, Drained while the host is being
                  drained or is retired, and UUIDUnique while that is false.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              cordonedBy:
                description: |-
                  CordonedBy is the namespace and name of another LibvirtHost for this hypervisor that is unschedulable, draining or
                  retired.
                type: string
              cpuFingerprint:
                description: |-
                  CPUFingerprint is the same for hosts with the same processors, microcode and QEMU. A guest that has its host's CPU
                  only migrates live between those.
                type: string
              free:
                additionalProperties:
                  anyOf:
                  - type: integer
                  - type: string
                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                  x-kubernetes-int-or-string: true
                description: Free is what is allocatable and not allocated.
                type: object
              freeDevices:
                additionalProperties:
                  format: int32
                  type: integer
                description: FreeDevices counts, by name, the spec's pciDevices that
                  no Machine and no other domain has.
                type: object
              hostname:
                description: Hostname is the hypervisor's own.
                type: string
              hypervisorUUID:
                description: HypervisorUUID is the UUID in the host's capabilities.
                  LibvirtHosts that have the same one are one server.
                type: string
              kvm:
                description: KVM is whether the host offers it.
                type: boolean
              libvirtVersion:
                type: string
              liveMigration:
                description: |-
                  LiveMigration is whether the manager can relay a running guest from and to the host, which takes SSH with a
                  credentialsSecret.
                type: boolean
              machines:
                description: Machines counts the Machines of this namespace that are
                  on the hypervisor.
                format: int32
                type: integer
              missingFeatures:
                description: MissingFeatures lists what the host lacks, of KVM, UEFI,
                  SecureBoot, TPM, VNC, HugePages and BridgeVLANs.
                items:
                  type: string
                type: array
              networks:
                items:
                  description: HostNetwork is a libvirt network of a host.
                  properties:
                    active:
                      type: boolean
                    forward:
                      description: Forward is libvirt's forward mode, such as nat
                        or bridge, or isolated.
                      type: string
                    name:
                      type: string
                    subnets:
                      items:
                        type: string
                      type: array
                    uuid:
                      type: string
                  required:
                  - active
                  - name
                  type: object
                type: array
              pools:
                items:
                  description: HostPool is a storage pool of a host.
                  properties:
                    active:
                      type: boolean
                    available:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                      x-kubernetes-int-or-string: true
                    capacity:
                      anyOf:
                      - type: integer
                      - type: string
                      description: Capacity is the pool's size, and Available its
                        free space to within a hundredth of that.
                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                      x-kubernetes-int-or-string: true
                    name:
                      type: string
                    promised:
                      anyOf:
                      - type: integer
                      - type: string
                      description: Promised is what the disks of this manager's Machines
                        and its persistent volumes would take if they were full.
                      pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                      x-kubernetes-int-or-string: true
                    type:
                      type: string
                  required:
                  - active
                  - name
                  - type
                  type: object
                type: array
              qemuVersion:
                type: string
              securityDriver:
                description: 'SecurityDriver is what confines the guests: apparmor,
                  selinux or none.'
                type: string
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'metadata.name goes into a label: use at most 63 characters'
          rule: size(self.metadata.name) <= 63
    served: true
    storage: true
    subresources:
      status: {}
