<network connections='1'>
  <name>lab</name>
  <uuid>c5dc0ec5-11fd-42db-b543-0caade9945b1</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:43:d2:ff'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:7c:4b:89:d6:0d' name='drained-25zwk' ip='192.168.126.53'/>
    </dhcp>
  </ip>
</network>
