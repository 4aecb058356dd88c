package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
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
		if m.Spec.ProviderID == nil || m.DeletionTimestamp != nil || isBridged(m.Name) {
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
	return s.checkGuests()
}

// checkGuests reads the open files of our own QEMU processes, known by the pool's path: none has lost its disk.
func (s *soak) checkGuests() error {
	// A process may end meanwhile, so errors only mean that there is nothing to read.
	links, _ := filepath.Glob("/proc/[0-9]*/fd/*")
	for _, link := range links {
		file, _ := os.Readlink(link)
		if !strings.HasPrefix(file, s.poolDir) || !rootDiskDeleted.MatchString(file) {
			continue
		}
		if program, _ := os.Readlink(filepath.Join(filepath.Dir(filepath.Dir(link)), "exe")); strings.Contains(program, "qemu-system") {
			return fmt.Errorf("a guest runs on %s", file)
		}
	}
	return nil
}

var rootDiskDeleted = regexp.MustCompile(`/m-\d+ \(deleted\)$`)

func (s *soak) checkDisks(m *machinev1.Machine) error {
	root := filepath.Join(s.poolDir, m.Name)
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

// audit lets the Machines settle, compares them with the hosts, deletes them, and compares again.
func (s *soak) audit(ctx context.Context) error {
	s.thawAt = time.Now()
	if err := rig.Until(ctx, func() error { return cmp.Or(s.superviseManagers(ctx), s.converged(ctx)) }); err != nil {
		return err
	}
	if err := s.cluster.Client.DeleteAllOf(ctx, &machinev1.Machine{}, client.InNamespace(namespace)); err != nil {
		return err
	}
	err := rig.Until(ctx, func() error {
		left, err := s.machines(ctx)
		if len(left) > 0 {
			err = errors.New(rig.Describe(&left[0]))
		}
		return cmp.Or(s.superviseManagers(ctx), err)
	})
	for name, host := range s.hosts {
		// A host lists what the other has created or deleted only after a refresh.
		_, refreshErr := host.Virsh(ctx, "pool-refresh", pool)
		err = cmp.Or(err, refreshErr, host.Differences(ctx, s.before[name]))
	}
	if err == nil {
		fmt.Println("Audit passed: each Machine had one whole VM on one host, and both hosts are as they were.")
	}
	return err
}

func (s *soak) converged(ctx context.Context) error {
	machines, err := s.machines(ctx)
	if err != nil {
		return err
	}
	wantFiles, wantDomains := sets.New(rig.HaltImage, "m-0"), sets.New[string]()
	for _, m := range machines {
		if m.Name == "m-0" && m.Spec.ProviderID == nil {
			continue
		}
		if m.DeletionTimestamp != nil || !conditions.IsTrue(&m, v1beta1.InstanceRunning) {
			return errors.New(rig.Describe(&m))
		}
		status := rig.Status(&m)
		if !isBridged(m.Name) {
			wantFiles.Insert(m.Name, m.Name+".ignition", m.Name+"_console")
		}
		wantDomains.Insert(status.Host.Name + " domain " + m.Name)
		if err := s.checkPlace(ctx, &m); err != nil {
			return err
		}
	}
	files, domains := sets.New[string](), sets.New[string]()
	entries, err := os.ReadDir(s.poolDir)
	for _, entry := range entries {
		files.Insert(entry.Name())
	}
	for name, host := range s.hosts {
		list, listErr := host.Virsh(ctx, "list", "--all", "--name")
		for domain := range strings.FieldsSeq(list) {
			domains.Insert(name + " domain " + domain)
		}
		err = cmp.Or(err, listErr)
	}
	odd := files.SymmetricDifference(wantFiles).Union(domains.SymmetricDifference(wantDomains))
	if err == nil && odd.Len() > 0 {
		err = fmt.Errorf("these are missing, or should not be there: %q", sets.List(odd))
	}
	return cmp.Or(err, s.checkMachines(ctx))
}

// checkPlace fails unless a Machine is where it was asked to be, or has its DHCP entry where it is.
func (s *soak) checkPlace(ctx context.Context, m *machinev1.Machine) error {
	status := rig.Status(m)
	if isBridged(m.Name) {
		state, err := s.hosts[status.Host.Name].Virsh(ctx, "domstate", m.Name)
		if err == nil && (state != "running" || maintenance.RequestOf(m).Leaves(status.Host.Name)) {
			err = fmt.Errorf("the guest is %s: %s", state, rig.Describe(m))
		}
		return err
	}
	r := status.Resources.Reservations[0]
	entry := fmt.Sprintf("<host mac='%s' name='%s' ip='%s'/>", r.MAC, r.Name, r.IP)
	liveAndSaved, err := s.hosts[status.Host.Name].Virsh(ctx, "net-dumpxml lab; net-dumpxml --inactive lab")
	if err == nil && strings.Count(liveAndSaved, entry) != 2 {
		err = fmt.Errorf("host %s lacks %s", status.Host.Name, entry)
	}
	return err
}
