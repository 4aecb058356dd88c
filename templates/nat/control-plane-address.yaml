network: "${LIBVIRT_NETWORK:=default}"
