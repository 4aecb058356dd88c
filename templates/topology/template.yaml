apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: "${CLUSTER_NAME}"
spec:
  #include cluster-network.yaml
  topology:
    classRef: {name: libvirt}
    version: "${KUBERNETES_VERSION}"
    controlPlane:
      replicas: ${CONTROL_PLANE_MACHINE_COUNT}
      variables:
        overrides:
          - name: domainMemory
            value: ${CONTROL_PLANE_MEMORY_MIB:=4096}
          - name: domainVcpu
            value: ${CONTROL_PLANE_VCPUS:=2}
    workers:
      machineDeployments:
        - name: workers
          class: workers
          replicas: ${WORKER_MACHINE_COUNT}
    variables:
      - name: domainMemory
        value: ${WORKER_MEMORY_MIB:=4096}
      - name: domainVcpu
        value: ${WORKER_VCPUS:=2}
      - name: sshAuthorizedKeys
        value: ["${SSH_AUTHORIZED_KEY}"]
      - name: volume
        value:
          #include volume.yaml
      - name: networkInterfaces
        value:
          #include interfaces.yaml
      - name: controlPlaneAddress
        value:
          #include control-plane-address.yaml
      - name: loadBalancer
        value:
          size: ${LOAD_BALANCER_ADDRESSES:=0}
      - name: volumes
        value:
          #include volumes.yaml
