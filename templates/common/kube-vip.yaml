apiVersion: v1
kind: Pod
metadata: {name: kube-vip, namespace: kube-system}
spec:
  hostNetwork: true
  priorityClassName: system-node-critical
  hostAliases:
    - {ip: 127.0.0.1, hostnames: [kubernetes]}
  containers:
    - name: kube-vip
      image: "ghcr.io/kube-vip/kube-vip:${KUBE_VIP_VERSION:=v1.0.4}"
      args: [manager]
      env:
        - {name: address, value: "{{ ds.meta_data.control_plane_endpoint_host }}"}
        - {name: port, value: "{{ ds.meta_data.control_plane_endpoint_port }}"}
        - {name: cp_enable, value: "true"}
        - {name: vip_arp, value: "true"}
        - {name: vip_leaderelection, value: "true"}
        # With its own defaults, it gives the endpoint up after 3 s without etcd.
        - {name: vip_leaseduration, value: "15"}
        - {name: vip_renewdeadline, value: "10"}
        - {name: vip_retryperiod, value: "2"}
        - {name: vip_nodename, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
      securityContext:
        capabilities: {add: [NET_ADMIN, NET_RAW]}
      volumeMounts:
        - {name: kubeconfig, mountPath: /etc/kubernetes/admin.conf, readOnly: true}
