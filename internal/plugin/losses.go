package plugin

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi/workload"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/drain"
)

// loss is the data that goes with one Machine.
type loss struct {
	machine                      string
	dataDisks, persistentVolumes []string
}

// lossesOf returns an entry for each Machine that has data disks, or PersistentVolumes on its Node.
func (a *app) lossesOf(ctx context.Context, machines []drain.Subject) []loss {
	var losses []loss
	byCluster := map[client.ObjectKey][]corev1.PersistentVolume{}
	for _, m := range machines {
		var cluster client.ObjectKey
		if m.Cluster != "" {
			cluster = client.ObjectKey{Namespace: m.Namespace, Name: m.Cluster}
		}
		_, isRead := byCluster[cluster]
		if !isRead && m.Node != "" {
			byCluster[cluster] = a.persistentVolumes(ctx, cluster)
		}
		entry := loss{machine: m.Machine, dataDisks: m.DataDisks}
		for _, volume := range byCluster[cluster] {
			if isPinnedTo(&volume, m.Node) {
				entry.persistentVolumes = append(entry.persistentVolumes, describeVolume(&volume))
			}
		}
		if len(entry.dataDisks)+len(entry.persistentVolumes) > 0 {
			losses = append(losses, entry)
		}
	}
	return losses
}

// persistentVolumes reads those of a workload cluster or, given no name, of this one. It warns if it cannot.
func (a *app) persistentVolumes(ctx context.Context, cluster client.ObjectKey) []corev1.PersistentVolume {
	list, where := &corev1.PersistentVolumeList{}, "this cluster"
	var err error
	if cluster.Name == "" {
		err = a.List(ctx, list)
	} else {
		where = "Cluster " + cluster.Name
		list, err = workload.ListPersistentVolumes(ctx, a, cluster)
	}
	if err != nil {
		fmt.Fprintf(a.ErrOut, "warning: the PersistentVolumes of %s cannot be read, so none is listed: %s\n", where, stripEscapes(err.Error()))
		return nil
	}
	return list.Items
}

// isPinnedTo reports whether a volume's node affinity names a Node. Provisioners of local storage use many keys for
// that.
func isPinnedTo(volume *corev1.PersistentVolume, node string) bool {
	affinity := volume.Spec.NodeAffinity
	if affinity == nil || affinity.Required == nil || node == "" {
		return false
	}
	shortName, _, _ := strings.Cut(node, ".")
	return slices.ContainsFunc(affinity.Required.NodeSelectorTerms, func(term corev1.NodeSelectorTerm) bool {
		return slices.ContainsFunc(slices.Concat(term.MatchExpressions, term.MatchFields),
			func(r corev1.NodeSelectorRequirement) bool {
				return r.Operator == corev1.NodeSelectorOpIn &&
					(slices.Contains(r.Values, node) || slices.Contains(r.Values, shortName))
			})
	})
}

func describeVolume(volume *corev1.PersistentVolume) string {
	facts := string(volume.Spec.PersistentVolumeReclaimPolicy)
	claim := volume.Spec.ClaimRef
	if claim != nil {
		facts += ", claimed by " + claim.Namespace + "/" + claim.Name
	}
	return volume.Name + " (" + facts + ")"
}

func printLosses(p *page, losses []loss) {
	if len(losses) == 0 {
		return
	}
	orNone := func(names []string) string {
		if len(names) == 0 {
			return "none"
		}
		return strings.Join(names, ", ")
	}
	p.line("")
	p.row([]string{"MACHINE", "DATA DISKS", "PERSISTENT VOLUMES"})
	for _, entry := range losses {
		p.row([]string{entry.machine, orNone(entry.dataDisks), orNone(entry.persistentVolumes)})
	}
}
