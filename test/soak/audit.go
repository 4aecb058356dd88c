package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// checkMachines holds at every moment: none fails, shares an address, or has a disk other than its first.
func (s *soak) checkMachines(ctx context.Context) error {
	machines, err := s.machines(ctx)
	if err != nil {
		return err
	}
	owners := map[string]string{}
	for _, m := range machines {
		if ptr.Deref(m.Status.Phase, "") == machinev1.PhaseFailed {
			return errors.New(rig.Describe(&m))
		}
		if m.Spec.ProviderID == nil || m.DeletionTimestamp != nil {
			continue
		}
		ip := rig.Status(&m).Resources.Reservations[0].IP
		if owners[ip] != "" || ip == "192.168.126.52" {
			return fmt.Errorf("%s shares %s with %q", m.Name, ip, owners[ip])
		}
		owners[ip] = m.Name
		if err := s.checkDisks(&m); err != nil {
			return err
		}
	}
	return nil
}

func (s *soak) checkDisks(m *machinev1.Machine) error {
	root := filepath.Join(s.host.PoolDir(), m.Name)
	disk, err := os.Stat(root)
	if err != nil {
		return err
	}
	if first := s.disks[m.UID]; first != nil && !os.SameFile(first, disk) {
		return fmt.Errorf("%s has a new disk", m.Name)
	}
	s.disks[m.UID] = disk
	if data, err := os.ReadFile(root + ".ignition"); string(data) != userData {
		return errors.Join(fmt.Errorf("%s has the boot data %q", m.Name, data), err)
	}
	return nil
}

// audit lets the Machines settle, compares them with the host, deletes them, and compares again.
func (s *soak) audit(ctx context.Context, before []string) error {
	if err := rig.Until(ctx, func() error { return s.converged(ctx, before) }); err != nil {
		return err
	}
	if err := s.cluster.Client.DeleteAllOf(ctx, &machinev1.Machine{}, client.InNamespace(namespace)); err != nil {
		return err
	}
	err := rig.Until(ctx, func() error {
		left, err := s.machines(ctx)
		if len(left) > 0 {
			return errors.New(rig.Describe(&left[0]))
		}
		return err
	})
	if err = cmp.Or(err, s.host.Differences(ctx, before)); err == nil {
		fmt.Println("Audit passed: each Machine had one whole VM, and the host is as it was.")
	}
	return err
}

func (s *soak) converged(ctx context.Context, before []string) error {
	machines, err := s.machines(ctx)
	if err != nil {
		return err
	}
	want := slices.Clone(before)
	for _, m := range machines {
		if m.Name == "m-0" && m.Spec.ProviderID == nil {
			continue
		}
		if m.DeletionTimestamp != nil || !conditions.IsTrue(&m, v1beta1.InstanceRunning) {
			return errors.New(rig.Describe(&m))
		}
		r := rig.Status(&m).Resources.Reservations[0]
		entry := fmt.Sprintf("<host mac='%s' name='%s' ip='%s'/>", r.MAC, m.Name, r.IP)
		want = append(want, "domain "+m.Name, "dhcp lab live "+entry, "dhcp lab saved "+entry)
		for _, volume := range []string{m.Name, m.Name + ".ignition", m.Name + "_console"} {
			want = append(want, "volume lab/"+volume, "file pool/"+volume)
		}
	}
	slices.Sort(want)
	return cmp.Or(s.checkMachines(ctx), s.host.Differences(ctx, want))
}
