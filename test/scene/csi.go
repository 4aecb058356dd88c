package scene

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi/controllerplugin"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// Driver calls the CSI controller service as its sidecars do.
type Driver struct {
	*controllerplugin.Service
	scene *Scene
}

// Driver returns the service for the Machine API. When the test ends, the namespace's volumes are deleted and must go.
func (s *Scene) Driver() *Driver {
	d := s.DriverFor("", s)
	s.AfterMachines(d.DeleteAll)
	return d
}

// DriverFor returns the service for a workload cluster.
func (s *Scene) DriverFor(cluster string, workload *Scene) *Driver {
	return &Driver{scene: s, Service: &controllerplugin.Service{
		Volumes: s.Cluster.Client, Served: workload.Cluster.Client, Namespace: s.Namespace, Cluster: cluster,
	}}
}

// StartCSIPod runs a controller's Deployment until the test ends.
func (s *Scene) StartCSIPod(name string) *rig.CSIPod {
	s.T.Helper()
	pod, err := s.Cluster.StartCSIPod(s.Ctx, client.ObjectKey{Namespace: s.Namespace, Name: name})
	check.NoError(s.T, err)
	s.T.Cleanup(func() {
		pod.Stop()
		for container, text := range pod.Logs() {
			if err := CheckLog(text); err != nil {
				s.T.Errorf("%s: %v", container, err)
			}
			if s.T.Failed() {
				s.T.Logf("the end of the log of %s:\n%s", container, text[max(len(text)-3000, 0):])
			}
		}
	})
	return pod
}

// Call is one CSI call.
type Call func(context.Context) error

// callTimeout is the sidecars'.
const callTimeout = 20 * time.Second

func (d *Driver) try(call Call) error {
	ctx, cancel := context.WithTimeout(d.scene.Ctx, callTimeout)
	defer cancel()
	return call(ctx)
}

// Do repeats a call until it succeeds.
func (d *Driver) Do(call Call) {
	d.scene.T.Helper()
	d.scene.Until(func() error { return d.try(call) })
}

// Refused repeats a call until it fails with a code and a text. It must not succeed.
func (d *Driver) Refused(call Call, code codes.Code, text string) {
	d.scene.T.Helper()
	d.scene.Until(func() error {
		err := d.try(call)
		check.True(d.scene.T, err != nil, "the call has succeeded, and was to fail with %q", text)
		if grpcstatus.Code(err) == code && strings.Contains(err.Error(), text) {
			return nil
		}
		return err
	})
}

// Block is the capability of a raw block volume.
var Block = &csipb.VolumeCapability{
	AccessType: &csipb.VolumeCapability_Block{Block: &csipb.VolumeCapability_BlockVolume{}},
	AccessMode: &csipb.VolumeCapability_AccessMode{Mode: csipb.VolumeCapability_AccessMode_SINGLE_NODE_WRITER},
}

// Creating is CreateVolume.
func (d *Driver) Creating(name string, mebibytes int64, pool, hostSelector string) Call {
	return func(ctx context.Context) error {
		_, err := d.CreateVolume(ctx, &csipb.CreateVolumeRequest{
			Name: name, CapacityRange: &csipb.CapacityRange{RequiredBytes: mebibytes << 20},
			VolumeCapabilities: []*csipb.VolumeCapability{Block},
			Parameters:         map[string]string{"poolName": pool, "hostSelector": hostSelector},
		})
		return err
	}
}

// Create creates a volume that may go to any host, and returns its handle.
func (d *Driver) Create(name string, mebibytes int64, pool string) string {
	d.scene.T.Helper()
	d.Do(d.Creating(name, mebibytes, pool, ""))
	return volumeid.Handle(d.Cluster, name)
}

// Publishing is ControllerPublishVolume.
func (d *Driver) Publishing(handle, node string) Call {
	return func(ctx context.Context) error {
		_, err := d.ControllerPublishVolume(ctx,
			&csipb.ControllerPublishVolumeRequest{VolumeId: handle, NodeId: node, VolumeCapability: Block})
		return err
	}
}

// Unpublishing is ControllerUnpublishVolume.
func (d *Driver) Unpublishing(handle, node string) Call {
	return func(ctx context.Context) error {
		_, err := d.ControllerUnpublishVolume(ctx, &csipb.ControllerUnpublishVolumeRequest{VolumeId: handle, NodeId: node})
		return err
	}
}

// Expanding is ControllerExpandVolume.
func (d *Driver) Expanding(handle string, mebibytes int64) Call {
	return func(ctx context.Context) error {
		_, err := d.ControllerExpandVolume(ctx, &csipb.ControllerExpandVolumeRequest{
			VolumeId: handle, CapacityRange: &csipb.CapacityRange{RequiredBytes: mebibytes << 20},
		})
		return err
	}
}

// Deleting is DeleteVolume.
func (d *Driver) Deleting(handle string) Call {
	return func(ctx context.Context) error {
		_, err := d.DeleteVolume(ctx, &csipb.DeleteVolumeRequest{VolumeId: handle})
		return err
	}
}

// DeleteAll deletes the namespace's volumes with their data.
func (d *Driver) DeleteAll() {
	d.scene.T.Helper()
	list := &v1beta1.LibvirtVolumeList{}
	check.NoError(d.scene.T, d.Volumes.List(d.scene.Ctx, list, client.InNamespace(d.Namespace)))
	for _, v := range list.Items {
		d.Do(d.Deleting(v.Name))
	}
}

// Volume returns a LibvirtVolume as it is now.
func (s *Scene) Volume(handle string) *v1beta1.LibvirtVolume {
	s.T.Helper()
	v := &v1beta1.LibvirtVolume{}
	check.NoError(s.T, s.Cluster.Client.Get(s.Ctx, client.ObjectKey{Namespace: s.Namespace, Name: handle}, v))
	return v
}

// AwaitVolume waits until a volume's conditions hold some texts, each as "type=reason: message".
func (s *Scene) AwaitVolume(handle string, texts ...string) (v *v1beta1.LibvirtVolume) {
	s.T.Helper()
	s.Until(func() error {
		v = s.Volume(handle)
		var said strings.Builder
		for _, c := range v.Status.Conditions {
			if c.ObservedGeneration == v.Generation {
				fmt.Fprintf(&said, "%s=%s: %s\n", c.Type, c.Reason, c.Message)
			}
		}
		return holdsAll(said.String(), texts)
	})
	return v
}

// FileOf returns the name of the file with a volume's data.
func FileOf(v *v1beta1.LibvirtVolume) string {
	return volumeid.File{ID: v.Spec.Record.ID, Number: v.Spec.Record.Current.Number}.Name()
}

// AddNode creates a provisioned Machine's Node, which goes when the Machine does.
func (s *Scene) AddNode(m *machinev1.Machine) {
	s.T.Helper()
	node := rig.ReadyNode(m)
	s.Add(node)
	s.AfterMachines(func() { check.NoError(s.T, client.IgnoreNotFound(s.Cluster.Client.Delete(s.Ctx, node))) })
}

// SetInUse has a Node report these volumes as mounted, and no others.
func (s *Scene) SetInUse(node string, handles ...string) {
	s.T.Helper()
	var names []string
	for _, handle := range handles {
		names = append(names, strconv.Quote(volumeid.NodeStatusPrefix+handle))
	}
	s.Kubectl("", "patch", "node", node, "--subresource=status", "--type=merge",
		"-p", `{"status":{"volumesInUse":[`+strings.Join(names, ",")+`]}}`)
}

// Named gives a LibvirtHost its name as the label "name".
func Named(h *v1beta1.LibvirtHost) { metav1.SetMetaDataLabel(&h.ObjectMeta, "name", h.Name) }

// OnNamed returns a spec for the LibvirtHost with that label.
func OnNamed(host, base string) *v1beta1.LibvirtMachineProviderConfig {
	spec := rig.AnyHost(base)
	spec.HostSelector.MatchLabels = map[string]string{"name": host}
	return spec
}
