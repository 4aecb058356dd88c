<volumes>
<volume type='file'>
  <name>adopted</name>
  <key>/pools/lab/adopted</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196616</physical>
  <target>
    <path>/pools/lab/adopted</path>
    <format type='qcow2'/>
    <clusterSize unit='B'>65536</clusterSize>
  </target>
  <backingStore>
    <path>/pools/lab/halt</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>claimed</name>
  <key>/pools/lab/claimed</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/claimed</path>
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
  <name>claimed_cloud-init</name>
  <key>/pools/lab/claimed_cloud-init</key>
  <capacity unit='bytes'>43008</capacity>
  <allocation unit='bytes'>45056</allocation>
  <physical unit='bytes'>43008</physical>
  <target>
    <path>/pools/lab/claimed_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>claimed_console</name>
  <key>/pools/lab/claimed_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/claimed_console</path>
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
  <name>made</name>
  <key>/pools/lab/made</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/made</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
  <backingStore>
    <path>/pools/lab/guest</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>made.ignition</name>
  <key>/pools/lab/made.ignition</key>
  <capacity unit='bytes'>32</capacity>
  <allocation unit='bytes'>4096</allocation>
  <physical unit='bytes'>32</physical>
  <target>
    <path>/pools/lab/made.ignition</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>made_console</name>
  <key>/pools/lab/made_console</key>
  <capacity unit='bytes'>51</capacity>
  <allocation unit='bytes'>4096</allocation>
  <physical unit='bytes'>51</physical>
  <target>
    <path>/pools/lab/made_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>made_disk-data</name>
  <key>/pools/lab/made_disk-data</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196616</physical>
  <target>
    <path>/pools/lab/made_disk-data</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
</volume>
<volume type='file'>
  <name>mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea</name>
  <key>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196616</physical>
  <target>
    <path>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
  <backingStore>
    <path>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-abbf7ace-1798628648863</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-abbf7ace-1798628648863</name>
  <key>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-abbf7ace-1798628648863</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>393216</allocation>
  <physical unit='bytes'>393216</physical>
  <target>
    <path>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-abbf7ace-1798628648863</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
</volume>
<volume type='file'>
  <name>mapi-image-a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258.data-abbf7ace-1798628661909</name>
  <key>/pools/lab/mapi-image-a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258.data-abbf7ace-1798628661909</key>
  <capacity unit='bytes'>0</capacity>
  <allocation unit='bytes'>0</allocation>
  <target>
    <path>/pools/lab/mapi-image-a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258.data-abbf7ace-1798628661909</path>
    <format type='raw'/>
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
  <name>placed</name>
  <key>/pools/lab/placed</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/placed</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
  <backingStore>
    <path>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-abbf7ace-1798628648863</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>placed_cloud-init</name>
  <key>/pools/lab/placed_cloud-init</key>
  <capacity unit='bytes'>40960</capacity>
  <allocation unit='bytes'>40960</allocation>
  <physical unit='bytes'>40960</physical>
  <target>
    <path>/pools/lab/placed_cloud-init</path>
    <format type='iso'/>
  </target>
</volume>
<volume type='file'>
  <name>placed_console</name>
  <key>/pools/lab/placed_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/placed_console</path>
    <format type='raw'/>
  </target>
</volume>
</volumes>
