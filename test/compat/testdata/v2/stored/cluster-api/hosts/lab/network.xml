<network connections='4'>
  <name>lab</name>
  <uuid>ac620f27-935e-4966-bd89-7c925f0af0a6</uuid>
  <forward mode='nat'>
    <nat>
      <port start='1024' end='65535'/>
    </nat>
  </forward>
  <bridge name='virbr0' stp='off' delay='0'/>
  <mac address='52:54:00:1e:f5:2a'/>
  <domain name='lab.test' localOnly='yes'/>
  <dns>
    <forwarder addr='127.0.0.1'/>
  </dns>
  <ip address='192.168.126.1' prefix='24'>
    <dhcp>
      <range start='192.168.126.200' end='192.168.126.254'/>
      <host mac='52:a9:e1:ae:68:e2' ip='192.168.126.199'/>
      <host mac='52:8e:40:49:bc:21' name='by-dhcp' ip='192.168.126.51'/>
    </dhcp>
  </ip>
</network>
