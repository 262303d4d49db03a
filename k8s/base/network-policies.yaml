# Nothing gets in or out of a pod in this namespace, but for DNS and what a policy names.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-dns
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services-call-out
spec:
  podSelector:
    matchLabels: { role: service }
  policyTypes: [Egress]
  egress:
    - to: [{ podSelector: { matchLabels: { app: nats } } }]
      ports: [{ port: 4222 }]
    - to: [{ podSelector: { matchLabels: { role: service } } }]
      ports: [{ port: 8100 }]
    - to: [{ namespaceSelector: { matchLabels: { spades-traces: "true" } } }]
      ports: [{ port: 4317 }, { port: 4318 }, { port: 9411 }] # A collector of traces: OTLP, or Zipkin
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: database-clients-call-out
spec:
  podSelector:
    matchLabels: { database: client }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }, { port: 6432 }] # PostgreSQL, or PgBouncer
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector:
    matchLabels: { app: nats }
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{ podSelector: { matchLabels: { role: service } } }]
      ports: [{ port: 4222 }]
    - from: [{ podSelector: { matchLabels: { app: nats } } }]
      ports: [{ port: 6222 }]
  egress:
    - to: [{ podSelector: { matchLabels: { app: nats } } }]
      ports: [{ port: 6222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: { app: gateway }
  ingress:
    # A Gateway's proxies, whether they run in their controller's namespace or in this one.
    - from:
        - namespaceSelector: { matchLabels: { spades-ingress: "true" } }
        - podSelector: { matchLabels: { gateway.networking.k8s.io/gateway-name: spades } }
      ports: [{ port: 8000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: matchmaker
spec:
  podSelector:
    matchLabels: { app: matchmaker }
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{ key: app, operator: In, values: [gateway] }]
      ports: [{ port: 8100 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lobby
spec:
  podSelector:
    matchLabels: { app: lobby }
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{ key: app, operator: In, values: [gateway, matchmaker] }]
      ports: [{ port: 8100 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: engine
spec:
  podSelector:
    matchLabels: { app: engine }
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{ key: app, operator: In, values: [gateway, lobby] }]
      ports: [{ port: 8100 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wallet
spec:
  podSelector:
    matchLabels: { app: wallet }
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{ key: app, operator: In, values: [gateway, matchmaker, lobby] }]
      ports: [{ port: 8100 }]
