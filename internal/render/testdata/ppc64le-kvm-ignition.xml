<domain type="kvm">
  <name>worker</name>
  <uuid>00000000-0000-4000-8000-000000000001</uuid>
  <metadata><machine xmlns="https://libvirtproviderconfig.openshift.io/machine" version="1"/></metadata>
  <memory unit="KiB">2097152</memory>
  <vcpu>4</vcpu>
  <iothreads>1</iothreads>
  <os>
    <type arch="ppc64le" machine="pseries">hvm</type>
  </os>
  <cpu mode="host-passthrough"></cpu>
  <clock offset="utc"></clock>
  <on_crash>destroy</on_crash>
  <devices>
    <disk type="file" device="disk">
      <driver name="qemu" type="qcow2" discard="unmap" iothread="1"></driver>
      <source file="/pool/worker"></source>
      <target dev="vda" bus="virtio"></target>
      <boot order="1"></boot>
    </disk>
    <disk type="file" device="disk">
      <driver name="qemu" type="raw"></driver>
      <source file="/pool/worker-boot"></source>
      <target dev="vdb" bus="virtio"></target>
      <readonly></readonly>
      <serial>ignition</serial>
    </disk>
    <controller type="scsi" model="virtio-scsi">
      <driver iothread="1"></driver>
    </controller>
    <interface type="network">
      <mac address="52:00:00:00:00:01"></mac>
      <source network="default"></source>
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
    <memballoon model="virtio" freePageReporting="on"></memballoon>
    <rng model="virtio">
      <backend model="random">/dev/urandom</backend>
    </rng>
  </devices>
</domain>
