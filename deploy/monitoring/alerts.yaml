# Each alert has a case in tests/deploy/alert_cases.yaml and a section in docs/runbook.md.
# `page` needs someone now; `ticket` can wait for the morning.
groups:
  - name: spades-availability
    rules:
      # Discovery forgets a stopped container, so this looks for absence rather than for `up == 0`.
      - alert: SpadesServiceDown
        expr: >-
          absent(spades_healthy{service="gateway"})
          or absent(spades_healthy{service="lobby"})
          or absent(spades_healthy{service="matchmaker"})
          or absent(spades_healthy{service="engine"})
          or absent(spades_healthy{service="wallet"})
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No {{ $labels.service }} is running.
          runbook: docs/runbook.md#spadesservicedown

      - alert: SpadesServiceUnhealthy
        expr: max by (service) (spades_healthy{service=~"gateway|lobby|matchmaker|engine|wallet"}) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No {{ $labels.service }} can use the database and NATS.
          runbook: docs/runbook.md#spadesserviceunhealthy

      - alert: SpadesInstanceDown
        expr: up{job="spades"} == 0
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: The {{ $labels.service }} at {{ $labels.instance }} does not answer.
          runbook: docs/runbook.md#spadesinstancedown

      - alert: SpadesInstanceCutOff
        expr: >-
          spades_healthy{service!="bots"} == 0
          and on (service) max by (service) (spades_healthy) == 1
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: The {{ $labels.service }} at {{ $labels.instance }} can't use the database or NATS.
          runbook: docs/runbook.md#spadesinstancecutoff

      - alert: SpadesNatsSplit
        expr: max(spades_bus_nodes_apart) > 0
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: "NATS nodes that are up but cut off from the rest: {{ $value }}."
          runbook: docs/runbook.md#spadesnatssplit

      - alert: SpadesShardsUnowned
        expr: sum(spades_shards) < 256
        for: 2m
        labels: { severity: page }
        annotations:
          summary: The engines own {{ $value }} of the 256 shards, so some games stand still.
          runbook: docs/runbook.md#spadesshardsunowned

      - alert: SpadesShardsChurning
        expr: sum(increase(spades_shard_takeovers_total[5m])) > 64
        for: 20m
        labels: { severity: ticket }
        annotations:
          summary: Shards keep changing hands.
          runbook: docs/runbook.md#spadesshardschurning

      - alert: SpadesHttpErrors
        expr: >-
          sum(rate(spades_http_seconds_count{status=~"5..",route!~"get_status|review_game"}[5m]))
          / sum(rate(spades_http_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "{{ $value | humanizePercentage }} of HTTP requests fail."
          runbook: docs/runbook.md#spadeshttperrors

      - alert: SpadesRpcErrors
        expr: >-
          sum by (service) (rate(spades_rpc_seconds_count{status=~"INTERNAL|UNAVAILABLE"}[5m]))
          / sum by (service) (rate(spades_rpc_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls to the {{ $labels.service }} fail."
          runbook: docs/runbook.md#spadesrpcerrors

      - alert: SpadesJobsFailing
        expr: sum by (service) (increase(spades_job_failures_total[15m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: A background job in the {{ $labels.service }} has hit a bug.
          runbook: docs/runbook.md#spadesjobsfailing

  - name: spades-chips
    rules:
      - alert: SpadesAuditDrift
        expr: max(spades_audit_faults) > 0
        labels: { severity: page }
        annotations:
          summary: The audit finds {{ $value }} faults in the books.
          runbook: docs/runbook.md#spadesauditdrift

      - alert: SpadesAuditOverdue
        expr: min(spades_audit_age_seconds) > 3 * 3600
        labels: { severity: ticket }
        annotations:
          summary: No audit has run to its end for {{ $value | humanizeDuration }}.
          runbook: docs/runbook.md#spadesauditoverdue

      - alert: SpadesResultsUnpaid
        expr: max(spades_oldest_result_age_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations:
          summary: A game's result has waited {{ $value | humanizeDuration }} to be settled.
          runbook: docs/runbook.md#spadesresultsunpaid

      - alert: SpadesGamesSetAside
        expr: sum(spades_games_set_aside) > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "Games that can't be replayed: {{ $value }}."
          runbook: docs/runbook.md#spadesgamessetaside

  - name: spades-speed
    rules:
      - alert: SpadesMovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(spades_move_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One move in a hundred takes the engine more than 250 ms.
          runbook: docs/runbook.md#spadesmovesslow

      - alert: SpadesEventLoopLagging
        expr: >-
          histogram_quantile(0.9, sum by (service, instance, le)
          (rate(spades_event_loop_lag_seconds_bucket[5m]))) > 0.1
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: The {{ $labels.service }} at {{ $labels.instance }} is short of CPU.
          runbook: docs/runbook.md#spadeseventlooplagging

      - alert: SpadesStartsSlow
        expr: >-
          histogram_quantile(0.9, sum by (le, method)
            (rate(spades_rpc_seconds_bucket{method=~"Hold|CreateGames"}[5m]))) > 1
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One game's start in ten waits more than a second for {{ $labels.method }}.
          runbook: docs/runbook.md#spadesstartsslow

      - alert: SpadesSeatingSlow
        expr: >-
          histogram_quantile(0.9, sum by (le) (rate(spades_time_to_seat_seconds_bucket[5m]))) > 30
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One player in ten waits more than 30 s for a quick seat.
          runbook: docs/runbook.md#spadesseatingslow

      - alert: SpadesNobodySeated
        expr: >-
          max(spades_tickets_waiting) > 10
          and sum(increase(spades_time_to_seat_seconds_count[5m])) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $value }} players are queuing, and none has been seated for five minutes."
          runbook: docs/runbook.md#spadesnobodyseated

      - alert: SpadesBotsNotAnswering
        expr: >-
          sum(rate(spades_bot_fallbacks_total[5m])) / sum(rate(spades_steps_total[5m])) > 0.05
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: The engine is playing the bots' moves itself, less well.
          runbook: docs/runbook.md#spadesbotsnotanswering
