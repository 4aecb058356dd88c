poolName: "${LIBVIRT_POOL:=default}"
volumeSize: "${LIBVIRT_DISK_SIZE:=40Gi}"
image:
  url: "${LIBVIRT_IMAGE_URL}"
  sha256: ${LIBVIRT_IMAGE_SHA256:=""}
  sha512: ${LIBVIRT_IMAGE_SHA512:=""}
