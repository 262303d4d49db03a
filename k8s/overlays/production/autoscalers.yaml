# These metrics come from prometheus-adapter, by the rules in k8s/prometheus-adapter.yaml.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Pods
      pods:
        metric: { name: spades_sockets }
        target: { type: AverageValue, averageValue: "2000" }
  behavior:
    # Slowly, since each gateway that goes makes its players reconnect.
    scaleDown:
      stabilizationWindowSeconds: 900
      policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: bots
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: bots }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Pods
      pods:
        metric: { name: spades_bot_load }
        target: { type: AverageValue, averageValue: 600m }
  behavior:
    # A new worker compiles for up to a minute before it takes any load off the others.
    scaleUp:
      policies: [{ type: Percent, value: 100, periodSeconds: 120 }]
