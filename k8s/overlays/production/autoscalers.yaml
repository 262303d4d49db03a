# KEDA makes a HorizontalPodAutoscaler of each, which asks for one pod for every `threshold` in the
# query's answer. While there is no answer, the number of pods stays as it is.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: gateway
spec:
  scaleTargetRef: { name: gateway }
  minReplicaCount: 2
  maxReplicaCount: 20
  triggers:
    - type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus.spades.svc:9090
        query: sum(spades_sockets{job="spades"})
        # Half of what a gateway can serve, so that either of two can take the other's players.
        threshold: "10000"
        ignoreNullValues: "false"
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # Slowly, since each gateway that goes makes its players reconnect.
        scaleDown:
          stabilizationWindowSeconds: 900
          policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: bots
spec:
  scaleTargetRef: { name: bots }
  minReplicaCount: 2
  maxReplicaCount: 20
  triggers:
    - type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus.spades.svc:9090
        # The mean number of decisions that are waiting or being made.
        query: sum(rate(spades_bot_backlog_seconds_total{job="spades"}[1m]))
        # A worker with this backlog is busy for somewhat under half of the time.
        threshold: "0.75"
        ignoreNullValues: "false"
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # A new worker compiles for up to a minute, and the query takes another to show its effect.
        scaleUp:
          stabilizationWindowSeconds: 0
          policies: [{ type: Percent, value: 100, periodSeconds: 120 }]
        # One at a time, since a backlog grows faster than the workers' load does.
        scaleDown:
          stabilizationWindowSeconds: 300
          policies: [{ type: Pods, value: 1, periodSeconds: 60 }]
