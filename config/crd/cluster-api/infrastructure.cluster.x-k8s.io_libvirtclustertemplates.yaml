---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.19.0
  labels:
    cluster.x-k8s.io/v1beta2: v1alpha1
  name: libvirtclustertemplates.infrastructure.cluster.x-k8s.io
spec:
  group: infrastructure.cluster.x-k8s.io
  names:
    categories:
    - cluster-api
    - libvirt
    kind: LibvirtClusterTemplate
    listKind: LibvirtClusterTemplateList
    plural: libvirtclustertemplates
    shortNames:
    - lvct
    singular: libvirtclustertemplate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: LibvirtClusterTemplate describes the LibvirtClusters of a ClusterClass.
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
            description: LibvirtClusterTemplateSpec holds the template.
            properties:
              template:
                description: LibvirtClusterTemplateResource is what each LibvirtCluster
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
                    description: LibvirtClusterSpec says where a cluster runs, and
                      how it is reached.
                    properties:
                      controlPlaneAddress:
                        description: ControlPlaneAddress says where that host comes
                          from. The default is the libvirt network "default".
                        properties:
                          addressFromPool:
                            description: AddressFromPool is a Cluster API IPAM pool.
                            properties:
                              group:
                                description: Group is the pool's API group, such as
                                  ipam.cluster.x-k8s.io.
                                maxLength: 253
                                minLength: 1
                                type: string
                              name:
                                maxLength: 253
                                minLength: 1
                                type: string
                              resource:
                                description: Resource is the pool's kind, such as
                                  InClusterIPPool.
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
                            - message: must be a first and a last address and the
                                subnet's prefix length, such as 192.0.2.100-192.0.2.149/24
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
                        - message: give only one of addressRange, addressFromPool
                            and network
                          rule: size([has(self.addressRange), has(self.addressFromPool),
                            has(self.network)].filter(given, given)) <= 1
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
                            - message: must be an IP address or a DNS name, with no
                                port and no https://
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
                        description: HostSelector picks the cluster's LibvirtHosts,
                          in its own namespace. The default is all of them.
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
                      loadBalancer:
                        description: LoadBalancer reserves addresses for the cluster's
                          Services of that type.
                        properties:
                          addressRange:
                            description: AddressRange is where they come from. The
                              default is that of controlPlaneAddress.
                            maxLength: 128
                            type: string
                            x-kubernetes-validations:
                            - message: must be a first and a last address and the
                                subnet's prefix length, such as 192.0.2.100-192.0.2.149/24
                              rule: self.matches('^ *[0-9A-Fa-f:.]+( *- *[0-9A-Fa-f:.]+)?/[0-9]{1,3}
                                *$')
                          block:
                            description: Block is the first and the last reserved
                              address, such as 192.0.2.101-192.0.2.108. The manager
                              sets it.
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
                        description: Volumes allows the cluster persistent volumes,
                          and has the manager install the CSI driver for it.
                        properties:
                          poolNames:
                            description: PoolNames are the storage pools that its
                              StorageClasses may name. The class "libvirt" has the
                              first.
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
                            description: Quota is the most that the sizes of all its
                              volumes may add up to, such as 500Gi. Zero allows none.
                            x-kubernetes-int-or-string: true
                        required:
                        - poolNames
                        - quota
                        type: object
                    type: object
                    x-kubernetes-validations:
                    - message: loadBalancer.block and its size cannot change or be
                        removed, since Services may have its addresses
                      rule: '!oldSelf.?loadBalancer.?block.hasValue() || (self.?loadBalancer.?block.orValue("")
                        == oldSelf.loadBalancer.block && self.?loadBalancer.?size.orValue(0)
                        == oldSelf.loadBalancer.?size.orValue(0))'
                required:
                - spec
                type: object
            required:
            - template
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources: {}
