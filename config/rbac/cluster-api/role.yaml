# All that --cluster-api needs in a namespace with clusters in it.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: machine-api-provider-libvirt-cluster-api
rules:
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [libvirtclusters, libvirtmachines]
    verbs: [get, list, watch, patch]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [libvirtmachinetemplates]
    verbs: [list, watch]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [libvirtclusters/status, libvirtmachines/status, libvirtmachinetemplates/status]
    verbs: [patch]
  # OpenShift requires this to make them the owners of IPAddressClaims.
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [libvirtclusters/finalizers, libvirtmachines/finalizers]
    verbs: [update]
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters, machines, machinedeployments]
    verbs: [list, watch]
  # To empty a host, it labels, annotates and deletes Machines, and counts the replacements on their owners.
  - apiGroups: [cluster.x-k8s.io]
    resources: [machines]
    verbs: [patch, delete]
  - apiGroups: [cluster.x-k8s.io]
    resources: [machinedeployments]
    verbs: [get, patch]
  - apiGroups: [cluster.x-k8s.io]
    resources: [machinesets]
    verbs: [get]
  - apiGroups: [controlplane.cluster.x-k8s.io]
    resources: [kubeadmcontrolplanes]
    verbs: [patch]
  # A control plane names its template, which decides the failure domains that it is offered.
  - apiGroups: [controlplane.cluster.x-k8s.io]
    resources: ["*"]
    verbs: [get]
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirthosts]
    verbs: [list, watch, patch]
  - apiGroups: [libvirtproviderconfig.openshift.io]
    resources: [libvirthosts/status]
    verbs: [update]
  # It reads bootstrap data, kubeconfigs and hosts' credentials. It patches only the last, with a label and a finalizer.
  # config/secrets-policy allows no other change.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, patch]
  # It records what a deleted LibvirtMachine leaves on a host.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [ipam.cluster.x-k8s.io]
    resources: [ipaddressclaims]
    verbs: [get, create, update, delete]
  - apiGroups: [ipam.cluster.x-k8s.io]
    resources: [ipaddresses]
    verbs: [get]
