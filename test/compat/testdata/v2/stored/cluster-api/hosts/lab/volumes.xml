<volumes>
<volume type='file'>
  <name>by-dhcp</name>
  <key>/pools/lab/by-dhcp</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/by-dhcp</path>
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
  <name>by-dhcp_cloud-init</name>
  <key>/pools/lab/by-dhcp_cloud-init</key>
  <capacity unit='bytes'>43008</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>43008</physical>
  <target>
    <path>/pools/lab/by-dhcp_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>by-dhcp_console</name>
  <key>/pools/lab/by-dhcp_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/by-dhcp_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>by-dhcp_disk-data</name>
  <key>/pools/lab/by-dhcp_disk-data</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196616</physical>
  <target>
    <path>/pools/lab/by-dhcp_disk-data</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
</volume>
<volume type='file'>
  <name>copied</name>
  <key>/pools/lab/copied</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/copied</path>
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
  <name>copied_cloud-init</name>
  <key>/pools/lab/copied_cloud-init</key>
  <capacity unit='bytes'>43008</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>43008</physical>
  <target>
    <path>/pools/lab/copied_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>copied_console</name>
  <key>/pools/lab/copied_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/copied_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>from-pool</name>
  <key>/pools/lab/from-pool</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/from-pool</path>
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
  <name>from-pool_cloud-init</name>
  <key>/pools/lab/from-pool_cloud-init</key>
  <capacity unit='bytes'>45056</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>45056</physical>
  <target>
    <path>/pools/lab/from-pool_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>from-pool_console</name>
  <key>/pools/lab/from-pool_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/from-pool_console</path>
    <format type='raw'/>
  </target>
</volume>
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
  <name>orphan</name>
  <key>/pools/lab/orphan</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/orphan</path>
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
  <name>orphan_cloud-init</name>
  <key>/pools/lab/orphan_cloud-init</key>
  <capacity unit='bytes'>43008</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>43008</physical>
  <target>
    <path>/pools/lab/orphan_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>orphan_console</name>
  <key>/pools/lab/orphan_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/orphan_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>static</name>
  <key>/pools/lab/static</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/static</path>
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
  <name>static_cloud-init</name>
  <key>/pools/lab/static_cloud-init</key>
  <capacity unit='bytes'>45056</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>45056</physical>
  <target>
    <path>/pools/lab/static_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>static_console</name>
  <key>/pools/lab/static_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/static_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>workers-l2cn4-nplz6</name>
  <key>/pools/lab/workers-l2cn4-nplz6</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/workers-l2cn4-nplz6</path>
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
  <name>workers-l2cn4-nplz6_cloud-init</name>
  <key>/pools/lab/workers-l2cn4-nplz6_cloud-init</key>
  <capacity unit='bytes'>43008</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>43008</physical>
  <target>
    <path>/pools/lab/workers-l2cn4-nplz6_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>workers-l2cn4-nplz6_console</name>
  <key>/pools/lab/workers-l2cn4-nplz6_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/workers-l2cn4-nplz6_console</path>
    <format type='raw'/>
  </target>
</volume>
</volumes>
