<network connections='4'>
  <name>lab</name>
  <uuid>57ae530d-d8fb-4ebd-9b13-21c7a0067bd1</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:08:f2:91'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:33:dd:05:60:90' ip='192.168.126.199'/>
      <host mac='52:86:d5:94:a9:87' name='by-dhcp' ip='192.168.126.51'/>
    </dhcp>
  </ip>
</network>
