# For Compose, whose DNS gives one address for each container of a service.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [/etc/spades/alerts.yaml]

scrape_configs:
  - job_name: spades
    dns_sd_configs:
      - names: [gateway, lobby, matchmaker, engine, wallet, bots]
        type: A
        port: 8200
        refresh_interval: 15s
    relabel_configs:
      - { source_labels: [__meta_dns_name], target_label: service }
