<volumes>
<volume type='file'>
  <name>delete-first-lqjs2</name>
  <key>/pools/lab/delete-first-lqjs2</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/delete-first-lqjs2</path>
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
  <name>delete-first-lqjs2_console</name>
  <key>/pools/lab/delete-first-lqjs2_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/delete-first-lqjs2_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>drained-vmntq</name>
  <key>/pools/lab/drained-vmntq</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/drained-vmntq</path>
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
  <name>drained-vmntq_console</name>
  <key>/pools/lab/drained-vmntq_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/drained-vmntq_console</path>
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
  <name>handed-over-w88q7</name>
  <key>/pools/lab/handed-over-w88q7</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/handed-over-w88q7</path>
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
  <name>handed-over-w88q7_console</name>
  <key>/pools/lab/handed-over-w88q7_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/handed-over-w88q7_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>handed-over-wm5xm</name>
  <key>/pools/lab/handed-over-wm5xm</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/handed-over-wm5xm</path>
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
  <name>handed-over-wm5xm_console</name>
  <key>/pools/lab/handed-over-wm5xm_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/handed-over-wm5xm_console</path>
    <format type='raw'/>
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
    <path>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-6547d5be-1798627865628</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-6547d5be-1798627865628</name>
  <key>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-6547d5be-1798627865628</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>393216</allocation>
  <physical unit='bytes'>393216</physical>
  <target>
    <path>/pools/lab/mapi-image-4031524b987b6dd1a35cb0ee7eeeadce76e9f19e102f8fba0314bd0b9df557ea.data-6547d5be-1798627865628</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
</volume>
<volume type='file'>
  <name>paused-7f2p2</name>
  <key>/pools/lab/paused-7f2p2</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/paused-7f2p2</path>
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
  <name>paused-7f2p2_console</name>
  <key>/pools/lab/paused-7f2p2_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/paused-7f2p2_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>surge-49qm6</name>
  <key>/pools/lab/surge-49qm6</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/surge-49qm6</path>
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
  <name>surge-49qm6_console</name>
  <key>/pools/lab/surge-49qm6_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/surge-49qm6_console</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>surge-lqbrn</name>
  <key>/pools/lab/surge-lqbrn</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/surge-lqbrn</path>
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
  <name>surge-lqbrn_console</name>
  <key>/pools/lab/surge-lqbrn_console</key>
  <capacity unit='bytes'>8</capacity>
  <allocation unit='bytes'>0</allocation>
  <physical unit='bytes'>8</physical>
  <target>
    <path>/pools/lab/surge-lqbrn_console</path>
    <format type='raw'/>
  </target>
</volume>
</volumes>
