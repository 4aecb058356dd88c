#include libvirt-cluster.yaml
---
#include control-plane-vms.yaml
---
#include worker-vms.yaml
