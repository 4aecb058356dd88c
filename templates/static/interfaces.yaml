- bridge: "${LIBVIRT_BRIDGE:=br0}"
  addressRanges: ["${ADDRESS_RANGE}"]
  gateway: "${GATEWAY}"
  nameservers: ["${NAMESERVER}"]
