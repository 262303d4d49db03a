global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [/etc/spades/alerts.yaml]

scrape_configs:
  - job_name: spades
    kubernetes_sd_configs:
      - role: pod
        namespaces: { own_namespace: true }
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name, __meta_kubernetes_pod_phase]
        regex: ops;Running
        action: keep
      - { source_labels: [__meta_kubernetes_pod_label_app], target_label: service }
      - { source_labels: [__meta_kubernetes_pod_name], target_label: instance }
