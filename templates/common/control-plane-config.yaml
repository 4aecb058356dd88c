initConfiguration:
  #include node-registration.yaml
joinConfiguration:
  #include node-registration.yaml
preKubeadmCommands:
  #include install-command.yaml
  - /root/prepare-kube-vip.sh || exit 1
postKubeadmCommands:
  - if grep -q super-admin /etc/kubernetes/manifests/kube-vip.yaml; then cp /root/kube-vip.yaml /etc/kubernetes/manifests/; fi
files:
  #include install-node.yaml
  - path: /root/prepare-kube-vip.sh
    permissions: "0700"
    content: |
      #!/bin/sh -eu
      # Once kube-vip has added the endpoint's address, the kubelet could take it for the Node's own.
      address=$(ip -o route get {{ ds.meta_data.control_plane_endpoint_host }} | sed 's/.* src \([^ ]*\).*/\1/')
      mkdir -p /etc/default
      echo "KUBELET_EXTRA_ARGS=--node-ip=$address" >/etc/default/kubelet
      # During kubeadm init, admin.conf has no rights until the endpoint answers, and that waits for kube-vip.
      kubeconfig=admin.conf
      [ ! -e /run/kubeadm/kubeadm.yaml ] || kubeconfig=super-admin.conf
      mkdir -p /etc/kubernetes/manifests
      sed "/hostPath/s/admin.conf/$kubeconfig/" /root/kube-vip.yaml >/etc/kubernetes/manifests/kube-vip.yaml
  - path: /root/kube-vip.yaml
    content: |
      #include kube-vip.yaml
        volumes:
          - name: kubeconfig
            hostPath: {path: /etc/kubernetes/admin.conf, type: File}
