---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.19.0
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
  name: libvirtclusters.infrastructure.cluster.x-k8s.io
spec:
  group: infrastructure.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    - libvirt
    kind: LibvirtCluster
    listKind: LibvirtClusterList
    plural: libvirtclusters
    shortNames:
    - lvc
    singular: libvirtcluster
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.labels.cluster\.x-k8s\.io/cluster-name
      name: Cluster
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .spec.controlPlaneEndpoint.host
      name: Endpoint
      type: string
    - jsonPath: .spec.controlPlaneEndpoint.port
      name: Port
      priority: 1
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Paused")].status
      name: Paused
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: LibvirtCluster gives a Cluster API cluster its hosts, its failure
          domains and its control plane endpoint.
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
            description: LibvirtClusterSpec says where a cluster runs, and how it
              is reached.
            properties:
              controlPlaneAddress:
                description: ControlPlaneAddress says where that host comes from.
                  The default is the libvirt network "default".
                properties:
                  addressFromPool:
                    description: AddressFromPool is a Cluster API IPAM pool.
                    properties:
                      group:
                        description: Group is the pool's API group, such as ipam.cluster.x-k8s.io.
                        maxLength: 253
                        minLength: 1
                        type: string
                      name:
                        maxLength: 253
                        minLength: 1
                        type: string
                      resource:
                        description: Resource is the pool's kind, such as InClusterIPPool.
                        maxLength: 63
                        minLength: 1
                        type: string
                    required:
                    - group
                    - name
                    - resource
                    type: object
                  addressRange:
                    description: |-
                      AddressRange holds addresses of the guests' LAN that its DHCP server does not hand out. Clusters and Machines may
                      share it.
                    maxLength: 128
                    type: string
                    x-kubernetes-validations:
                    - message: must be a first and a last address and the subnet's
                        prefix length, such as 192.0.2.100-192.0.2.149/24
                      rule: self.matches('^ *[0-9A-Fa-f:.]+( *- *[0-9A-Fa-f:.]+)?/[0-9]{1,3}
                        *$')
                  network:
                    description: |-
                      Network is a libvirt network with a DHCP server for IPv4. Such a network exists on one host only, so all of the
                      cluster's VMs run on the host where the address is reserved.
                    maxLength: 255
                    minLength: 1
                    pattern: ^[^/[:cntrl:]]*$
                    type: string
                type: object
                x-kubernetes-validations:
                - message: give only one of addressRange, addressFromPool and network
                  rule: size([has(self.addressRange), has(self.addressFromPool), has(self.network)].filter(given,
                    given)) <= 1
              controlPlaneEndpoint:
                description: |-
                  ControlPlaneEndpoint is where the API server is reached. If its host is left out or empty, the manager
                  allocates one, unless the control plane has no Machines and so supplies it.
                properties:
                  host:
                    description: Host is an IP address or a DNS name.
                    maxLength: 253
                    type: string
                    x-kubernetes-validations:
                    - message: must be an IP address or a DNS name, with no port and
                        no https://
                      rule: self == "" || isIP(self) || self.matches('^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$')
                  port:
                    description: Port is by default the Cluster's clusterNetwork.apiServerPort,
                      or 6443. Zero stands for the default.
                    format: int32
                    maximum: 65535
                    minimum: 0
                    type: integer
                type: object
              hostSelector:
                description: HostSelector picks the cluster's LibvirtHosts, in its
                  own namespace. The default is all of them.
                properties:
                  matchExpressions:
                    description: matchExpressions is a list of label selector requirements.
                      The requirements are ANDed.
                    items:
                      description: |-
                        A label selector requirement is a selector that contains values, a key, and an operator that
                        relates the key and values.
                      properties:
                        key:
                          description: key is the label key that the selector applies
                            to.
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
              loadBalancer:
                description: LoadBalancer reserves addresses for the cluster's Services
                  of that type.
                properties:
                  addressRange:
                    description: AddressRange is where they come from. The default
                      is that of controlPlaneAddress.
                    maxLength: 128
                    type: string
                    x-kubernetes-validations:
                    - message: must be a first and a last address and the subnet's
                        prefix length, such as 192.0.2.100-192.0.2.149/24
                      rule: self.matches('^ *[0-9A-Fa-f:.]+( *- *[0-9A-Fa-f:.]+)?/[0-9]{1,3}
                        *$')
                  block:
                    description: Block is the first and the last reserved address,
                      such as 192.0.2.101-192.0.2.108. The manager sets it.
                    maxLength: 80
                    pattern: ^[0-9A-Fa-f:.]+-[0-9A-Fa-f:.]+$
                    type: string
                  size:
                    description: Size is how many addresses the manager reserves.
                      The default is none.
                    format: int32
                    maximum: 256
                    minimum: 0
                    type: integer
                type: object
              volumes:
                description: Volumes allows the cluster persistent volumes, and has
                  the manager install the CSI driver for it.
                properties:
                  poolNames:
                    description: PoolNames are the storage pools that its StorageClasses
                      may name. The class "libvirt" has the first.
                    items:
                      maxLength: 255
                      minLength: 1
                      pattern: ^[^/[:cntrl:]]*$
                      type: string
                    maxItems: 32
                    minItems: 1
                    type: array
                  quota:
                    allOf:
                    - pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
                    - pattern: ^[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?$
                    anyOf:
                    - type: integer
                    - type: string
                    description: Quota is the most that the sizes of all its volumes
                      may add up to, such as 500Gi. Zero allows none.
                    x-kubernetes-int-or-string: true
                required:
                - poolNames
                - quota
                type: object
            type: object
            x-kubernetes-validations:
            - message: loadBalancer.block and its size cannot change or be removed,
                since Services may have its addresses
              rule: '!oldSelf.?loadBalancer.?block.hasValue() || (self.?loadBalancer.?block.orValue("")
                == oldSelf.loadBalancer.block && self.?loadBalancer.?size.orValue(0)
                == oldSelf.loadBalancer.?size.orValue(0))'
          status:
            description: LibvirtClusterStatus is what Cluster API reads.
            properties:
              conditions:
                description: Conditions holds Ready, Paused and ControlPlaneSpread.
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
              controlPlaneEndpoint:
                description: ControlPlaneEndpoint is a copy of the spec's, from which
                  the manager restores that if a manifest empties it.
                properties:
                  host:
                    description: Host is an IP address or a DNS name.
                    maxLength: 253
                    type: string
                    x-kubernetes-validations:
                    - message: must be an IP address or a DNS name, with no port and
                        no https://
                      rule: self == "" || isIP(self) || self.matches('^[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?$')
                  port:
                    description: Port is by default the Cluster's clusterNetwork.apiServerPort,
                      or 6443. Zero stands for the default.
                    format: int32
                    maximum: 65535
                    minimum: 0
                    type: integer
                type: object
              endpointReservation:
                description: EndpointReservation is a copy of the annotation endpoint-reservation,
                  which is restored with the endpoint.
                type: string
              failureDomains:
                description: FailureDomains are the zones of the cluster's hosts,
                  and the hosts that have no zone.
                items:
                  description: |-
                    FailureDomain is the Schema for Cluster API failure domains.
                    It allows controllers to understand how many failure domains a cluster can optionally span across.
                  properties:
                    attributes:
                      additionalProperties:
                        type: string
                      description: attributes is a free form map of attributes an
                        infrastructure provider might use or require.
                      type: object
                    controlPlane:
                      description: controlPlane determines if this failure domain
                        is suitable for use by control plane machines.
                      type: boolean
                    name:
                      description: name is the name of the failure domain.
                      maxLength: 256
                      minLength: 1
                      type: string
                  required:
                  - name
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              initialization:
                description: Initialization tells Cluster API that it can go on.
                properties:
                  provisioned:
                    description: Provisioned is set once the infrastructure has been
                      created, and is never unset.
                    type: boolean
                type: object
            type: object
        type: object
        x-kubernetes-validations:
        - message: spec.controlPlaneEndpoint.host cannot change, since it is in the
            cluster's certificates
          rule: oldSelf.?spec.?controlPlaneEndpoint.?host.orValue("") == "" || self.?spec.?controlPlaneEndpoint.?host.orValue("")
            == oldSelf.spec.controlPlaneEndpoint.host || (self.?spec.?controlPlaneEndpoint.?host.orValue("")
            == "" && oldSelf.?status.?controlPlaneEndpoint.?host.orValue("") == oldSelf.spec.controlPlaneEndpoint.host)
        - message: spec.controlPlaneEndpoint.host cannot change, since it is in the
            cluster's certificates
          rule: oldSelf.?spec.?controlPlaneEndpoint.?host.orValue("") != "" || oldSelf.?status.?controlPlaneEndpoint.?host.orValue("")
            == "" || self.?spec.?controlPlaneEndpoint.?host.orValue("") == "" || self.?spec.?controlPlaneEndpoint.?host.orValue("")
            == oldSelf.status.controlPlaneEndpoint.host
    served: true
    storage: true
    subresources:
      status: {}
