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
  <name>workers-c9tsd-llrpx</name>
  <key>/pools/lab/workers-c9tsd-llrpx</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/workers-c9tsd-llrpx</path>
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
  <name>workers-c9tsd-llrpx_cloud-init</name>
  <key>/pools/lab/workers-c9tsd-llrpx_cloud-init</key>
  <capacity unit='bytes'>43008</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>43008</physical>
  <target>
    <path>/pools/lab/workers-c9tsd-llrpx_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>workers-c9tsd-llrpx_console</name>
  <key>/pools/lab/workers-c9tsd-llrpx_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/workers-c9tsd-llrpx_console</path>
    <format type='raw'/>
  </target>
</volume>
</volumes>
