apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services-are-scraped
spec:
  podSelector:
    matchLabels: { role: service }
  ingress:
    - from: [{ podSelector: { matchLabels: { app: prometheus } } }]
      ports: [{ port: 8200 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: prometheus
spec:
  podSelector:
    matchLabels: { app: prometheus }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app: grafana } }
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: keda } }
      ports: [{ port: 9090 }]
  # Anywhere, since the API server and Alertmanager are at different addresses in each cluster.
  egress: [{}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: grafana
spec:
  podSelector:
    matchLabels: { app: grafana }
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app: prometheus } } }]
      ports: [{ port: 9090 }]
