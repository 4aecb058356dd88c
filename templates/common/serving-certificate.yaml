# The kubelet signs its own serving certificate, since the manager cannot vouch for an address from the LAN's DHCP server.
