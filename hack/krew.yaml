# hack/dist.sh fills this in. Install the result with: kubectl krew install --manifest=dist/libvirt.yaml
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: libvirt
spec:
  version: "v@VERSION@"
  homepage: "@HOMEPAGE@"
  shortDescription: Inspect Machines that run on libvirt hosts
  description: |
    Shows the state of libvirt Machines and their hosts, explains why a Machine
    has no Node, reads a guest's console, and writes and checks manifests.
  caveats: |
    Commands that connect to a host need libvirt's client library (libvirt0).
  platforms:
    - selector:
        matchLabels: {os: "@OS@", arch: "@ARCH@"}
      uri: "@URI@"
      sha256: "@SHA256@"
      bin: kubectl-libvirt
