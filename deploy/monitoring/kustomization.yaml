# Hands these files to k8s/monitoring, since Kustomize reads no file outside a kustomization's folder.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

configMapGenerator:
  - name: alerts
    files: [alerts.yaml]
  - name: grafana
    files: [dashboard.json, grafana-dashboards.yaml, grafana-datasource.yaml]
