- path: /root/install-node.sh
  permissions: "0700"
  content: |
    #include install-node.sh
