# For the cluster's default ingress class. Any gateway serves any player, so nothing is sticky.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: spades
  annotations:
    # A socket is pinged every 15 s. With another controller, keep its idle timeout above that.
    nginx.ingress.kubernetes.io/proxy-read-timeout: "120"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "120"
spec:
  tls:
    - hosts: [spades.example.com]
      secretName: spades-tls
  rules:
    - host: spades.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: gateway
                port: { name: http }
