package scene

import "fmt"

// LocalVolume returns the manifest of a claimed PersistentVolume on a Node's data disk, with the policy Retain.
func LocalVolume(name, node string) string {
	return fmt.Sprintf(`
apiVersion: v1
kind: PersistentVolume
metadata: {name: %[1]s}
spec:
  capacity: {storage: 1Mi}
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Retain
  claimRef: {namespace: default, name: %[1]s}
  local: {path: /dev/disk/by-id/virtio-data}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [%[2]s]}]
`, name, node)
}
