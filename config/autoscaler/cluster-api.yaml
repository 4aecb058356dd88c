# The cluster autoscaler for one workload cluster. It runs in the management cluster. Fill it in with clusterctl generate yaml.
apiVersion: v1
kind: ServiceAccount
metadata: {namespace: "${NAMESPACE:=default}", name: "${CLUSTER_NAME}-autoscaler"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: "${NAMESPACE:=default}", name: "${CLUSTER_NAME}-autoscaler"}
spec:
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: "${CLUSTER_NAME}-autoscaler"
  template:
    metadata:
      labels: *labels
    spec:
      serviceAccountName: "${CLUSTER_NAME}-autoscaler"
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
          image: "registry.k8s.io/autoscaling/cluster-autoscaler:${AUTOSCALER_VERSION:=v1.36.0}"
          command: [/cluster-autoscaler]
          args:
            - --cloud-provider=clusterapi
            - "--node-group-auto-discovery=clusterapi:namespace=${NAMESPACE:=default},clusterName=${CLUSTER_NAME}"
            # It reaches the workload cluster with this file, and the management cluster with its ServiceAccount.
            - --kubeconfig=/etc/workload/value
            - --clusterapi-cloud-config-authoritative
          resources:
            requests: {cpu: 20m, memory: 100Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: workload, mountPath: /etc/workload, readOnly: true}
      volumes:
        - {name: workload, secret: {secretName: "${CLUSTER_NAME}-kubeconfig"}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {namespace: "${NAMESPACE:=default}", name: "${CLUSTER_NAME}-autoscaler"}
rules:
  # It marks the Machine that a scale-down is to remove.
  - {apiGroups: [cluster.x-k8s.io], resources: [machines], verbs: [get, list, watch, update, patch]}
  - {apiGroups: [cluster.x-k8s.io], resources: [machinedeployments, machinesets, machinepools], verbs: [get, list, watch]}
  - {apiGroups: [cluster.x-k8s.io], resources: [machinedeployments/scale, machinesets/scale], verbs: [get, update, patch]}
  # A template's status describes the Node that a scale-up from zero would bring.
  - {apiGroups: [infrastructure.cluster.x-k8s.io], resources: [libvirtmachinetemplates], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {namespace: "${NAMESPACE:=default}", name: "${CLUSTER_NAME}-autoscaler"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "${CLUSTER_NAME}-autoscaler"}
subjects:
  - {kind: ServiceAccount, namespace: "${NAMESPACE:=default}", name: "${CLUSTER_NAME}-autoscaler"}
