apiVersion: v1
kind: Service
metadata:
  name: machine-api-provider-libvirt-webhook
spec:
  selector:
    app.kubernetes.io/name: machine-api-provider-libvirt
  ports:
    - {name: webhook, port: 443, targetPort: webhook}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: machine-api-provider-libvirt
webhooks:
  - name: validate.libvirtproviderconfig.openshift.io
    admissionReviewVersions: [v1]
    sideEffects: None
    # While no replica answers, other providers' Machines and finalizers must not be held up.
    # The actuator validates again.
    failurePolicy: Ignore
    timeoutSeconds: 5
    clientConfig:
      service: {namespace: machine-api, name: machine-api-provider-libvirt-webhook, path: /validate}
    rules:
      - apiGroups: [machine.openshift.io]
        apiVersions: [v1beta1]
        resources: [machines, machinesets]
        operations: [CREATE, UPDATE]
      - apiGroups: [libvirtproviderconfig.openshift.io]
        apiVersions: [v1beta1]
        resources: [libvirthosts]
        operations: [CREATE, UPDATE]
      - apiGroups: [infrastructure.cluster.x-k8s.io]
        apiVersions: [v1alpha1]
        resources: [libvirtmachinetemplates]
        operations: [CREATE, UPDATE]
