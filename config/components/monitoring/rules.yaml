apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: machine-api-provider-libvirt
spec:
  groups:
    - name: machine-api-provider-libvirt
      rules:
        - alert: LibvirtHostDown
          expr: max by (host) (mapi_libvirt_host_up) == 0
          for: 5m
          labels: {severity: critical}
          annotations: {summary: "Cannot reach {{ $labels.host }}."}
        - alert: LibvirtMachinesStuck
          expr: sum by (reason) (mapi_libvirt_machines{state=~"Creating|Deleting|Failed", reason!~"|ImportingImage|ShuttingDown"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations: {summary: "Machines are held up by {{ $labels.reason }}: see kubectl libvirt explain."}
        - alert: LibvirtMachinesNeedADecision
          # Only a person can end these, and they also occur while the guest runs.
          expr: sum by (reason) (mapi_libvirt_machines{state!~"Creating|Deleting|Failed", reason=~"BootstrapTokenExpired|DuplicateAddress|LocationUnknown|Shared|WaitingForHolder"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations: {summary: "Machines report {{ $labels.reason }}: see kubectl libvirt explain."}
        - alert: LibvirtGuestsStopped
          expr: sum by (state) (mapi_libvirt_machines{state=~"Shutoff|Crashed|Paused", reason!="LocationUnknown"}) > 0
          for: 10m
          labels: {severity: warning}
          annotations: {summary: "Guests are {{ $labels.state }}."}
        - alert: LibvirtCallsFailing
          # A guest's agent may be silent, which is no fault of the host.
          expr: sum by (host) (rate(mapi_libvirt_calls_total{result="error", operation!="GuestAddresses"}[10m])) > 0.02
          for: 15m
          labels: {severity: warning}
          annotations: {summary: "Calls to {{ $labels.host }} keep failing."}
        - alert: LibvirtHostNearlyFull
          expr: max by (name) (mapi_libvirt_host_allocated{resource="memory"} / mapi_libvirt_host_allocatable{resource="memory"}) > 0.9
          for: 30m
          labels: {severity: info}
          annotations: {summary: "{{ $labels.name }} has little memory left."}
        - alert: LibvirtPoolNearlyFull
          # A full pool pauses every guest that writes to it.
          expr: >-
            min by (name, pool) (mapi_libvirt_pool_bytes{figure="available"} / ignoring (figure) mapi_libvirt_pool_bytes{figure="capacity"}) < 0.1
            and max by (name, pool) (mapi_libvirt_pool_bytes{figure="promised"}) > 0
          for: 5m
          labels: {severity: critical}
          annotations: {summary: "Pool {{ $labels.pool }} of {{ $labels.name }} has less than a tenth free."}
        - alert: LibvirtOrphans
          expr: max by (host) (mapi_libvirt_orphans) > 0
          for: 2h
          labels: {severity: warning}
          annotations: {summary: "{{ $labels.host }} has VMs without a Machine: see kubectl libvirt orphans."}
