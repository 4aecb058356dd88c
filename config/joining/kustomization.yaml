# ../standalone, with a manager that issues bootstrap tokens and approves kubelets' serving certificates.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../standalone
components:
  - ../components/bootstrap-tokens
  - ../components/approve-kubelet-serving
