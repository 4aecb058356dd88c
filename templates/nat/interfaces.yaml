- network: "${LIBVIRT_NETWORK:=default}"
  # Any address of the network, reserved for as long as the VM exists.
  addresses: [0.0.0.0/0]
