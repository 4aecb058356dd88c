<network>
  <name>lab</name>
  <uuid>355377c0-088f-4c1c-964c-5c300208835c</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:f6:25:8a'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:54:00:12:34:0b' name='adopted' ip='192.168.126.11'/>
      <host mac='52:e6:1c:29:db:a3' name='made' ip='192.168.126.20'/>
      <host mac='52:99:49:38:8b:e6' name='orphan' ip='192.168.126.51'/>
      <host mac='52:c7:4d:be:58:93' name='placed' ip='192.168.126.52'/>
    </dhcp>
  </ip>
</network>
