package csi

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// joinScript is user data that imports the images and starts a kubelet. It takes the SSH key and the kubeconfig.
const joinScript = `#!/bin/sh -e
mkdir -p /root/.ssh /etc/kubernetes /var/lib/kubelet
echo '%s' >/root/.ssh/authorized_keys
systemctl disable --now kubelet
for image in driver postgres; do
  curl -fsS http://` + rig.LANGateway + `/$image.tar | ctr -n k8s.io images import -
done
cat >/etc/kubeconfig <<'END'
%s
END
cat >/etc/kubelet.yaml <<'END'
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
resolvConf: ""
authentication: {anonymous: {enabled: true}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
volumeStatsAggPeriod: 10s
END
systemd-run --unit=own-kubelet -p Restart=always -p StandardOutput=journal+console \
  kubelet --config=/etc/kubelet.yaml --kubeconfig=/etc/kubeconfig
`

// nodeWorld is a cluster of its own with the shipped driver, whose MachineSet "workers" has one real Node on host a.
type nodeWorld struct {
	*scene.Scene
	hosts map[string]*rig.Host
	key   rig.SSHKey
	pod   *rig.CSIPod
	// directory is where the user's commands run.
	directory string
}

func newNodeWorld(t *testing.T) *nodeWorld {
	t.Helper()
	// An emulated guest takes minutes to boot and to unpack the images.
	usual := rig.Patience
	rig.Patience = 8 * time.Minute
	t.Cleanup(func() { rig.Patience = usual })

	own, err := rig.StartCluster(t.Context(), filepath.Join(dir, "nodes"))
	check.NoError(t, err)
	t.Cleanup(own.Stop)
	w := &nodeWorld{hosts: map[string]*rig.Host{"a": newHost(t), "b": newHost(t)}, key: rig.NewSSHKey(), directory: t.TempDir()}
	w.Scene = scene.In(t, own, rig.HomeNamespace)
	w.startLAN()
	w.startControlPlane()
	manifest, err := rig.Output(w.Ctx, "", rig.Path("hack", "manifest.sh"), "csi", "machine-api-provider-libvirt:latest")
	check.NoError(t, err)
	w.run(strings.Replace(manifest, "poolName: default", "poolName: "+rig.Lab, 1), "kubectl apply -f -")
	w.pod = w.StartCSIPod("libvirt-csi")
	w.Start("--standalone")
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(w.Kubectl("", "get", "-A", "machines,nodes,pods,pvc,volumeattachments,libvirtvolumes,events"))
		}
	})

	for name, host := range w.hosts {
		_, err := host.Shell(w.Ctx, `cp "$1" "$2/node"`, rig.Path("bin", "guest", "node.qcow2"), host.PoolDir())
		check.NoError(t, err)
		w.AddHost(name, host.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.Unschedulable = name == "b" })
	}
	spec := rig.AnyHost("node")
	spec.DomainMemory, spec.CloudInit = 1536, &v1beta1.CloudInit{UserDataSecret: "join"}
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{
		{Bridge: "br0", AddressRanges: []string{"192.0.2.100-192.0.2.109/24"}, Gateway: rig.LANGateway},
	}
	w.Add(rig.MachineSet(w.Namespace, "workers", 1, spec))
	w.AwaitSome(1, scene.HasNode)
	w.ChangeHost("b", func(spec *v1beta1.LibvirtHostSpec) { spec.Unschedulable = false })
	return w
}

// startLAN lets the guests reach the API server, and a server of the files in bin/.
func (w *nodeWorld) startLAN() {
	check.NoError(w.T, rig.StartLAN(w.Ctx, w.hosts["a"], w.hosts["b"]))
	w.T.Cleanup(func() { check.NoError(w.T, rig.StopLAN(w.Ctx, len(w.hosts))) })
	files := http.NewServeMux()
	files.Handle("/", http.FileServer(http.Dir(rig.Path("bin", "csi"))))
	files.Handle("/csi-sanity", http.FileServer(http.Dir(rig.Path("bin", "tools", "csi"))))
	listener := w.listen("80")
	go func() { _ = http.Serve(listener, files) }()
	w.Cluster.Relay(w.listen("6443"))
}

func (w *nodeWorld) listen(port string) net.Listener {
	listener, err := net.Listen("tcp", net.JoinHostPort(rig.LANGateway, port))
	check.NoError(w.T, err)
	w.T.Cleanup(func() { check.NoError(w.T, listener.Close()) })
	return listener
}

func (w *nodeWorld) startControlPlane() {
	// The controller of Deployments is left out, since their pods run as plain processes.
	controllers, err := w.Cluster.StartControllers("persistentvolume-binder", "attachdetach", "persistentvolume-expander",
		"pvc-protection", "pv-protection", "statefulset", "daemonset", "serviceaccount", "root-ca-cert-publisher",
		"nodelifecycle", "podgc")
	check.NoError(w.T, err)
	w.T.Cleanup(controllers.Kill)
	scheduler, err := w.Cluster.StartScheduler()
	check.NoError(w.T, err)
	w.T.Cleanup(scheduler.Kill)

	kubeconfig, err := w.Cluster.KubeletKubeconfig(w.Ctx, rig.LANGateway+":6443", w.Namespace)
	check.NoError(w.T, err)
	w.Secret("join", fmt.Sprintf(joinScript, w.key.Public, kubeconfig))
}

// run runs commands as the user does, in the namespace default.
func (w *nodeWorld) run(stdin, script string) string {
	w.T.Helper()
	out, err := rig.Output(w.Ctx, stdin, "env", "--chdir="+w.directory, "HOME="+w.directory,
		"KUBECONFIG="+w.Cluster.Kubeconfig,
		"PATH="+rig.Path("bin")+":"+rig.Path("bin", "kubernetes")+":/usr/bin:/bin", "sh", "-ec", script)
	w.T.Logf("%s\n%s", script, out)
	check.NoError(w.T, err)
	return out
}

// onNode runs a script as root on the only Node.
func (w *nodeWorld) onNode(script string) (string, error) {
	conn, err := net.Dial("tcp", net.JoinHostPort(rig.IP(&w.AwaitSome(1, scene.Any)[0]), "22"))
	check.NoError(w.T, err)
	out, err := rig.RunInSSHSession(conn, "root", w.key, script)
	return string(out), err
}

// blocksOfHowTo returns the page's blocks of one language.
func blocksOfHowTo(t *testing.T, language string) (blocks []string) {
	t.Helper()
	page, err := os.ReadFile(rig.Path("docs", "how-to", "volumes.md"))
	check.NoError(t, err)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// The parts share a Node, which takes long to boot.
func TestWithARealKubelet(t *testing.T) {
	w := newNodeWorld(t)
	commands := blocksOfHowTo(t, "sh")
	check.Equal(t, len(commands), 2)
	w.run(blocksOfHowTo(t, "yaml")[0], "cat >postgres.yaml")
	check.Contains(t, w.run("", commands[0]), "default/data-postgres-0")
	w.passesSanity()
	w.usesXFSAndRawBlock()

	w.ChangeHost("a", func(spec *v1beta1.LibvirtHostSpec) { spec.Unschedulable = true })
	check.Contains(t, w.run("", commands[1]), "the first order")
	check.Equal(t, w.Kubectl("", "get", "libvirtvolumes", "-o", "jsonpath={.items[*].spec.record.current.host}"), "b")
	check.Contains(t, w.run("", "kubectl describe pvc data-postgres-0"), "copying the volume from host a to host b")

	w.run("", "kubectl delete statefulset/postgres pod/postgres-0 --ignore-not-found; kubectl delete pvc --all")
	w.Eventually("a volume stays", func() bool { return w.Kubectl("", "get", "libvirtvolumes,pv", "-o", "name") == "" })
	check.Contains(t, plugin(w.Scene, "volumes", "--scan"), "There are no libvirt volumes here.")
}

// passesSanity runs csi-sanity on the Node, where it can make the directories that the node plugin mounts on.
func (w *nodeWorld) passesSanity() {
	rig.StartRelay(w.listen("9000"), func() (net.Conn, error) { return net.Dial("unix", w.pod.Socket) })
	for _, kind := range []string{"mount", "block"} {
		out, err := w.onNode(`set -e; cd /var/lib/kubelet
[ -e csi-sanity ] || curl -fsSO http://` + rig.LANGateway + `/csi-sanity; chmod +x csi-sanity
echo 'poolName: ` + rig.Lab + `' >parameters.yaml
./csi-sanity --ginkgo.no-color --csi.endpoint=$PWD/plugins_registry/` + volumeid.Driver + `.sock \
  --csi.controllerendpoint=dns:///` + rig.LANGateway + `:9000 --csi.mountdir=$PWD/target --csi.stagingdir=$PWD/staging \
  --csi.testvolumeparameters=parameters.yaml \
  --csi.testvolumesize=$((64 << 20)) --csi.testvolumeexpandsize=$((128 << 20)) \
  --csi.testvolumeaccesstype=` + kind)
		w.T.Logf("csi-sanity with %s volumes:\n%s", kind, out[max(len(out)-12000, 0):])
		if err != nil || !regexp.MustCompile(`SUCCESS! -- \d\d+ Passed \| 0 Failed`).MatchString(out) {
			w.T.Errorf("csi-sanity has failed: %v", err)
		}
	}
}

const xfsAndRawBlock = `
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: xfs}
provisioner: csi.libvirtproviderconfig.openshift.io
parameters: {poolName: lab, csi.storage.k8s.io/fstype: xfs}
allowVolumeExpansion: true
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: xfs}
spec: {storageClassName: xfs, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 100Mi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: raw}
spec: {storageClassName: libvirt, volumeMode: Block,
  accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: both}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: c
      image: localhost/busybox:1
      volumeMounts: [{name: xfs, mountPath: /xfs}]
      volumeDevices: [{name: raw, devicePath: /raw}]
  volumes:
    - {name: xfs, persistentVolumeClaim: {claimName: xfs}}
    - {name: raw, persistentVolumeClaim: {claimName: raw}}
`

// usesXFSAndRawBlock also grows both, and the database's volume, while they are in use.
func (w *nodeWorld) usesXFSAndRawBlock() {
	w.run(xfsAndRawBlock, "kubectl apply -f -; kubectl wait pod/both --for=condition=Ready --timeout=7m")
	w.run("", `kubectl exec both -- /bin/busybox sh -c 'echo hello >/xfs/file; echo hello >/raw'
grow() { kubectl patch pvc $1 -p '{"spec":{"resources":{"requests":{"storage":"'$2'"}}}}'; }
grow xfs 1Gi; grow raw 1Gi; grow data-postgres-0 11Gi
kubectl wait pvc/xfs pvc/raw --for=jsonpath={.status.capacity.storage}=1Gi --timeout=7m
kubectl wait pvc/data-postgres-0 --for=jsonpath={.status.capacity.storage}=11Gi --timeout=7m`)
	check.Equal(w.T, strings.Fields(w.run("", `kubectl exec both -- /bin/busybox sh -c 'b=/bin/busybox
$b grep " /xfs " /proc/mounts | $b cut -d " " -f 3; $b cat /xfs/file; $b head -c 6 /raw; $b blockdev --getsize64 /raw'`)),
		[]string{"xfs", "hello", "hello", "1073741824"})

	node := w.AwaitSome(1, scene.Any)[0].Name
	w.Until(func() error {
		time.Sleep(3 * time.Second)
		metrics := w.Kubectl("", "get", "--raw", "/api/v1/nodes/"+node+"/proxy/metrics")
		for claim, size := range map[string]string{
			"xfs": `1\.0\d+e\+09`, "data-postgres-0": `1\.1\d+e\+10`, "raw": `1\.073741824e\+09`,
		} {
			if !regexp.MustCompile(`kubelet_volume_stats_capacity_bytes\{.*"` + claim + `"\} ` + size).MatchString(metrics) {
				return fmt.Errorf("the kubelet does not report the new size of %s: %q", claim,
					regexp.MustCompile(`kubelet_volume_stats_capacity_bytes.*`).FindAllString(metrics, -1))
			}
		}
		return nil
	})
	w.run("", "kubectl delete pod both; kubectl delete pvc xfs raw")
	w.Eventually("their volumes stay", func() bool { return len(strings.Fields(w.Kubectl("", "get", "libvirtvolumes", "-o", "name"))) == 1 })
}
