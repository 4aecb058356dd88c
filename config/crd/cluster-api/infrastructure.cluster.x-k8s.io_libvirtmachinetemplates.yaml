---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.19.0
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
  name: libvirtmachinetemplates.infrastructure.cluster.x-k8s.io
spec:
  group: infrastructure.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    - libvirt
    kind: LibvirtMachineTemplate
    listKind: LibvirtMachineTemplateList
    plural: libvirtmachinetemplates
    shortNames:
    - lvmt
    singular: libvirtmachinetemplate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.template.spec.domainVcpu
      name: vCPUs
      type: integer
    - jsonPath: .status.capacity.memory
      name: Memory
      type: string
    - jsonPath: .status.nodeInfo.architecture
      name: Arch
      type: string
    - jsonPath: .spec.template.spec.volume.poolName
      name: Pool
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: LibvirtMachineTemplate describes the VMs of a control plane or
          a MachineDeployment.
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
            description: LibvirtMachineTemplateSpec holds the template.
            properties:
              template:
                description: LibvirtMachineTemplateResource is what each LibvirtMachine
                  starts with.
                properties:
                  metadata:
                    description: |-
                      ObjectMeta is metadata that all persisted resources must have, which includes all objects
                      users must create. This is a copy of customizable fields from metav1.ObjectMeta.

                      ObjectMeta is embedded in `Machine.Spec`, `MachineDeployment.Template` and `MachineSet.Template`,
                      which are not top-level Kubernetes objects. Given that metav1.ObjectMeta has lots of special cases
                      and read-only fields which end up in the generated CRD validation, having it as a subset simplifies
                      the API and some issues that can impact user experience.

                      During the [upgrade to controller-tools@v2](https://github.com/kubernetes-sigs/cluster-api/pull/1054)
                      for v1alpha2, we noticed a failure would occur running Cluster API test suite against the new CRDs,
                      specifically `spec.metadata.creationTimestamp in body must be of type string: "null"`.
                      The investigation showed that `controller-tools@v2` behaves differently than its previous version
                      when handling types from [metav1](k8s.io/apimachinery/pkg/apis/meta/v1) package.

                      In more details, we found that embedded (non-top level) types that embedded `metav1.ObjectMeta`
                      had validation properties, including for `creationTimestamp` (metav1.Time).
                      The `metav1.Time` type specifies a custom json marshaller that, when IsZero() is true, returns `null`
                      which breaks validation because the field isn't marked as nullable.

                      In future versions, controller-tools@v2 might allow overriding the type and validation for embedded
                      types. When that happens, this hack should be revisited.
                    minProperties: 1
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: |-
                          annotations is an unstructured key value map stored with a resource that may be
                          set by external tools to store and retrieve arbitrary metadata. They are not
                          queryable and should be preserved when modifying objects.
                          More info: http://kubernetes.io/docs/user-guide/annotations
                        type: object
                      labels:
                        additionalProperties:
                          type: string
                        description: |-
                          labels is a map of string keys and values that can be used to organize and categorize
                          (scope and select) objects. May match selectors of replication controllers
                          and services.
                          More info: http://kubernetes.io/docs/user-guide/labels
                        type: object
                    type: object
                  spec:
                    description: Spec cannot be changed. To roll out another, create
                      a new template, and name that in its place.
                    properties:
                      architecture:
                        description: Architecture is what the base image needs of
                          its host. The default is any.
                        enum:
                        - amd64
                        - arm64
                        - s390x
                        - ppc64le
                        - x86_64
                        - aarch64
                        type: string
                      autostart:
                        description: Autostart starts the guest when its host boots.
                        type: boolean
                      consoleLog:
                        description: ConsoleLog keeps the serial console in a volume.
                          The default is true.
                        type: boolean
                      consoleLogPoolName:
                        description: ConsoleLogPoolName is the storage pool of the
                          console log. The default is the root disk's pool.
                        maxLength: 255
                        pattern: ^[^/[:cntrl:]]*$
                        type: string
                      cpu:
                        description: CPU is the guest's processor.
                        properties:
                          cores:
                            format: int64
                            maximum: 4096
                            minimum: 1
                            type: integer
                          mode:
                            description: Mode is Custom with a model, or else by default
                              HostPassthrough under KVM.
                            enum:
                            - HostPassthrough
                            - HostModel
                            - Custom
                            type: string
                          model:
                            description: Model is one of virsh cpu-models.
                            maxLength: 255
                            pattern: ^[^/[:cntrl:]]*$
                            type: string
                          sockets:
                            description: Sockets, Cores and Threads multiply to domainVcpu.
                              One that is left out is 1.
                            format: int64
                            maximum: 4096
                            minimum: 1
                            type: integer
                          threads:
                            format: int64
                            maximum: 4096
                            minimum: 1
                            type: integer
                        type: object
                        x-kubernetes-validations:
                        - message: model is required with the mode Custom, and is
                            only for that mode
                          rule: '!has(self.mode) || (self.mode == ''Custom'') == has(self.model)'
                      disks:
                        description: Disks are empty data disks, which are deleted
                          with the VM.
                        items:
                          description: Disk is a data disk.
                          properties:
                            bus:
                              description: Bus is Virtio, SCSI or SATA. The default
                                is Virtio.
                              enum:
                              - Virtio
                              - SCSI
                              - SATA
                              type: string
                            cache:
                              description: |-
                                Cache is None, WriteBack, WriteThrough, DirectSync or Unsafe. The default is None on a block device, and QEMU's on
                                a file.
                              enum:
                              - None
                              - WriteBack
                              - WriteThrough
                              - DirectSync
                              - Unsafe
                              type: string
                            discard:
                              description: Discard passes the guest's trims on to
                                a block device too. A thin disk gets them by default.
                              type: boolean
                            ignoreDiscard:
                              description: IgnoreDiscard keeps the guest's trims from
                                a thin disk.
                              type: boolean
                            name:
                              description: Name is the disk's serial too.
                              maxLength: 20
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                              type: string
                              x-kubernetes-validations:
                              - message: 'is in use: choose another'
                                rule: self != 'ignition'
                            poolName:
                              description: PoolName is by default the root disk's
                                pool.
                              maxLength: 255
                              pattern: ^[^/[:cntrl:]]*$
                              type: string
                            size:
                              allOf:
                              - pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                              - pattern: ^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$
                              anyOf:
                              - type: integer
                              - type: string
                              description: Size is the size of the disk, such as 20Gi.
                              x-kubernetes-int-or-string: true
                          required:
                          - name
                          - size
                          type: object
                        maxItems: 16
                        type: array
                        x-kubernetes-list-map-keys:
                        - name
                        x-kubernetes-list-type: map
                      domainMemory:
                        description: DomainMemory is the guest's memory in MiB.
                        format: int64
                        maximum: 1099511627776
                        minimum: 1
                        type: integer
                      domainVcpu:
                        description: DomainVcpu is the guest's number of virtual CPUs.
                        format: int64
                        maximum: 4096
                        minimum: 1
                        type: integer
                      firmware:
                        description: Firmware is BIOS unless the architecture has
                          none.
                        enum:
                        - BIOS
                        - UEFI
                        - UEFISecureBoot
                        type: string
                      graphics:
                        description: Graphics is VNC, reached through libvirt, or
                          None.
                        enum:
                        - VNC
                        - None
                        type: string
                      hostSelector:
                        description: HostSelector narrows the cluster's hosts to the
                          LibvirtHosts with these labels.
                        properties:
                          matchExpressions:
                            description: matchExpressions is a list of label selector
                              requirements. The requirements are ANDed.
                            items:
                              description: |-
                                A label selector requirement is a selector that contains values, a key, and an operator that
                                relates the key and values.
                              properties:
                                key:
                                  description: key is the label key that the selector
                                    applies to.
                                  type: string
                                operator:
                                  description: |-
                                    operator represents a key's relationship to a set of values.
                                    Valid operators are In, NotIn, Exists and DoesNotExist.
                                  type: string
                                values:
                                  description: |-
                                    values is an array of string values. If the operator is In or NotIn,
                                    the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                    the values array must be empty. This array is replaced during a strategic
                                    merge patch.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                              required:
                              - key
                              - operator
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          matchLabels:
                            additionalProperties:
                              type: string
                            description: |-
                              matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                              map is equivalent to an element of matchExpressions, whose key field is "key", the
                              operator is "In", and the values array contains only "value". The requirements are ANDed.
                            type: object
                        type: object
                        x-kubernetes-map-type: atomic
                      hugePageSize:
                        allOf:
                        - pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                        - pattern: ^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$
                        anyOf:
                        - type: integer
                        - type: string
                        description: HugePageSize backs the memory with the host's
                          huge pages of this size.
                        x-kubernetes-int-or-string: true
                      ignition:
                        description: Ignition only counts if the bootstrap data is
                          an Ignition config.
                        properties:
                          poolName:
                            description: PoolName is the storage pool of the config's
                              volume. The default is the root disk's pool.
                            maxLength: 255
                            pattern: ^[^/[:cntrl:]]*$
                            type: string
                        type: object
                      machineType:
                        description: MachineType is QEMU's, such as q35.
                        maxLength: 255
                        pattern: ^[^/[:cntrl:]]*$
                        type: string
                      networkInterfaces:
                        description: NetworkInterfaces are the guest's NICs. The default
                          is one on the libvirt network "default".
                        items:
                          description: NetworkInterface is one NIC of the guest.
                          properties:
                            addressRanges:
                              description: AddressRanges give the NIC one static address
                                of each family, from the first range that has one
                                free.
                              items:
                                description: AddressRange is written as 192.0.2.100-192.0.2.149/24.
                                maxLength: 128
                                type: string
                                x-kubernetes-validations:
                                - message: must be a first and a last address and
                                    the subnet's prefix length, such as 192.0.2.100-192.0.2.149/24
                                  rule: self.matches('^ *[0-9A-Fa-f:.]+( *- *[0-9A-Fa-f:.]+)?/[0-9]{1,3}
                                    *$')
                              maxItems: 16
                              type: array
                            addresses:
                              description: 'Addresses are reserved in the network''s
                                DHCP server: an IP or a CIDR, at most one of each
                                family.'
                              items:
                                maxLength: 64
                                pattern: ^[0-9A-Fa-f:.]+(/[0-9]{1,3})?$
                                type: string
                              maxItems: 2
                              type: array
                            addressesFromPools:
                              description: AddressesFromPools are claimed from Cluster
                                API IPAM pools.
                              items:
                                description: PoolReference names an IPAM pool.
                                properties:
                                  group:
                                    description: Group is the pool's API group, such
                                      as ipam.cluster.x-k8s.io.
                                    maxLength: 253
                                    minLength: 1
                                    type: string
                                  name:
                                    maxLength: 253
                                    minLength: 1
                                    type: string
                                  resource:
                                    description: Resource is the pool's kind, such
                                      as InClusterIPPool.
                                    maxLength: 63
                                    minLength: 1
                                    type: string
                                required:
                                - group
                                - name
                                - resource
                                type: object
                              maxItems: 4
                              type: array
                            bridge:
                              description: Bridge is a bridge of the host.
                              pattern: ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,14}$
                              type: string
                            direct:
                              description: Direct is a device of the host, shared
                                through macvtap.
                              pattern: ^[A-Za-z0-9_][A-Za-z0-9_.-]{0,14}$
                              type: string
                            excludedAddresses:
                              description: ExcludedAddresses are never given to the
                                NIC. Each is an IP address, a CIDR, or FIRST-LAST.
                              items:
                                maxLength: 128
                                pattern: ^ *[0-9A-Fa-f:.]+( *- *[0-9A-Fa-f:.]+)?(/[0-9]{1,3})?
                                  *$
                                type: string
                              maxItems: 64
                              type: array
                            gateway:
                              description: Gateway goes with addressRanges, or takes
                                the place of the pools' own for its family.
                              maxLength: 64
                              type: string
                              x-kubernetes-validations:
                              - message: must be an IP address
                                rule: isIP(self)
                            gateways:
                              description: 'Gateways is Gateway for several: one of
                                each family, or one in each subnet of addressRanges.'
                              items:
                                maxLength: 64
                                type: string
                              maxItems: 16
                              type: array
                              x-kubernetes-validations:
                              - message: must be IP addresses
                                rule: self.all(gateway, isIP(gateway))
                            model:
                              description: Model is Virtio by default.
                              enum:
                              - Virtio
                              - E1000
                              - E1000E
                              - RTL8139
                              type: string
                            mtu:
                              format: int64
                              maximum: 65535
                              minimum: 68
                              type: integer
                            nameservers:
                              description: Nameservers go with addressRanges or addressesFromPools.
                              items:
                                maxLength: 64
                                type: string
                              maxItems: 8
                              type: array
                              x-kubernetes-validations:
                              - message: must be IP addresses
                                rule: self.all(server, isIP(server))
                            network:
                              description: Network is a libvirt network.
                              maxLength: 255
                              minLength: 1
                              pattern: ^[^/[:cntrl:]]*$
                              type: string
                            openVSwitch:
                              description: OpenVSwitch says that the bridge is Open
                                vSwitch's.
                              type: boolean
                            routes:
                              description: Routes are added to those of the gateways
                                and of DHCP.
                              items:
                                description: Route is a static route of the guest.
                                properties:
                                  metric:
                                    description: Metric decides between routes to
                                      one destination, and the lowest wins. The default
                                      is that of the NIC's gateway.
                                    format: int64
                                    maximum: 2147483647
                                    minimum: 1
                                    type: integer
                                  to:
                                    description: To is a CIDR, one IP address, or
                                      "default".
                                    maxLength: 64
                                    pattern: ^(default|[0-9A-Fa-f:.]+(/[0-9]{1,3})?)$
                                    type: string
                                  via:
                                    description: Via is the router. Without one, the
                                      destination is on the NIC's own link.
                                    maxLength: 64
                                    pattern: ^[0-9A-Fa-f:.]+$
                                    type: string
                                required:
                                - to
                                type: object
                              maxItems: 32
                              type: array
                            searchDomains:
                              description: SearchDomains complete the short names
                                that the guest looks up.
                              items:
                                maxLength: 253
                                pattern: ^[A-Za-z0-9_][A-Za-z0-9_-]{0,62}(\.[A-Za-z0-9_][A-Za-z0-9_-]{0,62})*\.?$
                                type: string
                              maxItems: 16
                              type: array
                            vlan:
                              description: VLAN is the ID with which the host tags
                                the NIC's traffic. Zero is none.
                              format: int64
                              maximum: 4094
                              minimum: 0
                              type: integer
                          type: object
                          x-kubernetes-validations:
                          - message: give exactly one of network, bridge and direct
                            rule: '[has(self.network), has(self.bridge), has(self.direct)].exists_one(given,
                              given)'
                          - message: openVSwitch is only for a bridge
                            rule: '!self.?openVSwitch.orValue(false) || has(self.bridge)'
                          - message: 'vlan is not for direct: name the host''s VLAN
                              device there, such as eno1.100'
                            rule: '!has(self.vlan) || !has(self.direct)'
                          - message: 'addresses needs a network: on a bridge, use
                              addressRanges'
                            rule: '!has(self.addresses) || has(self.network)'
                          - message: give at most one of addresses, addressRanges
                              and addressesFromPools
                            rule: size([has(self.addresses), has(self.addressRanges),
                              has(self.addressesFromPools)].filter(given, given))
                              <= 1
                          - message: gateway and nameservers go with addressRanges
                              or addressesFromPools, since DHCP brings its own
                            rule: '!(has(self.gateway) || has(self.gateways) || has(self.nameservers))
                              || has(self.addressRanges) || has(self.addressesFromPools)'
                          - message: excludedAddresses goes with addresses, addressRanges
                              or addressesFromPools, since a DHCP server chooses by
                              itself
                            rule: '!has(self.excludedAddresses) || has(self.addresses)
                              || has(self.addressRanges) || has(self.addressesFromPools)'
                        maxItems: 8
                        type: array
                      pciDevices:
                        description: PCIDevices are passed through from those that
                          the LibvirtHost offers.
                        items:
                          description: PCIDeviceRequest asks for devices that a LibvirtHost
                            offers under a name.
                          properties:
                            count:
                              description: Count is 1 by default.
                              format: int64
                              maximum: 16
                              minimum: 1
                              type: integer
                            name:
                              maxLength: 255
                              minLength: 1
                              pattern: ^[^/[:cntrl:]]*$
                              type: string
                          required:
                          - name
                          type: object
                        maxItems: 16
                        type: array
                      restartPolicy:
                        description: RestartPolicy says when a stopped guest is started
                          again. The default is Never.
                        enum:
                        - Never
                        - OnFailure
                        - Always
                        type: string
                      shutdownGracePeriod:
                        description: ShutdownGracePeriod is how long a deleted guest
                          has to power off by itself.
                        maxLength: 32
                        type: string
                        x-kubernetes-validations:
                        - message: must be a time from 0s to 24h, such as 90s
                          rule: self.matches('^([0-9]{1,5}([.][0-9]{1,3})?(ms|s|m|h)){1,4}$')
                            && duration(self) <= duration('24h')
                      sshAuthorizedKeys:
                        description: SSHAuthorizedKeys are public keys for the guest's
                          default user.
                        items:
                          maxLength: 8192
                          type: string
                        maxItems: 64
                        type: array
                      tpm:
                        description: TPM adds an emulated TPM 2.0.
                        type: boolean
                      volume:
                        description: Volume is the root disk.
                        properties:
                          baseVolumeID:
                            description: 'BaseVolumeID is the base image: a volume''s
                              name in the pool, or its key or path.'
                            maxLength: 4096
                            minLength: 1
                            type: string
                          bus:
                            description: Bus is Virtio, SCSI or SATA. The default
                              is Virtio.
                            enum:
                            - Virtio
                            - SCSI
                            - SATA
                            type: string
                          cache:
                            description: |-
                              Cache is None, WriteBack, WriteThrough, DirectSync or Unsafe. The default is None on a block device, and QEMU's on
                              a file.
                            enum:
                            - None
                            - WriteBack
                            - WriteThrough
                            - DirectSync
                            - Unsafe
                            type: string
                          cloneMode:
                            description: CloneMode is Overlay unless the pool cannot
                              hold one.
                            enum:
                            - Overlay
                            - FullCopy
                            type: string
                          discard:
                            description: Discard passes the guest's trims on to a
                              block device too. A thin disk gets them by default.
                            type: boolean
                          ignoreDiscard:
                            description: IgnoreDiscard keeps the guest's trims from
                              a thin disk.
                            type: boolean
                          image:
                            description: Image, in place of baseVolumeID, is a base
                              image to download.
                            properties:
                              poolName:
                                description: PoolName is where the image is kept.
                                  The default is the root disk's pool.
                                maxLength: 255
                                pattern: ^[^/[:cntrl:]]*$
                                type: string
                              sha256:
                                description: SHA256 and SHA512 are checksums of the
                                  download, before any unpacking. At least one is
                                  required.
                                maxLength: 1024
                                type: string
                              sha512:
                                maxLength: 1024
                                type: string
                              url:
                                description: URL is an http or https URL.
                                maxLength: 4096
                                type: string
                                x-kubernetes-validations:
                                - message: must be an http or https URL
                                  rule: self.matches('^(?i)https?://[^/]')
                            required:
                            - url
                            type: object
                            x-kubernetes-validations:
                            - message: give the checksum of the download in sha256
                                or sha512
                              rule: self.?sha256.orValue("") != "" || self.?sha512.orValue("")
                                != ""
                          poolName:
                            description: PoolName is the storage pool of the VM's
                              volumes.
                            maxLength: 255
                            minLength: 1
                            pattern: ^[^/[:cntrl:]]*$
                            type: string
                          volumeSize:
                            allOf:
                            - pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                            - pattern: ^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$
                            anyOf:
                            - type: integer
                            - type: string
                            description: VolumeSize is the disk's size. It is raised
                              to the base's if that is larger.
                            x-kubernetes-int-or-string: true
                        required:
                        - poolName
                        type: object
                        x-kubernetes-validations:
                        - message: give exactly one of baseVolumeID and image
                          rule: has(self.baseVolumeID) != has(self.image)
                    required:
                    - domainMemory
                    - domainVcpu
                    - volume
                    type: object
                    x-kubernetes-validations:
                    - message: cpu.sockets times cpu.cores times cpu.threads must
                        be domainVcpu
                      rule: '!has(self.cpu) || !(has(self.cpu.sockets) || has(self.cpu.cores)
                        || has(self.cpu.threads)) || self.cpu.?sockets.orValue(1)
                        * self.cpu.?cores.orValue(1) * self.cpu.?threads.orValue(1)
                        == self.domainVcpu'
                    - message: machineType must be q35 for UEFISecureBoot
                      rule: self.?firmware.orValue("") != 'UEFISecureBoot' || !has(self.machineType)
                        || !(self.machineType == 'pc' || self.machineType.contains('i440fx'))
                required:
                - spec
                type: object
            required:
            - template
            type: object
          status:
            description: LibvirtMachineTemplateStatus lets the cluster autoscaler
              scale up from zero.
            properties:
              capacity:
                additionalProperties:
                  anyOf:
                  - type: integer
                  - type: string
                  pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                  x-kubernetes-int-or-string: true
                description: Capacity is what a Node will have.
                type: object
              conditions:
                description: Conditions holds ImagePrefetched, if the template asks
                  for a prefetch.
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
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              nodeInfo:
                description: NodeInfo is what a Node will report.
                properties:
                  architecture:
                    description: Architecture is left out while the hosts that match
                      have several, or none is known.
                    type: string
                  operatingSystem:
                    type: string
                type: object
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
