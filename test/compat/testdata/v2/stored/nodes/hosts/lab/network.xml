<network>
  <name>lab</name>
  <uuid>e2828a10-e9b5-4145-8c80-f0229ffce0bd</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:86:16:08'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:40:68:8c:52:da' name='joined' ip='192.168.126.51'/>
      <host mac='52:98:68:4c:ce:b5' name='joining' ip='192.168.126.52'/>
      <host mac='52:5d:89:c4:f1:d0' name='stopped' ip='192.168.126.53'/>
    </dhcp>
  </ip>
</network>
