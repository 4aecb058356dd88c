<domain type="kvm">
  <name>worker</name>
  <uuid>00000000-0000-4000-8000-000000000001</uuid>
  <metadata><machine xmlns="https://libvirtproviderconfig.openshift.io/machine" version="1"/></metadata>
  <memory unit="KiB">2097152</memory>
  <vcpu>4</vcpu>
  <iothreads>1</iothreads>
  <os>
    <type arch="x86_64" machine="pc">hvm</type>
  </os>
  <features>
    <acpi></acpi>
    <apic></apic>
  </features>
  <cpu mode="host-passthrough"></cpu>
  <clock offset="utc">
    <timer name="rtc" tickpolicy="catchup"></timer>
    <timer name="pit" tickpolicy="delay"></timer>
    <timer name="hpet" present="no"></timer>
  </clock>
  <on_crash>destroy</on_crash>
  <devices>
    <disk type="file" device="disk">
      <driver name="qemu" type="qcow2" discard="unmap" iothread="1"></driver>
      <source file="/pool/worker"></source>
      <target dev="vda" bus="virtio"></target>
      <boot order="1"></boot>
    </disk>
    <controller type="scsi" model="virtio-scsi">
      <driver iothread="1"></driver>
    </controller>
    <interface type="network">
      <mac address="52:00:00:00:00:01"></mac>
      <source network="net"></source>
      <model type="e1000e"></model>
    </interface>
    <interface type="bridge">
      <mac address="52:00:00:00:00:02"></mac>
      <source bridge="br0"></source>
      <vlan>
        <tag id="7"></tag>
      </vlan>
      <model type="virtio"></model>
      <driver queues="4"></driver>
      <mtu size="9000"></mtu>
    </interface>
    <interface type="bridge">
      <mac address="52:00:00:00:00:03"></mac>
      <source bridge="ovs0"></source>
      <vlan>
        <tag id="8"></tag>
      </vlan>
      <virtualport type="openvswitch">
        <parameters></parameters>
      </virtualport>
      <model type="virtio"></model>
      <driver queues="4"></driver>
    </interface>
    <interface type="direct">
      <mac address="52:00:00:00:00:04"></mac>
      <source dev="eno1" mode="bridge"></source>
      <model type="virtio"></model>
      <driver queues="4"></driver>
    </interface>
    <console type="pty">
      <target type="serial"></target>
      <log file="/pool/worker_console" append="on"></log>
    </console>
    <channel type="unix">
      <target type="virtio" name="org.qemu.guest_agent.0"></target>
    </channel>
    <graphics type="vnc">
      <listen type="socket"></listen>
    </graphics>
    <memballoon model="virtio" freePageReporting="on"></memballoon>
    <rng model="virtio">
      <backend model="random">/dev/urandom</backend>
    </rng>
    <panic model="isa"></panic>
  </devices>
</domain>
