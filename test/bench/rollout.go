package main

import (
	"fmt"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// registerNodes gives each Machine a Ready Node as soon as its VM runs.
func (s *stage) registerNodes() {
	register := func(_, obj any) {
		if m := obj.(*machinev1.Machine); scene.Made(m) && m.Status.NodeRef == nil && m.DeletionTimestamp == nil {
			s.background(func() error { return client.IgnoreAlreadyExists(s.cluster.Client.Create(s.ctx, rig.ReadyNode(m))) })
		}
	}
	get(get(s.informers.GetInformer(s.ctx, &machinev1.Machine{})).
		AddEventHandler(toolscache.ResourceEventHandlerFuncs{UpdateFunc: register}))
}

func (b *bench) rollout() {
	const batch = 5
	s := b.newStage("rollout", rig.ManagerOptions{Args: []string{"--standalone"}})
	defer s.close()
	s.registerNodes()
	spec := specFor(b.host.URI(), rig.HaltImage)
	set := rig.MachineSet(s.namespace, "workers", burst, spec)
	set.Annotations = map[string]string{
		replacement.StrategyAnnotation: replacement.RollingUpdate, replacement.MaxSurgeAnnotation: fmt.Sprint(batch),
	}
	s.add(set)
	s.awaitCount(burst, "workers", scene.HasNode)
	var prefix string
	createBatch := func() {
		prefix = s.unique("m") + "-"
		s.create(batch, prefix, spec)
		s.awaitCount(batch, prefix, scene.HasNode)
	}
	createBatch()

	var ours, byHand []time.Duration
	defer s.profileUntil(b.unique("rollout"), 20)()
	inTurns(b.runs, func() {
		stamp := b.unique("run")
		ours = append(ours, timed(func() {
			s.patch(set,
				fmt.Sprintf(`{"spec":{"template":{"metadata":{"annotations":{%q:%q}}}}}`, replacement.RestartedAnnotation, stamp))
			s.awaitCount(0, "workers", func(m *machinev1.Machine) bool {
				return m.Annotations[replacement.RestartedAnnotation] != stamp || !scene.HasNode(m)
			})
		}))
	}, func() {
		byHand = append(byHand, timed(func() {
			for range burst / batch {
				s.down(batch, prefix)
				createBatch()
			}
		}))
	})
	ratioRow("A rollout of 20 with a surge of 5", ours, byHand, "deleting and creating them in batches of 5", 1.10)
	s.patch(set, `{"spec":{"replicas":0}}`)
	s.down(batch, prefix)
	s.awaitCount(0, "", scene.Any)
}
