# For promtool. Each alert has a series that fires it, and one that must not.
rule_files: [rules.yaml]
tests:
  - interval: 1m
    input_series:
      - {series: 'mapi_libvirt_host_up{host="dead"}', values: 0x130}
      - {series: 'mapi_libvirt_host_up{host="blip"}', values: 0x2 1x127}
      - {series: 'mapi_libvirt_machines{state="Creating",reason="SecretMissing"}', values: 2x130}
      - {series: 'mapi_libvirt_machines{state="Creating",reason="ImportingImage"}', values: 2x130}
      - {series: 'mapi_libvirt_machines{state="Creating"}', values: 2x130}
      - {series: 'mapi_libvirt_machines{state="Paused",reason="IOError"}', values: 1x130}
      - {series: 'mapi_libvirt_machines{state="Shutoff",reason="LocationUnknown"}', values: 1x130}
      - {series: 'mapi_libvirt_machines{state="Running",reason="Drifted"}', values: 1x130}
      - {series: 'mapi_libvirt_machines{state="Running"}', values: 9x130}
      - {series: 'mapi_libvirt_calls_total{host="sick",operation="Start",result="error"}', values: 0+2x130}
      - {series: 'mapi_libvirt_calls_total{host="fine",operation="GuestAddresses",result="error"}', values: 0+9x130}
      - {series: 'mapi_libvirt_host_allocatable{name="full",resource="memory"}', values: 100x130}
      - {series: 'mapi_libvirt_host_allocated{name="full",resource="memory"}', values: 95x130}
      - {series: 'mapi_libvirt_host_allocatable{name="roomy",resource="memory"}', values: 100x130}
      - {series: 'mapi_libvirt_host_allocated{name="roomy",resource="memory"}', values: 50x130}
      - {series: 'mapi_libvirt_orphans{host="untidy"}', values: 1x130}
      - {series: 'mapi_libvirt_orphans{host="tidy"}', values: 0x130}
    alert_rule_test:
      - eval_time: 6m
        alertname: LibvirtHostDown
        exp_alerts: [{exp_labels: {severity: critical, host: dead}, exp_annotations: {summary: Cannot reach dead.}}]
      - eval_time: 16m
        alertname: LibvirtMachinesStuck
        exp_alerts:
          - exp_labels: {severity: warning, reason: SecretMissing}
            exp_annotations: {summary: "Machines are held up by SecretMissing: see kubectl libvirt explain."}
      - eval_time: 16m
        alertname: LibvirtMachinesNeedADecision
        exp_alerts:
          - exp_labels: {severity: warning, reason: LocationUnknown}
            exp_annotations: {summary: "Machines report LocationUnknown: see kubectl libvirt explain."}
      - eval_time: 11m
        alertname: LibvirtGuestsStopped
        exp_alerts: [{exp_labels: {severity: warning, state: Paused}, exp_annotations: {summary: Guests are Paused.}}]
      - eval_time: 30m
        alertname: LibvirtCallsFailing
        exp_alerts: [{exp_labels: {severity: warning, host: sick}, exp_annotations: {summary: Calls to sick keep failing.}}]
      - eval_time: 31m
        alertname: LibvirtHostNearlyFull
        exp_alerts: [{exp_labels: {severity: info, name: full}, exp_annotations: {summary: full has little memory left.}}]
      - eval_time: 121m
        alertname: LibvirtOrphans
        exp_alerts:
          - exp_labels: {severity: warning, host: untidy}
            exp_annotations: {summary: "untidy has VMs without a Machine: see kubectl libvirt orphans."}
