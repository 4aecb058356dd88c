<network>
  <name>lab</name>
  <uuid>0eb175b9-129d-4c8c-bc5b-fd9f6d068809</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:bd:15:84'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:4c:27:19:66:06' name='migrated' ip='192.168.126.51'/>
    </dhcp>
  </ip>
</network>
