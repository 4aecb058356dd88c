<network connections='1'>
  <name>lab</name>
  <uuid>8d089a7c-3910-4d60-b50d-72be7c7a3821</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:ea:6a:85'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:33:4a:0a:ff:b5' name='surge-lqbrn' ip='192.168.126.51'/>
      <host mac='52:44:0b:c2:23:bb' name='handed-over-wm5xm' ip='192.168.126.52'/>
      <host mac='52:20:f3:16:0d:86' name='delete-first-lqjs2' ip='192.168.126.54'/>
      <host mac='52:17:c7:a3:ad:5c' name='paused-7f2p2' ip='192.168.126.55'/>
      <host mac='52:42:38:cc:19:2a' name='surge-49qm6' ip='192.168.126.56'/>
      <host mac='52:fb:cf:05:ad:5a' name='handed-over-w88q7' ip='192.168.126.57'/>
      <host mac='52:dd:20:c4:c2:58' name='drained-vmntq' ip='192.168.126.58'/>
    </dhcp>
  </ip>
</network>
