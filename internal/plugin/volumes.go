package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// volumeRow is a LibvirtVolume, or files in a pool that have none.
type volumeRow struct {
	Namespace string `json:"namespace,omitempty"`
	// Name is the LibvirtVolume's, or else the file's.
	Name    string `json:"name"`
	Cluster string `json:"cluster,omitempty"`
	Claim   string `json:"claim,omitempty"`
	Host    string `json:"host,omitempty"`
	Pool    string `json:"pool"`
	Node    string `json:"node,omitempty"`
	// Status is Attached, Detached, Retained, Unrecorded, or the reason of a problem.
	Status  string             `json:"status"`
	Message string             `json:"message,omitempty"`
	Size    *resource.Quantity `json:"size,omitempty"`
	Used    *resource.Quantity `json:"used,omitempty"`
	File    string             `json:"file,omitempty"`
}

func (a *app) volumesCommand() *cobra.Command {
	var scan bool
	c := a.command(&cobra.Command{
		Use: "volumes", Short: "List the persistent volumes, with their claims, hosts and sizes",
		Example: "  kubectl libvirt volumes -n machine-api\n  kubectl libvirt volumes -A --scan",
	}, func(ctx context.Context, _ []string) error { return a.showVolumes(ctx, scan) }, a.withOutput, a.withAllNamespaces)
	c.Flags().BoolVar(&scan, "scan", false, "Also connect to the hosts, and list the files of volumes that no LibvirtVolume records")
	return c
}

// volumes returns an empty list if the CRD is not installed.
func (a *app) volumes(ctx context.Context) ([]v1beta1.LibvirtVolume, error) {
	list := &v1beta1.LibvirtVolumeList{}
	err := a.List(ctx, list, client.InNamespace(a.namespace()))
	if meta.IsNoMatchError(err) {
		return nil, nil
	}
	return list.Items, err
}

func (a *app) showVolumes(ctx context.Context, scan bool) error {
	volumes, err := a.volumes(ctx)
	if err != nil {
		return err
	}
	rows := []volumeRow{}
	for i := range volumes {
		rows = append(rows, rowOfVolume(&volumes[i]))
	}
	if scan {
		var unrecorded []volumeRow
		unrecorded, err = a.scanForVolumes(ctx, volumes)
		rows = append(rows, unrecorded...)
	}
	return errors.Join(show(a, rows, func(p *page) { listVolumes(p, rows, a.allNamespaces) }), err)
}

func rowOfVolume(v *v1beta1.LibvirtVolume) volumeRow {
	row := volumeRow{
		Namespace: v.Namespace, Name: v.Name, Cluster: v.Spec.Cluster, Claim: v.Spec.Claim, Pool: v.Spec.PoolName,
		Status: "NotSeenYet", Size: v.Status.Size, Used: v.Status.Used,
	}
	if current := v.Spec.Record.Current; current != nil {
		row.Host, row.File = current.Host, volumeid.File{ID: v.Spec.Record.ID, Number: current.Number}.Name()
	}
	if v.Spec.Attachment != nil {
		row.Node = cmp.Or(v.Spec.Attachment.Node, v.Spec.Attachment.DomainUUID)
	}
	if ready := meta.FindStatusCondition(v.Status.Conditions, v1beta1.VolumeReady); ready != nil {
		row.Status = ready.Reason
	}
	if v.Spec.Retained {
		row.Status = "Retained"
	}
	for _, kind := range []string{v1beta1.VolumeReady, v1beta1.VolumeResized, v1beta1.VolumeCleanedUp} {
		if c := meta.FindStatusCondition(v.Status.Conditions, kind); c != nil && c.Status != metav1.ConditionTrue {
			row.Status, row.Message = c.Reason, c.Message
			break
		}
	}
	return row
}

// scanForVolumes returns the files that no volume records, and the errors of the hosts that cannot be read.
func (a *app) scanForVolumes(ctx context.Context, volumes []v1beta1.LibvirtVolume) (rows []volumeRow, _ error) {
	recorded := sets.New[volumeid.File]()
	for _, v := range volumes {
		for _, c := range append(v.Spec.Record.Others, ptr.Deref(v.Spec.Record.Current, v1beta1.VolumeCopy{})) {
			recorded.Insert(volumeid.File{ID: v.Spec.Record.ID, Number: c.Number})
		}
	}
	objects, err := a.LibvirtHosts(ctx, a.namespace())
	errs := []error{err}
	for i := range objects {
		files, err := a.volumeFilesOn(ctx, &objects[i])
		errs = append(errs, volume.OnHost(objects[i].Name, err))
		for _, file := range files {
			parsed, _ := volumeid.ParseFile(file.Name)
			parsed.Holder = ""
			hasRow := func(row volumeRow) bool { return row.File == parsed.Name() && row.Host == objects[i].Name }
			if recorded.Has(parsed) || slices.ContainsFunc(rows, hasRow) {
				continue
			}
			rows = append(rows, volumeRow{
				Name: file.Name, File: parsed.Name(), Host: objects[i].Name, Pool: file.Pool, Status: "Unrecorded",
				Size: kube.Mebibytes(file.Capacity), Used: kube.Mebibytes(file.Allocation),
			})
		}
	}
	return rows, errors.Join(errs...)
}

// volumeFilesOn returns each copy's data before its markers. It refreshes no pool, since that can stop one.
func (a *app) volumeFilesOn(ctx context.Context, host *v1beta1.LibvirtHost) (files []hypervisor.Volume, _ error) {
	session, err := a.dialer().Connect(ctx, a, target.Host{Object: host})
	if err != nil {
		return nil, err
	}
	pools, err := session.Client.AllPools(ctx)
	if err != nil {
		return nil, err
	}
	for _, pool := range slices.DeleteFunc(pools, func(p hypervisor.Pool) bool { return !p.Active || !p.HoldsVolumes() }) {
		names, err := session.Client.VolumeNames(ctx, pool.Name)
		if err != nil {
			return files, err
		}
		slices.Sort(names)
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return !volumeid.IsFile(name) }) {
			// Another host may have removed it.
			if file, err := session.Client.Volume(ctx, pool.Name, name); err == nil {
				files = append(files, file)
			}
		}
	}
	return files, nil
}

// sizeText returns "" for nil.
func sizeText(size *resource.Quantity) string {
	switch {
	case size == nil:
		return ""
	case size.Value() >= 10<<30:
		return fmt.Sprint((size.Value()+1<<29)>>30, "Gi")
	default:
		return size.String()
	}
}

func listVolumes(p *page, rows []volumeRow, qualify bool) {
	if len(rows) == 0 {
		p.line("There are no libvirt volumes here.")
		return
	}
	p.row([]string{"VOLUME", "CLUSTER", "CLAIM", "HOST", "NODE", "SIZE", "USED", "STATUS"}, "POOL", "FILE")
	for _, v := range rows {
		name := v.Name
		if qualify && v.Namespace != "" {
			name = v.Namespace + "/" + name
		}
		p.row([]string{name, v.Cluster, v.Claim, v.Host, v.Node, sizeText(v.Size), sizeText(v.Used), v.Status},
			v.Pool, v.File)
	}
	for _, v := range rows {
		if v.Message != "" {
			p.line("\n%s: %s", v.Name, v.Message)
		}
	}
}
