<volumes>
<volume type='file'>
  <name>guest</name>
  <key>/pools/lab/guest</key>
  <capacity unit='bytes'>41943040</capacity>
  <allocation unit='bytes'>19038208</allocation>
  <physical unit='bytes'>19398656</physical>
  <target>
    <path>/pools/lab/guest</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
</volume>
<volume type='file'>
  <name>guest.raw</name>
  <key>/pools/lab/guest.raw</key>
  <capacity unit='bytes'>41943040</capacity>
  <allocation unit='bytes'>19017728</allocation>
  <physical unit='bytes'>41943040</physical>
  <target>
    <path>/pools/lab/guest.raw</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>halt</name>
  <key>/pools/lab/halt</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>28672</allocation>
  <physical unit='bytes'>393216</physical>
  <target>
    <path>/pools/lab/halt</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
</volume>
<volume type='file'>
  <name>released</name>
  <key>/pools/lab/released</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/released</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
  <backingStore>
    <path>/pools/lab/halt</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>released_console</name>
  <key>/pools/lab/released_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/released_console</path>
    <format type='raw'/>
  </target>
</volume>
</volumes>
