package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const replicas = 2

var hostNames = []string{"host-a", "host-b"}

func (d *demo) up(ctx context.Context) error {
	spec := rig.AnyHost(rig.GuestImage)
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: "worker-user-data"}
	objects := []client.Object{
		rig.UserData(namespace, "worker-user-data", "#!/bin/sh\necho 'Hello from my user data' >/www/hello\n"),
		rig.MachineSet(namespace, "workers", 0, spec),
	}
	for name, host := range d.hosts {
		objects = append(objects, rig.LibvirtHost(namespace, name, host.URI()))
	}
	for _, object := range objects {
		if err := d.cluster.Client.Create(ctx, object); err != nil {
			return err
		}
	}
	machines, err := d.scale(ctx, replicas)
	if err != nil {
		return err
	}
	m := &machines[0]
	text, err := d.hosts[m.Labels[v1beta1.HostLabel]].Fetch(ctx, rig.IP(m), "hello")
	if err == nil {
		d.say("http://%s/hello says: %s", rig.IP(m), strings.TrimSpace(text))
	}
	return err
}

// scale tells of each change until there are so many Machines, all with an address.
func (d *demo) scale(ctx context.Context, want int) ([]machinev1.Machine, error) {
	args := []string{"scale", "machineset", "workers", fmt.Sprint("--replicas=", want)}
	d.say("kubectl %s", strings.Join(args, " "))
	if _, err := d.cluster.Kubectl(ctx, "", append(args, "-n", namespace)...); err != nil {
		return nil, err
	}
	list, told := &machinev1.MachineList{}, sets.New[string]()
	err := rig.Until(ctx, func() error {
		if err := d.cluster.Client.List(ctx, list, client.InNamespace(namespace)); err != nil {
			return err
		}
		var waiting error
		for _, m := range list.Items {
			line := fmt.Sprintf("  %s is booting on %s", m.Name, m.Labels[v1beta1.HostLabel])
			if ip := rig.IP(&m); ip != "" {
				line = fmt.Sprintf("  %s is up at %s", m.Name, ip)
			} else {
				waiting = errors.New(rig.Describe(&m))
			}
			if want > 0 && m.Spec.ProviderID != nil && !told.Has(line) {
				told.Insert(line)
				d.say("%s", line)
			}
		}
		if len(list.Items) != want {
			return fmt.Errorf("there are %d Machines", len(list.Items))
		}
		return waiting
	})
	return list.Items, err
}
