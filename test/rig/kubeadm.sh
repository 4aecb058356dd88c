# Runs a control plane from kubeadm's phases, with all its files in a directory: kubeadm.sh DIR ADDRESS
set -eu
dir=$1 address=$2
cd "$dir"
ip link add name br0 type bridge
ip address add "$address/24" dev br0
ip link set br0 up

cat >cluster.yaml <<END
apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
localAPIEndpoint: {advertiseAddress: $address}
nodeRegistration: {name: control-plane, criSocket: "unix://$dir/none.sock"}
bootstrapTokens: [{token: unused.0000000000000000}]
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
kubernetesVersion: $(kubeadm version -o short | grep -o '^v[0-9.]*')
encryptionAlgorithm: ECDSA-P256
apiServer: {certSANs: [localhost, 127.0.0.1]}
END
# The cluster keeps the first file, and joining nodes must not learn of our directory.
{ cat cluster.yaml; echo "certificatesDir: $dir/pki"; } >local.yaml
kubeadm init phase certs all --config local.yaml
kubeadm init phase kubeconfig all --config local.yaml --kubeconfig-dir "$dir"

etcd --data-dir etcd --unsafe-no-fsync >etcd.log 2>&1 &
# With --kubelet-certificate-authority, kubectl logs works only if the kubelet has a certificate from the cluster.
kube-apiserver --advertise-address="$address" --etcd-servers=http://127.0.0.1:2379 --service-cluster-ip-range=10.96.0.0/12 \
  --tls-cert-file=pki/apiserver.crt --tls-private-key-file=pki/apiserver.key --client-ca-file=pki/ca.crt \
  --service-account-issuer=https://kubernetes.default.svc --service-account-key-file=pki/sa.pub --service-account-signing-key-file=pki/sa.key \
  --enable-bootstrap-token-auth --authorization-mode=Node,RBAC --enable-admission-plugins=NodeRestriction --allow-privileged \
  --kubelet-client-certificate=pki/apiserver-kubelet-client.crt --kubelet-client-key=pki/apiserver-kubelet-client.key \
  --kubelet-certificate-authority=pki/ca.crt --kubelet-preferred-address-types=InternalIP >apiserver.log 2>&1 &
export KUBECONFIG=$dir/super-admin.conf
until kubectl get --raw /readyz >/dev/null 2>&1; do
  kill -0 $! || { tail apiserver.log etcd.log; exit 1; }
  sleep 0.5
done

kubeadm init phase upload-config all --config cluster.yaml --kubeconfig "$KUBECONFIG"
kubeadm init phase bootstrap-token --config cluster.yaml --kubeconfig "$KUBECONFIG"
kubectl -n kube-system delete secret bootstrap-token-unused
kubectl create clusterrolebinding kubeadm:cluster-admins --clusterrole=cluster-admin --group=kubeadm:cluster-admins
kube-controller-manager --kubeconfig=controller-manager.conf --leader-elect=false --secure-port=0 --use-service-account-credentials \
  --controllers='*,bootstrapsigner,tokencleaner' --root-ca-file=pki/ca.crt --service-account-private-key-file=pki/sa.key \
  --cluster-signing-cert-file=pki/ca.crt --cluster-signing-key-file=pki/ca.key --flex-volume-plugin-dir="$dir/flex" >controller-manager.log 2>&1 &
kube-scheduler --kubeconfig=scheduler.conf --leader-elect=false --secure-port=0 >scheduler.log 2>&1 &
touch ready
wait
