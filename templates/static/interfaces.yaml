- bridge: "${LIBVIRT_BRIDGE:=br0}"
  vlan: ${LIBVIRT_VLAN:=0}
  addressRanges: ["${ADDRESS_RANGE}"]
  gateway: "${GATEWAY}"
  nameservers: ["${NAMESERVER}"]
