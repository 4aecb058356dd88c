package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const replicas = 2

func (d *demo) up(ctx context.Context) error {
	script := fmt.Sprintf("#!/bin/sh\necho 'Hello from the user data of %s' >/www/hello\n", time.Now().Format(time.TimeOnly))
	if err := d.cluster.Client.Create(ctx, rig.UserData(namespace, "worker-user-data", script)); err != nil {
		return err
	}
	spec := rig.Spec(d.host.URI(), rig.GuestImage)
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: "worker-user-data"}
	d.say("Creating %d Machines", replicas)
	for i := range replicas {
		if err := d.cluster.Client.Create(ctx, rig.Machine(namespace, fmt.Sprint("worker-", i), spec)); err != nil {
			return err
		}
	}
	machines, err := d.watch(ctx, replicas)
	if err != nil {
		return err
	}
	text, err := d.host.Fetch(ctx, rig.IP(&machines[0]), "hello")
	if err == nil {
		d.say("http://%s/hello says: %s", rig.IP(&machines[0]), strings.TrimSpace(text))
	}
	return err
}

func (d *demo) down(ctx context.Context) error {
	d.say("Deleting them")
	if err := d.cluster.Client.DeleteAllOf(ctx, &machinev1.Machine{}, client.InNamespace(namespace)); err != nil {
		return err
	}
	_, err := d.watch(ctx, 0)
	return err
}

// watch tells of each change until there are so many Machines, all with an address.
func (d *demo) watch(ctx context.Context, want int) ([]machinev1.Machine, error) {
	list, told := &machinev1.MachineList{}, sets.New[string]()
	err := rig.Until(ctx, func() error {
		if err := d.cluster.Client.List(ctx, list, client.InNamespace(namespace)); err != nil {
			return err
		}
		var waiting error
		for _, m := range list.Items {
			line := fmt.Sprintf("  %s is booting", m.Name)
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
