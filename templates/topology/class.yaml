apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata:
  name: libvirt
spec:
  infrastructure:
    templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: LibvirtClusterTemplate, name: libvirt}
  controlPlane:
    templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: libvirt}
    machineInfrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: LibvirtMachineTemplate, name: libvirt}
    #include control-plane-deletion.yaml
    healthCheck:
      #include health-checks.yaml
  workers:
    machineDeployments:
      - class: workers
        bootstrap:
          templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: libvirt}
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: LibvirtMachineTemplate, name: libvirt}
        healthCheck:
          #include health-checks.yaml
  # Each variable is the field of that name, which the provider's own schema checks.
  variables:
    - {name: volume, required: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
    - {name: domainMemory, required: false, schema: {openAPIV3Schema: {type: integer, default: 4096}}}
    - {name: domainVcpu, required: false, schema: {openAPIV3Schema: {type: integer, default: 2}}}
    - {name: networkInterfaces, required: false, schema: {openAPIV3Schema: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}, default: [{network: default, addresses: [0.0.0.0/0]}]}}}
    - {name: disks, required: false, schema: {openAPIV3Schema: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}, default: []}}}
    - {name: sshAuthorizedKeys, required: false, schema: {openAPIV3Schema: {type: array, items: {type: string}, default: []}}}
    - {name: hostSelector, required: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true, default: {}}}}
    - {name: controlPlaneAddress, required: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true, default: {network: default}}}}
    - {name: loadBalancer, required: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true, default: {size: 0}}}}
    - {name: volumes, required: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true, default: {poolNames: [default], quota: "0"}}}}
  patches:
    - name: fields
      definitions:
        - selector:
            apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
            kind: LibvirtClusterTemplate
            matchResources: {infrastructureCluster: true}
          jsonPatches:
            - {op: add, path: /spec/template/spec/hostSelector, valueFrom: {variable: hostSelector}}
            - {op: add, path: /spec/template/spec/controlPlaneAddress, valueFrom: {variable: controlPlaneAddress}}
            - {op: add, path: /spec/template/spec/loadBalancer, valueFrom: {variable: loadBalancer}}
            - {op: add, path: /spec/template/spec/volumes, valueFrom: {variable: volumes}}
        - selector:
            apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
            kind: LibvirtMachineTemplate
            matchResources:
              controlPlane: true
              machineDeploymentClass: {names: [workers]}
          jsonPatches:
            - {op: add, path: /spec/template/spec/volume, valueFrom: {variable: volume}}
            - {op: add, path: /spec/template/spec/domainMemory, valueFrom: {variable: domainMemory}}
            - {op: add, path: /spec/template/spec/domainVcpu, valueFrom: {variable: domainVcpu}}
            - {op: add, path: /spec/template/spec/networkInterfaces, valueFrom: {variable: networkInterfaces}}
            - {op: add, path: /spec/template/spec/disks, valueFrom: {variable: disks}}
            - {op: add, path: /spec/template/spec/sshAuthorizedKeys, valueFrom: {variable: sshAuthorizedKeys}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtClusterTemplate
metadata:
  name: libvirt
spec:
  template:
    spec: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
kind: LibvirtMachineTemplate
metadata:
  name: libvirt
spec:
  template:
    spec:
      autostart: true
      restartPolicy: Always
      # The schema requires these, and the variables replace them.
      domainMemory: 4096
      domainVcpu: 2
      volume: {poolName: default, baseVolumeID: replaced-by-the-variable-volume}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  name: libvirt
spec:
  template:
    spec:
      kubeadmConfigSpec:
        #include control-plane-config.yaml
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: libvirt
spec:
  template:
    spec:
      #include worker-config.yaml
