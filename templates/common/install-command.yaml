- >-
  /root/install-node.sh '{{ ds.meta_data.kubernetes_version }}' '${NODE_MIRROR:=none}' '${NODE_PROXY:=none}' || exit 1
