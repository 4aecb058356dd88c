- bridge: "${LIBVIRT_BRIDGE:=br0}"
  vlan: ${LIBVIRT_VLAN:=0}
