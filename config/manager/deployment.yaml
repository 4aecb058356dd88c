apiVersion: apps/v1
kind: Deployment
metadata:
  name: machine-api-provider-libvirt
  labels: &labels
    app.kubernetes.io/name: machine-api-provider-libvirt
spec:
  replicas: 2
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels: *labels
    spec:
      serviceAccountName: machine-api-provider-libvirt
      priorityClassName: system-cluster-critical
      # A Service's environment variables could be mistaken for MAPI_LIBVIRT_ settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      tolerations:
        - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
        - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: manager
          image: machine-api-provider-libvirt:latest
          imagePullPolicy: IfNotPresent
          command: [/machine-controller-manager]
          args: [--leader-elect]
          env:
            - name: MAPI_LIBVIRT_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            # The heap is mostly a cache that stays, so Go's default of 100 would nearly double it for little gain.
            - {name: GOGC, value: "50"}
          ports:
            - {name: health, containerPort: 9440}
            - {name: metrics, containerPort: 8081}
          # The manager serves nothing until it has reached the API server, which can take minutes on a busy node.
          startupProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 5
            failureThreshold: 120
          livenessProbe:
            httpGet: {path: /healthz, port: health}
          readinessProbe:
            httpGet: {path: /readyz, port: health}
          resources:
            requests: {cpu: 20m, memory: 100Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        # A cloud-init ISO is staged here, so it is memory and not disk.
        - name: tmp
          emptyDir: {medium: Memory, sizeLimit: 128Mi}
