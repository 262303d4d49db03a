# Values for prometheus-adapter's Helm chart: the two metrics that the autoscalers ask for.
prometheus:
  url: http://prometheus.spades.svc
  port: 9090

rules:
  default: false
  custom:
    - seriesQuery: spades_sockets{job="spades"}
      name: { matches: ^.*$, as: spades_sockets }
      metricsQuery: sum by (<<.GroupBy>>) (spades_sockets{<<.LabelMatchers>>})
      resources:
        overrides:
          namespace: { resource: namespace }
          pod: { resource: pod }

    # The share of its time that a worker spends thinking. One that has not been asked yet has 0.
    - seriesQuery: spades_bot_queue_delay_seconds_count{job="spades"}
      name: { matches: ^.*$, as: spades_bot_load }
      metricsQuery: >-
        sum by (<<.GroupBy>>) (
        rate(spades_bot_decision_seconds_sum{<<.LabelMatchers>>}[2m])
        or 0 * spades_bot_queue_delay_seconds_count{<<.LabelMatchers>>})
      resources:
        overrides:
          namespace: { resource: namespace }
          pod: { resource: pod }
