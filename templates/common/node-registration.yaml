nodeRegistration:
  kubeletExtraArgs:
    - {name: provider-id, value: "{{ ds.meta_data.provider_id }}"}
    #include serving-certificate.yaml
