package simulation

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// runGuests stands in for the guests, their kubelets and Cluster API's Machine controller, until the world ends.
func (w *world) runGuests() {
	booted := sets.New[string]()
	for {
		select {
		case <-w.ending:
			return
		case d := <-w.skips:
			time.Sleep(d)
		case <-time.After(2 * time.Second):
		}
		running := sets.New[string]()
		for _, h := range w.hosts() {
			for _, d := range h.domains() {
				if !d.Active() {
					continue
				}
				running.Insert(d.UUID)
				if !booted.Has(h.name+d.UUID) && h.Boot(d.UUID) == nil {
					booted.Insert(h.name + d.UUID)
				}
			}
		}
		w.production.runKubelets(running)
		w.production.deleteWithOwners()
		w.standby.deleteWithOwners()
	}
}

// runKubelets gives each Machine of the Machine API a Node that is Ready while its guest runs.
func (c *cluster) runKubelets(running sets.Set[string]) {
	ready := map[string]bool{}
	for _, obj := range c.server.Objects(nodeKind) {
		conditions, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "status", "conditions")
		ready[obj.GetName()] = strings.Contains(fmt.Sprint(conditions), "status:True")
	}
	for _, m := range c.machines() {
		isUp := running.Has(m.domainUUID())
		wasUp, registered := ready[m.GetName()]
		if isUp == wasUp || m.providerID() == "" || m.isDeleting() || m.GroupVersionKind() != machineKind {
			continue
		}
		node := &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: m.GetName()}, Spec: corev1.NodeSpec{ProviderID: m.providerID()},
		}
		node.Status.NodeInfo.SystemUUID = m.domainUUID()
		node.Status.Conditions = []corev1.NodeCondition{{
			Type: corev1.NodeReady, Status: corev1.ConditionUnknown, LastTransitionTime: metav1.Now(),
		}}
		if isUp {
			node.Status.Conditions[0].Status = corev1.ConditionTrue
		}
		// As with a real kubelet, a write that fails is made again in the next round.
		if registered {
			_ = c.client.Status().Update(context.Background(), node)
		} else {
			_ = c.client.Create(context.Background(), node)
		}
	}
}

// deleteWithOwners deletes the LibvirtMachine of each deleted Machine, and then lets the Machine go.
func (c *cluster) deleteWithOwners() {
	for _, owner := range c.server.Objects(ownerKind) {
		m, exists := c.machine(owner.GetName())
		switch {
		case owner.GetDeletionTimestamp() == nil:
		case !exists:
			machine{owner, c}.removeFinalizers()
		case !m.isDeleting() && metav1.IsControlledBy(m, owner):
			c.delete(m.Unstructured)
		}
	}
}
