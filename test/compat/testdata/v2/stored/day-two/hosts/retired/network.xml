<network connections='1'>
  <name>lab</name>
  <uuid>d59e3126-7ca5-4f1b-a1a7-d64c76e3b162</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:5b:16:5f'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:d2:d2:f3:ec:87' name='released' ip='192.168.126.56'/>
    </dhcp>
  </ip>
</network>
