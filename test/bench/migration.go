package main

import (
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// migrationStage has two hosts on one LAN, and the Machine "m0", whose guest has written 192 MiB to its disk.
type migrationStage struct {
	*stage
	hosts [2]*rig.Host
	// at is the index of the guest's host.
	at int
	ip string
}

func (b *bench) migration() {
	s := &migrationStage{stage: b.newStage("migration", rig.ManagerOptions{})}
	defer s.stop()
	for i := range s.hosts {
		options := rig.HostOptions{Unprivileged: true, UUID: uuid.NewString()}
		s.hosts[i] = get(rig.StartHost(s.ctx, filepath.Join(s.dir, s.unique("host")), options))
		defer s.hosts[i].Stop()
		access := get(s.hosts[i].OpenSSH(s.ctx, ""))
		defer access.Close()
		object, secret := access.Objects(s.namespace, fmt.Sprint("host-", i))
		s.add(secret)
		s.add(object)
	}
	try(rig.JoinBridges(s.ctx, s.hosts[0], s.hosts[1]))
	s.startGuest()

	var ours, direct, silences, directSilences []time.Duration
	var busy, inManager []float64
	for range s.runs {
		before := busySeconds()
		inManager = append(inManager, s.cpuDuring(func() {
			silences = append(silences, s.longestSilence(func() { ours = append(ours, timed(s.askManager)) }))
		}))
		busy = append(busy, busySeconds()-before)
	}
	// It would take a migration by hand for a reason to act.
	s.manager.Stop()
	for range s.runs {
		migrate := s.prepareVirsh()
		directSilences = append(directSilences, s.longestSilence(func() { direct = append(direct, timed(migrate)) }))
	}
	ratioRow("A live migration with 192 MiB of data, until the source is clean", ours, direct, "virsh", 1.5)
	reportRow("CPU time in it, on all cores", "%s, of which the manager %s", ranged(busy, 1, " s"), ranged(inManager, 1, " s"))
	slowestRow("The guest's longest silence in it", silences, time.Second)
	reportRow("The same with virsh", "%s", spread(directSilences))
}

// busySeconds returns the CPU time that this whole machine has used.
func busySeconds() float64 {
	const ticksPerSecond = 100
	var user, nice, system, idle, waiting, interrupts, softInterrupts float64
	get(fmt.Sscanf(string(get(os.ReadFile("/proc/stat"))), "cpu %f %f %f %f %f %f %f",
		&user, &nice, &system, &idle, &waiting, &interrupts, &softInterrupts))
	return (user + nice + system + interrupts + softInterrupts) / ticksPerSecond
}

func (s *migrationStage) startGuest() {
	s.add(rig.UserData(s.namespace, "busy", rig.BusyUserData))
	spec := rig.AnyHost(rig.GuestImage)
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0"}}
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: "busy"}
	spec.Volume.VolumeSize = new(resource.MustParse("512Mi"))
	s.add(rig.Machine(s.namespace, "m0", spec))
	s.awaitCount(1, "m", scene.Made)
	if get(s.hosts[0].Virsh(s.ctx, "list", "--name")) == "" {
		s.at = 1
	}
	s.ip = get(s.hosts[s.at].BusyAddress(s.ctx, "m0"))
	get(s.hosts[0].Fetch(s.ctx, s.ip, "boot-id"))
	get(s.hosts[0].RunInGuest(s.ctx, s.ip, `head -c 1048576 /dev/urandom >/run/block
for i in $(seq 64 255); do dd if=/run/block of=/dev/vda bs=1M seek=$i 2>/dev/null; done; sync`))
}

func (s *migrationStage) askManager() {
	s.at = 1 - s.at
	to := fmt.Sprint("host-", s.at)
	s.patch(rig.Machine(s.namespace, "m0", nil), fmt.Sprintf(`{"metadata":{"annotations":{%q:%q}}}`, maintenance.ToAnnotation, to))
	s.awaitCount(1, "m", func(m *machinev1.Machine) bool {
		location, _ := ownership.LocationOf(m)
		return scene.On(to)(m) && location.Move.Phase == ""
	})
}

// prepareVirsh makes the files that libvirt needs on the other host, and returns the migration alone.
func (s *migrationStage) prepareVirsh() func() {
	const prepare = `for file in "$2"/m0*; do [ "$file" = "$2/m0" ] || cp "$file" "$3"; done
rm -f "$3/m0"
qemu-img create -q -f qcow2 -F qcow2 -b "$3/guest" "$3/m0" 512M
virsh -c "$1" dumpxml --migratable m0 | sed "s|$2|$3|g" >"$4"`
	from, to := s.hosts[s.at], s.hosts[1-s.at]
	s.at = 1 - s.at
	definition := filepath.Join(s.dir, "migration.xml")
	get(rig.Output(s.ctx, "", "bash", "-eo", "pipefail", "-c", prepare, "prepare", from.URI(), from.PoolDir(), to.PoolDir(), definition))
	get(to.Virsh(s.ctx, "pool-refresh", rig.Lab))
	return func() {
		get(from.Virsh(s.ctx, "migrate", "--live", "--copy-storage-inc", "--xml", definition,
			"--migrateuri", fmt.Sprint("tcp://198.18.0.", s.at+1), "m0", to.URI()))
	}
}

// longestSilence pings the guest every 10 ms while something runs, and until it answers after that.
func (s *migrationStage) longestSilence(run func()) (longest time.Duration) {
	conn := get(s.hosts[0].Dial(s.ctx, "ip4:icmp", s.ip))
	defer conn.Close()
	echoRequest := []byte{8, 0, 0xf7, 0xff, 0, 0, 0, 0}
	var group errgroup.Group
	var isDone atomic.Bool
	group.Go(func() error {
		defer isDone.Store(true)
		return caught(run)
	})
	for last := time.Now(); time.Since(last) < time.Minute; {
		isLast := isDone.Load()
		try(conn.SetDeadline(time.Now().Add(10 * time.Millisecond)))
		_, writeErr := conn.Write(echoRequest)
		_, readErr := conn.Read(make([]byte, 128))
		longest = max(longest, time.Since(last))
		if writeErr != nil || readErr != nil {
			continue
		}
		if isLast {
			break
		}
		last = time.Now()
		time.Sleep(10 * time.Millisecond)
	}
	try(group.Wait())
	return longest
}
