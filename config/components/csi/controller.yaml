apiVersion: v1
kind: ServiceAccount
metadata:
  namespace: machine-api
  name: libvirt-csi
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  namespace: machine-api
  name: libvirt-csi
rules:
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirtvolumes]
    verbs: [get, list, watch, create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  namespace: machine-api
  name: libvirt-csi
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: libvirt-csi}
subjects:
  - {kind: ServiceAccount, namespace: machine-api, name: libvirt-csi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: machine-api
  name: libvirt-csi
spec:
  # The second takes over at once if the first one's Node dies with a volume that has to move.
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: libvirt-csi}
  template:
    metadata:
      labels: {app.kubernetes.io/name: libvirt-csi}
    spec:
      serviceAccountName: libvirt-csi
      priorityClassName: system-cluster-critical
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        # The plugin and the sidecars share a socket, and the sidecars' images name no user.
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      tolerations:
        - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
        - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: libvirt-csi}
      containers:
        - name: plugin
          image: machine-api-provider-libvirt:latest
          imagePullPolicy: IfNotPresent
          command: [/libvirt-csi-controller]
          args: [--socket=/run/csi/socket, --namespace=$(NAMESPACE)]
          env:
            - name: NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
          resources: &resources
            requests: {cpu: 5m, memory: 20Mi}
          securityContext: &restricted
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts: &mounts
            - {name: socket, mountPath: /run/csi}
        - name: provisioner
          image: registry.k8s.io/sig-storage/csi-provisioner:v6.4.1
          args:
            - --csi-address=/run/csi/socket
            - --leader-election
            - --extra-create-metadata
            - --default-fstype=ext4
            - --worker-threads=8
            - --timeout=20s
            - --retry-interval-max=30s
          resources: *resources
          securityContext: *restricted
          volumeMounts: *mounts
        # A copy outlasts many calls, and is only noticed to have ended by the next one.
        - name: attacher
          image: registry.k8s.io/sig-storage/csi-attacher:v4.13.1
          args:
            - --csi-address=/run/csi/socket
            - --leader-election
            - --worker-threads=32
            - --timeout=20s
            - --retry-interval-max=5s
          resources: *resources
          securityContext: *restricted
          volumeMounts: *mounts
        - name: resizer
          image: registry.k8s.io/sig-storage/csi-resizer:v2.3.1
          args:
            - --csi-address=/run/csi/socket
            - --leader-election
            - --timeout=20s
            - --retry-interval-max=30s
          resources: *resources
          securityContext: *restricted
          volumeMounts: *mounts
      volumes:
        - {name: socket, emptyDir: {}}
