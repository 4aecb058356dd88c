<network connections='2'>
  <name>lab</name>
  <uuid>7c9c4a42-a125-4553-ba50-3a516ba5053e</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:7d:cc:c0'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:97:84:b6:22:a7' name='made' ip='192.168.126.20'/>
      <host mac='52:54:00:12:34:0b' name='adopted' ip='192.168.126.11'/>
      <host mac='52:0a:9b:2b:29:cf' name='orphan' ip='192.168.126.51'/>
      <host mac='52:1b:1c:46:3a:aa' name='placed' ip='192.168.126.52'/>
    </dhcp>
  </ip>
</network>
