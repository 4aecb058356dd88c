<network connections='2'>
  <name>lab</name>
  <uuid>fbd096c8-4112-4e7c-bc84-b364884d3553</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:ba:fb:9e'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:4c:27:19:66:06' name='migrated' ip='192.168.126.51'/>
      <host mac='52:d9:eb:62:5d:ca' name='answered' ip='192.168.126.53'/>
      <host mac='52:73:41:bc:42:d9' name='unanswered' ip='192.168.126.52'/>
    </dhcp>
  </ip>
</network>
