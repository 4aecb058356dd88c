package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-logr/logr"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ipamv1 "sigs.k8s.io/cluster-api/api/ipam/v1beta1"
	ipamv1beta2 "sigs.k8s.io/cluster-api/api/ipam/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The names in config/.
const (
	// Account names the manager's ServiceAccount, its roles and its Deployment.
	Account = "machine-api-provider-libvirt"
	// HostsRole, StandaloneRole and ClusterAPIRole are the manager's optional roles.
	HostsRole      = Account + "-hosts"
	StandaloneRole = Account + "-standalone"
	ClusterAPIRole = Account + "-cluster-api"
	// HomeNamespace is where config/standalone installs.
	HomeNamespace = "machine-api"
)

// Cluster is a real API server with config/standalone applied. No pod runs in it.
type Cluster struct {
	// Client and Kubeconfig are an administrator's.
	Client     client.WithWatch
	Config     *rest.Config
	Kubeconfig string
	// ManagerKubeconfig has only the rights that config/ grants.
	ManagerKubeconfig string

	dir string
	env *envtest.Environment
}

func newCluster(dir string) *Cluster {
	ctrl.SetLogger(logr.Discard())
	return &Cluster{dir: dir, Kubeconfig: filepath.Join(dir, "kubeconfig"), ManagerKubeconfig: filepath.Join(dir, "manager.kubeconfig")}
}

// StartCluster starts etcd and kube-apiserver.
func StartCluster(ctx context.Context, dir string) (*Cluster, error) {
	c, err := startEmptyCluster(dir)
	if err != nil {
		return nil, err
	}
	if err := c.Install(ctx, "--server-side", "-k", Path("config", "standalone")); err != nil {
		c.Stop()
		return nil, err
	}
	return c, nil
}

func startEmptyCluster(dir string) (*Cluster, error) {
	c := newCluster(dir)
	if !exists(Path("bin", "kubernetes", "kube-apiserver")) {
		return nil, errors.New("bin/kubernetes has no kube-apiserver: use the Makefile's targets, which install it")
	}
	c.env = &envtest.Environment{
		BinaryAssetsDirectory: Path("bin", "kubernetes"), UseExistingCluster: new(false),
		ControlPlaneStartTimeout: Patience, ControlPlaneStopTimeout: 10 * time.Second,
	}
	// It would otherwise look for a default route, which a network namespace of our own lacks. Nothing connects to this.
	c.env.ControlPlane.GetAPIServer().Configure().Set("advertise-address", ControlPlaneIP)
	// No DNS server knows the Nodes' names.
	c.env.ControlPlane.GetAPIServer().Configure().Set("kubelet-preferred-address-types", "InternalIP")
	var err error
	c.Config, err = c.env.Start()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(os.MkdirAll(dir, 0o711), os.WriteFile(c.Kubeconfig, c.env.KubeConfig, 0o600),
		c.connect()); err != nil {
		c.Stop()
		return nil, err
	}
	return c, nil
}

// Install runs kubectl apply with these arguments, and writes ManagerKubeconfig.
func (c *Cluster) Install(ctx context.Context, args ...string) error {
	if err := c.apply(ctx, "", args...); err != nil {
		return err
	}
	return c.WriteKubeconfig(ctx, c.ManagerKubeconfig, c.Config.Host, HomeNamespace, Account)
}

// apply runs kubectl apply, and waits until every CRD is served.
func (c *Cluster) apply(ctx context.Context, stdin string, args ...string) error {
	if _, err := c.Kubectl(ctx, stdin, append([]string{"apply"}, args...)...); err != nil {
		return err
	}
	_, err := c.Kubectl(ctx, "", "wait", "--for=condition=Established", "crd", "--all")
	return err
}

func (c *Cluster) connect() (err error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(
		clientgoscheme.AddToScheme(scheme), machinev1.Install(scheme),
		v1beta1.AddToScheme(scheme), ipamv1.AddToScheme(scheme),
		clusterv1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme), ipamv1beta2.AddToScheme(scheme),
	); err != nil {
		return err
	}
	c.Client, err = client.NewWithWatch(c.Config, client.Options{Scheme: scheme})
	return err
}

// WriteKubeconfig writes one for a ServiceAccount, that reaches the API server at a URL.
func (c *Cluster) WriteKubeconfig(ctx context.Context, path, server, namespace, account string) error {
	token, err := c.Kubectl(ctx, "", "create", "token", "-n", namespace, account, "--duration=240h")
	if err != nil {
		return err
	}
	return clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{"rig": {
			Server: server, CertificateAuthorityData: c.Config.CAData, TLSServerName: "localhost",
		}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"rig": {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{"rig": {Cluster: "rig", AuthInfo: "rig"}},
		CurrentContext: "rig",
	}, path)
}

// Kubectl runs kubectl as an administrator.
func (c *Cluster) Kubectl(ctx context.Context, stdin string, args ...string) (string, error) {
	own := []string{"--kubeconfig=" + c.Kubeconfig, "--cache-dir=" + filepath.Join(c.dir, "kubectl")}
	return Output(ctx, stdin, Path("bin", "kubernetes", "kubectl"), append(own, args...)...)
}

// AddNamespace makes a namespace, and grants the manager roles there.
func (c *Cluster) AddNamespace(ctx context.Context, name string, roles ...string) error {
	return cmp.Or(c.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}),
		c.Grant(ctx, name, roles...))
}

// Grant copies the manager's bindings of these names from its home, and waits until they hold.
func (c *Cluster) Grant(ctx context.Context, namespace string, roles ...string) error {
	for _, name := range roles {
		binding, role := &rbacv1.RoleBinding{}, &rbacv1.ClusterRole{}
		if err := errors.Join(c.Client.Get(ctx, client.ObjectKey{Namespace: HomeNamespace, Name: name}, binding),
			c.Client.Get(ctx, client.ObjectKey{Name: name}, role)); err != nil {
			return err
		}
		binding.ObjectMeta = metav1.ObjectMeta{Namespace: namespace, Name: name}
		if err := c.Client.Create(ctx, binding); err != nil {
			return err
		}
		rule := role.Rules[0]
		err := Until(ctx, func() error {
			review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				User: "system:serviceaccount:" + HomeNamespace + ":" + Account,
				ResourceAttributes: &authorizationv1.ResourceAttributes{
					Namespace: namespace, Verb: rule.Verbs[0], Group: rule.APIGroups[0], Resource: rule.Resources[0],
				},
			}}
			if err := c.Client.Create(ctx, review); err != nil || review.Status.Allowed {
				return err
			}
			return fmt.Errorf("the role %s does not hold", name)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// StartControllers runs some of kube-controller-manager's controllers. Nodes need no heartbeat.
func (c *Cluster) StartControllers(names ...string) (*Process, error) {
	const program = "kube-controller-manager"
	return startProcess(filepath.Join(c.dir, program+".log"), nil, Path("bin", "kubernetes", program),
		"--kubeconfig="+c.Kubeconfig, "--controllers="+strings.Join(names, ","),
		"--leader-elect=false", "--secure-port=0", "--node-monitor-grace-period=1h")
}

// StartScheduler runs kube-scheduler.
func (c *Cluster) StartScheduler() (*Process, error) {
	const program = "kube-scheduler"
	return startProcess(filepath.Join(c.dir, program+".log"), nil, Path("bin", "kubernetes", program),
		"--kubeconfig="+c.Kubeconfig, "--leader-elect=false", "--secure-port=0")
}

// Relay offers the API server on another listener.
func (c *Cluster) Relay(listener net.Listener) *Relay {
	server := c.env.ControlPlane.GetAPIServer().HostPort()
	return StartRelay(listener, func() (net.Conn, error) { return net.Dial("tcp", server) })
}

// Stop ends the API server and etcd.
func (c *Cluster) Stop() { _ = c.env.Stop() }
