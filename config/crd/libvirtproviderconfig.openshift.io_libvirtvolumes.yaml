---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.19.0
  name: libvirtvolumes.libvirtproviderconfig.openshift.io
spec:
  group: libvirtproviderconfig.openshift.io
  names:
    categories:
    - libvirt
    kind: LibvirtVolume
    listKind: LibvirtVolumeList
    plural: libvirtvolumes
    shortNames:
    - lvv
    singular: libvirtvolume
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .spec.cluster
      name: Cluster
      priority: 1
      type: string
    - jsonPath: .spec.claim
      name: Claim
      type: string
    - jsonPath: .spec.record.current.host
      name: Host
      type: string
    - jsonPath: .spec.attachment.node
      name: Node
      type: string
    - jsonPath: .status.size
      name: Size
      type: string
    - jsonPath: .status.used
      name: Used
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1beta1
    schema:
      openAPIV3Schema:
        description: LibvirtVolume is a persistent volume in a storage pool. The CSI
          driver creates one for each claim.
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
            description: LibvirtVolumeSpec is what is asked of a volume, and the manager's
              record of it.
            properties:
              attachment:
                description: Attachment asks for it to be attached or detached. The
                  manager removes it once the volume is detached.
                properties:
                  adopted:
                    description: |-
                      Adopted is set if the manager has found the volume in that VM after a restore or a move, and nobody has asked for it
                      since.
                    type: boolean
                  domainUUID:
                    description: DomainUUID is the VM's.
                    pattern: ^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$
                    type: string
                  goal:
                    description: AttachmentGoal is what is to become of an attachment.
                    enum:
                    - Attach
                    - Detach
                    - DetachOnceOff
                    type: string
                  node:
                    description: Node is the name of the VM's Node.
                    maxLength: 253
                    type: string
                required:
                - domainUUID
                - goal
                type: object
              claim:
                description: Claim is the namespace and name of the PersistentVolumeClaim
                  that it was created for.
                maxLength: 317
                type: string
              cluster:
                description: Cluster names the Cluster API cluster whose VMs may have
                  the volume. Without it, the Machine API's may.
                maxLength: 63
                type: string
              hostSelector:
                description: HostSelector limits the LibvirtHosts that it goes to,
                  as in "disk=ssd,rack in (a,b)".
                maxLength: 1024
                type: string
                x-kubernetes-validations:
                - message: cannot change
                  rule: self == oldSelf
              poolName:
                description: PoolName is the storage pool, which has this name on
                  every host that the volume goes to.
                maxLength: 255
                minLength: 1
                pattern: ^[^/[:cntrl:]]*$
                type: string
                x-kubernetes-validations:
                - message: cannot change
                  rule: self == oldSelf
              preferredHost:
                description: PreferredHost is the LibvirtHost to create it on, if
                  that can take it.
                maxLength: 63
                type: string
              record:
                description: Record is the manager's. It is here because a backup
                  or a move drops the status.
                properties:
                  checkedBy:
                    description: CheckedBy is the UID of the object for which the
                      record is known to be right.
                    type: string
                  current:
                    description: Current is the copy that has the data.
                    properties:
                      host:
                        description: Host names a LibvirtHost.
                        type: string
                      marker:
                        description: Marker is the size and timestamps of the copy's
                          marker. It is empty until the copy is complete.
                        type: string
                      number:
                        format: int32
                        minimum: 1
                        type: integer
                      sharedWith:
                        description: SharedWith names the other LibvirtHosts that
                          have been proven to see these very files.
                        items:
                          type: string
                        type: array
                    required:
                    - host
                    - number
                    type: object
                  grantedBytes:
                    description: GrantedBytes is the size that counts towards the
                      cluster's limit.
                    format: int64
                    minimum: 0
                    type: integer
                  id:
                    description: ID is in the names of the volume's files. It is the
                      UID of the object that created them.
                    maxLength: 36
                    pattern: ^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$
                    type: string
                  lastNumber:
                    description: LastNumber is the highest that a copy has had.
                    format: int32
                    minimum: 0
                    type: integer
                  others:
                    description: Others are unfinished and old copies, which are to
                      be removed.
                    items:
                      description: VolumeCopy is a volume's files on one host.
                      properties:
                        host:
                          description: Host names a LibvirtHost.
                          type: string
                        marker:
                          description: Marker is the size and timestamps of the copy's
                            marker. It is empty until the copy is complete.
                          type: string
                        number:
                          format: int32
                          minimum: 1
                          type: integer
                        sharedWith:
                          description: SharedWith names the other LibvirtHosts that
                            have been proven to see these very files.
                          items:
                            type: string
                          type: array
                      required:
                      - host
                      - number
                      type: object
                    maxItems: 256
                    type: array
                  user:
                    description: User is the VM that has the volume, or had it last.
                    properties:
                      attachedOn:
                        description: AttachedOn names the VM's LibvirtHost for as
                          long as the VM may have the volume.
                        type: string
                      domainUUID:
                        type: string
                      family:
                        description: Family is shared by the VM's Machine and those
                          that replace it.
                        type: string
                    type: object
                type: object
              retained:
                description: Retained is set once that cluster has been deleted. No
                  cluster can use the volume until a person removes it.
                type: boolean
              size:
                allOf:
                - pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                - pattern: ^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$
                anyOf:
                - type: integer
                - type: string
                description: Size is how large the guest sees it, at least. Lowering
                  it shrinks nothing.
                x-kubernetes-int-or-string: true
            required:
            - poolName
            - size
            type: object
            x-kubernetes-validations:
            - message: record.id cannot change or be removed, since it names the volume's
                files
              rule: '!has(oldSelf.record) || !has(oldSelf.record.id) || (has(self.record)
                && has(self.record.id) && self.record.id == oldSelf.record.id)'
            - message: hostSelector cannot be added or removed
              rule: has(self.hostSelector) == has(oldSelf.hostSelector)
          status:
            description: LibvirtVolumeStatus is a volume as last seen.
            properties:
              allowedHosts:
                description: AllowedHosts are the LibvirtHosts that it may be copied
                  to.
                items:
                  type: string
                type: array
              conditions:
                description: Conditions holds Ready, Resized and CleanedUp.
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
              size:
                anyOf:
                - type: integer
                - type: string
                description: Size is how large a guest sees it, and Used how much
                  of its pool it takes.
                pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                x-kubernetes-int-or-string: true
              used:
                anyOf:
                - type: integer
                - type: string
                pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                x-kubernetes-int-or-string: true
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: 'metadata.name is the disk''s serial: write pv- and 32 hexadecimal
            digits'
          rule: self.metadata.name.matches('^pv-[0-9a-f]{32}$')
    served: true
    storage: true
    subresources:
      status: {}
