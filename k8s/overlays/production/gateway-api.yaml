# The way in from the internet. Any gateway pod serves any player, so nothing is sticky.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: spades
spec:
  # Set this to a class that `kubectl get gatewayclass` lists.
  gatewayClassName: example
  # Set both host names to yours.
  listeners:
    - { name: http, protocol: HTTP, port: 80, hostname: spades.example.com }
    - name: https
      protocol: HTTPS
      port: 443
      hostname: spades.example.com
      tls:
        mode: Terminate
        certificateRefs: [{ name: spades-tls }]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: redirect-to-https
spec:
  parentRefs: [{ name: spades, sectionName: http }]
  rules:
    - filters:
        - type: RequestRedirect
          requestRedirect: { scheme: https, statusCode: 301 }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: spades
spec:
  parentRefs: [{ name: spades, sectionName: https }]
  rules:
    - matches: [{ path: { type: Exact, value: /api/v1/ws } }]
      # No limit, since a controller may count a WebSocket's whole life as one request.
      timeouts: { request: 0s }
      backendRefs: [{ name: gateway, port: 80 }]
    - matches: [{ path: { type: PathPrefix, value: / } }]
      # Starting a tournament may take 15 s.
      timeouts: { request: 30s }
      filters:
        - type: ResponseHeaderModifier
          responseHeaderModifier:
            set: [{ name: Strict-Transport-Security, value: max-age=31536000 }]
      backendRefs: [{ name: gateway, port: 80 }]
---
# Some controllers run a Gateway's proxies in the Gateway's own namespace, with this label.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: proxies
spec:
  podSelector:
    matchLabels: { gateway.networking.k8s.io/gateway-name: spades }
  policyTypes: [Ingress, Egress]
  # Anywhere, since each controller has its own ports and control plane. The other pods' own
  # policies still keep the proxies out.
  ingress: [{}]
  egress: [{}]
