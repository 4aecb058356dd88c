apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: csi.libvirtproviderconfig.openshift.io
spec:
  attachRequired: true
  fsGroupPolicy: File
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  namespace: kube-system
  name: libvirt-csi-node
spec:
  selector:
    matchLabels: &labels
      app.kubernetes.io/name: libvirt-csi-node
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      priorityClassName: system-node-critical
      # It has no port, and so need not wait for the pod network.
      hostNetwork: true
      tolerations:
        - operator: Exists
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: libvirtproviderconfig.openshift.io/host, operator: Exists}
      containers:
        - name: plugin
          image: machine-api-provider-libvirt:latest
          imagePullPolicy: IfNotPresent
          command: [/libvirt-csi-node]
          args: [--node=$(NODE)]
          env:
            - name: NODE
              valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
          resources:
            requests: {cpu: 5m, memory: 20Mi}
          securityContext: {privileged: true, runAsUser: 0}
          volumeMounts:
            - {name: kubelet, mountPath: /var/lib/kubelet, mountPropagation: Bidirectional}
            - {name: dev, mountPath: /dev}
      volumes:
        - name: kubelet
          hostPath: {path: /var/lib/kubelet, type: Directory}
        - name: dev
          hostPath: {path: /dev, type: Directory}
