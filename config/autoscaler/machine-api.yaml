# The cluster autoscaler, for the MachineSets in the namespace machine-api.
apiVersion: v1
kind: ServiceAccount
metadata: {namespace: machine-api, name: libvirt-autoscaler}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: machine-api, name: libvirt-autoscaler}
spec:
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: libvirt-autoscaler
  template:
    metadata:
      labels: *labels
    spec:
      serviceAccountName: libvirt-autoscaler
      priorityClassName: system-cluster-critical
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      tolerations:
        - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
      containers:
        - name: autoscaler
          # Its minor version should be that of the cluster that it scales.
          image: registry.k8s.io/autoscaling/cluster-autoscaler:v1.36.0
          command: [/cluster-autoscaler]
          args:
            - --cloud-provider=clusterapi
            - --node-group-auto-discovery=clusterapi:namespace=machine-api
            - --namespace=machine-api
          env:
            - {name: CAPI_GROUP, value: machine.openshift.io}
          resources:
            requests: {cpu: 20m, memory: 100Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {namespace: machine-api, name: libvirt-autoscaler}
rules:
  # It marks the Machine that a scale-down is to remove.
  - {apiGroups: [machine.openshift.io], resources: [machines], verbs: [get, list, watch, update, patch]}
  - {apiGroups: [machine.openshift.io], resources: [machinesets], verbs: [get, list, watch]}
  - {apiGroups: [machine.openshift.io], resources: [machinesets/scale], verbs: [get, update, patch]}
  # Its lease and its status.
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [cluster-autoscaler], verbs: [get, update]}
  - {apiGroups: [""], resources: [configmaps], verbs: [create, list, watch]}
  - {apiGroups: [""], resources: [configmaps], resourceNames: [cluster-autoscaler-status], verbs: [get, update, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {namespace: machine-api, name: libvirt-autoscaler}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: libvirt-autoscaler}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: libvirt-autoscaler}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: libvirt-autoscaler}
rules:
  # It taints and drains the Nodes that it removes.
  - {apiGroups: [""], resources: [nodes], verbs: [get, list, watch, update]}
  - {apiGroups: [""], resources: [pods/eviction], verbs: [create]}
  - {apiGroups: ["", events.k8s.io], resources: [events], verbs: [create, patch]}
  # It reads all that the scheduler does, in order to try where pods would fit.
  - apiGroups: [""]
    resources: [namespaces, pods, services, replicationcontrollers, persistentvolumes, persistentvolumeclaims]
    verbs: [get, list, watch]
  - {apiGroups: [apps], resources: [daemonsets, replicasets, statefulsets], verbs: [get, list, watch]}
  - {apiGroups: [batch], resources: [jobs], verbs: [get, list, watch]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [list, watch]}
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses, csinodes, csidrivers, csistoragecapacities, volumeattachments]
    verbs: [get, list, watch]
  - {apiGroups: [resource.k8s.io], resources: [resourceclaims, resourceslices, deviceclasses], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: libvirt-autoscaler}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: libvirt-autoscaler}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: libvirt-autoscaler}
