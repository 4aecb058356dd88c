<network connections='2'>
  <name>lab</name>
  <uuid>2f3a864d-bbe9-4329-951e-42bac2995b6c</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:79:e0:e0'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:08:60:05:a6:39' name='made' ip='192.168.126.20'/>
      <host mac='52:54:00:12:34:0b' name='adopted' ip='192.168.126.11'/>
      <host mac='52:16:26:3d:ca:e4' name='orphan' ip='192.168.126.51'/>
      <host mac='52:da:de:ac:e5:fe' name='placed' ip='192.168.126.52'/>
    </dhcp>
  </ip>
</network>
