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
  <name>half-made</name>
  <key>/pools/lab/half-made</key>
  <capacity unit='bytes'>17706254336</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196872</physical>
  <target>
    <path>/pools/lab/half-made</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
  </target>
  <backingStore>
    <path>/pools/lab/halt</path>
    <format type='qcow2'/>
  </backingStore>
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
  <capacity unit='bytes'>119</capacity>
  <allocation unit='bytes'>4096</allocation>
  <physical unit='bytes'>119</physical>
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
  <name>mapi-image-a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258.data-474b0cbb-1798276168158</name>
  <key>/pools/lab/mapi-image-a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258.data-474b0cbb-1798276168158</key>
  <capacity unit='bytes'>0</capacity>
  <allocation unit='bytes'>0</allocation>
  <target>
    <path>/pools/lab/mapi-image-a0de643b8be0fa18c8f2471da0c582d3371cf2f3e81c4eb9250ecc036a27f258.data-474b0cbb-1798276168158</path>
    <format type='raw'/>
  </target>
</volume>
<volume type='file'>
  <name>mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce</name>
  <key>/pools/lab/mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196616</physical>
  <target>
    <path>/pools/lab/mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
  <backingStore>
    <path>/pools/lab/mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce.data-474b0cbb-1798276150847</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce.data-474b0cbb-1798276150847</name>
  <key>/pools/lab/mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce.data-474b0cbb-1798276150847</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>393216</allocation>
  <physical unit='bytes'>393216</physical>
  <target>
    <path>/pools/lab/mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce.data-474b0cbb-1798276150847</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
</volume>
<volume type='file'>
  <name>mapi-image-f0925f64ac338e4da92f38fba6903b7d4fe6cbebce290c88ea0926c7393d5f66</name>
  <key>/pools/lab/mapi-image-f0925f64ac338e4da92f38fba6903b7d4fe6cbebce290c88ea0926c7393d5f66</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>200704</allocation>
  <physical unit='bytes'>196616</physical>
  <target>
    <path>/pools/lab/mapi-image-f0925f64ac338e4da92f38fba6903b7d4fe6cbebce290c88ea0926c7393d5f66</path>
    <format type='qcow2'/>
    <compat>1.1</compat>
    <clusterSize unit='B'>65536</clusterSize>
    <features/>
  </target>
  <backingStore>
    <path>/pools/lab/mapi-image-f0925f64ac338e4da92f38fba6903b7d4fe6cbebce290c88ea0926c7393d5f66.data-474b0cbb-1798276130879</path>
    <format type='qcow2'/>
  </backingStore>
</volume>
<volume type='file'>
  <name>mapi-image-f0925f64ac338e4da92f38fba6903b7d4fe6cbebce290c88ea0926c7393d5f66.data-474b0cbb-1798276130879</name>
  <key>/pools/lab/mapi-image-f0925f64ac338e4da92f38fba6903b7d4fe6cbebce290c88ea0926c7393d5f66.data-474b0cbb-1798276130879</key>
  <capacity unit='bytes'>1048576</capacity>
  <allocation unit='bytes'>393216</allocation>
  <physical unit='bytes'>393216</physical>
  <target>
    <path>/pools/lab/mapi-image-f0925f64ac338e4da92f38fba6903b7d4fe6cbebce290c88ea0926c7393d5f66.data-474b0cbb-1798276130879</path>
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
    <path>/pools/lab/mapi-image-b337fe94c808d8b2a7a76a7bf411bab7b2a3c808a5e45531996be707202abbce.data-474b0cbb-1798276150847</path>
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
