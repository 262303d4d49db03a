# A Prometheus and a Grafana for this namespace alone.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../../deploy/monitoring
  - prometheus.yaml
  - grafana.yaml
  - network-policies.yaml

configMapGenerator:
  - name: prometheus
    files: [prometheus.yml=scrape.yaml]
