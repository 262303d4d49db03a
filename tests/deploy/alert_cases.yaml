# For `promtool test rules`. Each case has a moment when its alert is quiet and one when it fires.
rule_files: [../../deploy/monitoring/alerts.yaml]

tests:
  - name: losing one of two lobbies, or the bots, is no outage, but losing the only wallet is
    interval: 1m
    input_series:
      - series: spades_healthy{service="gateway", instance="a"}
        values: 1x60
      - series: spades_healthy{service="lobby", instance="a"}
        values: 1x5 stale
      - series: spades_healthy{service="lobby", instance="b"}
        values: 1x60
      - series: spades_healthy{service="matchmaker", instance="a"}
        values: 1x60
      - series: spades_healthy{service="engine", instance="a"}
        values: 1x60
      - series: spades_healthy{service="wallet", instance="a"}
        values: 1x30 stale
    alert_rule_test:
      - { alertname: SpadesServiceDown, eval_time: 32m, exp_alerts: [] }
      - alertname: SpadesServiceDown
        eval_time: 34m
        exp_alerts:
          - exp_labels: { severity: page, service: wallet }
            exp_annotations:
              summary: "No wallet is running."
              runbook: docs/runbook.md#spadesservicedown

  - name: a service is unhealthy only when all its instances are, and compiling bots never
    interval: 1m
    input_series:
      - series: spades_healthy{service="engine", instance="a"}
        values: 0x60
      - series: spades_healthy{service="engine", instance="b"}
        values: 1x30 0x30
      - series: spades_healthy{service="bots", instance="a"}
        values: 0x60
    alert_rule_test:
      - { alertname: SpadesServiceUnhealthy, eval_time: 32m, exp_alerts: [] }
      - alertname: SpadesServiceUnhealthy
        eval_time: 34m
        exp_alerts:
          - exp_labels: { severity: page, service: engine }
            exp_annotations:
              summary: "No engine can use the database and NATS."
              runbook: docs/runbook.md#spadesserviceunhealthy

  - name: a restart is let pass, and so is another job
    interval: 1m
    input_series:
      - series: up{job="spades", service="bots", instance="a"}
        values: 1x5 0x3 1x20 0x30
      - series: up{job="other"}
        values: 0x60
    alert_rule_test:
      - { alertname: SpadesInstanceDown, eval_time: 35m, exp_alerts: [] }
      - alertname: SpadesInstanceDown
        eval_time: 45m
        exp_alerts:
          - exp_labels: { severity: ticket, job: spades, service: bots, instance: a }
            exp_annotations:
              summary: "The bots at a does not answer."
              runbook: docs/runbook.md#spadesinstancedown

  - name: shards are counted over all engines
    interval: 1m
    input_series:
      - series: spades_shards{instance="a"}
        values: 128x60
      - series: spades_shards{instance="b"}
        values: 128x30 stale
    alert_rule_test:
      - { alertname: SpadesShardsUnowned, eval_time: 32m, exp_alerts: [] }
      - alertname: SpadesShardsUnowned
        eval_time: 34m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "The engines own 128 of the 256 shards, so some games stand still."
              runbook: docs/runbook.md#spadesshardsunowned

  - name: a rolling upgrade is not churn
    interval: 1m
    input_series:
      - series: spades_shard_takeovers_total
        values: 0+128x4 512x25 512+30x30
    alert_rule_test:
      - { alertname: SpadesShardsChurning, eval_time: 23m, exp_alerts: [] }
      - alertname: SpadesShardsChurning
        eval_time: 60m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "Shards keep changing hands."
              runbook: docs/runbook.md#spadesshardschurning

  - name: refusals are not failures
    interval: 1m
    input_series:
      - series: spades_http_seconds_count{status="200"}
        values: 0+50x61
      - series: spades_http_seconds_count{status="429"}
        values: 0+25x61
      - series: spades_http_seconds_count{status="503"}
        values: 0x30 0+25x30
    alert_rule_test:
      - { alertname: SpadesHttpErrors, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesHttpErrors
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "25% of HTTP requests fail."
              runbook: docs/runbook.md#spadeshttperrors

  - name: calls that are refused do not count, and calls that crash do
    interval: 1m
    input_series:
      - series: spades_rpc_seconds_count{service="lobby", status="NOT_FOUND"}
        values: 0+75x61
      - series: spades_rpc_seconds_count{service="lobby", status="INTERNAL"}
        values: 0x30 0+25x30
    alert_rule_test:
      - { alertname: SpadesRpcErrors, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesRpcErrors
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: ticket, service: lobby }
            exp_annotations:
              summary: "25% of calls to the lobby fail."
              runbook: docs/runbook.md#spadesrpcerrors

  - name: one failed job is told, and then forgotten
    interval: 1m
    input_series:
      - series: spades_job_failures_total{service="wallet"}
        values: 0x10 1x50
    alert_rule_test:
      - { alertname: SpadesJobsFailing, eval_time: 40m, exp_alerts: [] }
      - alertname: SpadesJobsFailing
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: ticket, service: wallet }
            exp_annotations:
              summary: "A background job in the wallet has hit a bug."
              runbook: docs/runbook.md#spadesjobsfailing

  - name: any drift is told at once, and two wallets do not double it
    interval: 1m
    input_series:
      - series: spades_audit_faults{instance="a"}
        values: 0x30 7x30
      - series: spades_audit_faults{instance="b"}
        values: 0x30 7x30
    alert_rule_test:
      - { alertname: SpadesAuditDrift, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesAuditDrift
        eval_time: 31m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "The audit finds 7 faults in the books."
              runbook: docs/runbook.md#spadesauditdrift

  - name: a result may wait out a restart, but no longer
    interval: 1m
    input_series:
      - series: spades_oldest_result_age_seconds
        values: 0 30 90 0x27 60+60x30
    alert_rule_test:
      - { alertname: SpadesResultsUnpaid, eval_time: 3m, exp_alerts: [] }
      - alertname: SpadesResultsUnpaid
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "A game's result has waited 5m 0s to be settled."
              runbook: docs/runbook.md#spadesresultsunpaid

  - name: one game set aside is enough
    interval: 1m
    input_series:
      - series: spades_games_set_aside{instance="a"}
        values: 0x60
      - series: spades_games_set_aside{instance="b"}
        values: 0x30 1x30
    alert_rule_test:
      - { alertname: SpadesGamesSetAside, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesGamesSetAside
        eval_time: 33m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "Games that can't be replayed: 1."
              runbook: docs/runbook.md#spadesgamessetaside

  - name: moves slow down
    interval: 1m
    input_series:
      - series: spades_move_seconds_bucket{le="0.25"}
        values: 0+60x30 1800+0x30
      - series: spades_move_seconds_bucket{le="0.5"}
        values: 0+60x61
      - series: spades_move_seconds_bucket{le="+Inf"}
        values: 0+60x61
    alert_rule_test:
      - { alertname: SpadesMovesSlow, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesMovesSlow
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "One move in a hundred takes the engine more than 250 ms."
              runbook: docs/runbook.md#spadesmovesslow

  - name: an event loop falls behind
    interval: 1m
    input_series:
      - series: spades_event_loop_lag_seconds_bucket{service="engine", instance="a", le="0.1"}
        values: 0+60x30 1800+0x30
      - series: spades_event_loop_lag_seconds_bucket{service="engine", instance="a", le="0.25"}
        values: 0+60x61
      - series: spades_event_loop_lag_seconds_bucket{service="engine", instance="a", le="+Inf"}
        values: 0+60x61
    alert_rule_test:
      - { alertname: SpadesEventLoopLagging, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesEventLoopLagging
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: ticket, service: engine, instance: a }
            exp_annotations:
              summary: "The engine at a is short of CPU."
              runbook: docs/runbook.md#spadeseventlooplagging

  - name: the wallet grows slow to hold entries
    interval: 1m
    input_series:
      - series: spades_rpc_seconds_bucket{method="Hold",le="1.0"}
        values: 0+60x30 1800+0x30
      - series: spades_rpc_seconds_bucket{method="Hold",le="2.5"}
        values: 0+60x61
      - series: spades_rpc_seconds_bucket{method="Hold",le="+Inf"}
        values: 0+60x61
    alert_rule_test:
      - { alertname: SpadesStartsSlow, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesStartsSlow
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: ticket, method: Hold }
            exp_annotations:
              summary: "One game's start in ten waits more than a second for Hold."
              runbook: docs/runbook.md#spadesstartsslow

  - name: the wait for a seat grows
    interval: 1m
    input_series:
      - series: spades_time_to_seat_seconds_bucket{le="30.0"}
        values: 0+60x30 1800+0x30
      - series: spades_time_to_seat_seconds_bucket{le="60.0"}
        values: 0+60x61
      - series: spades_time_to_seat_seconds_bucket{le="+Inf"}
        values: 0+60x61
    alert_rule_test:
      - { alertname: SpadesSeatingSlow, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesSeatingSlow
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "One player in ten waits more than 30 s for a quick seat."
              runbook: docs/runbook.md#spadesseatingslow

  - name: a long queue is fine while it moves
    interval: 1m
    input_series:
      - series: spades_tickets_waiting
        values: 40x60
      - series: spades_time_to_seat_seconds_count
        values: 0+60x30 1800x30
    alert_rule_test:
      - { alertname: SpadesNobodySeated, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesNobodySeated
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "40 players are queuing, and none has been seated for five minutes."
              runbook: docs/runbook.md#spadesnobodyseated

  - name: an odd late answer is let pass
    interval: 1m
    input_series:
      - series: spades_steps_total
        values: 0+600x61
      - series: spades_bot_fallbacks_total
        values: 0+6x30 180+300x30
    alert_rule_test:
      - { alertname: SpadesBotsNotAnswering, eval_time: 30m, exp_alerts: [] }
      - alertname: SpadesBotsNotAnswering
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "The engine is playing the bots' moves itself, less well."
              runbook: docs/runbook.md#spadesbotsnotanswering

  - name: one engine is cut off while its twin carries on, which is not so when both are
    interval: 1m
    input_series:
      - series: spades_healthy{service="engine", instance="a"}
        values: 1x10 0x50
      - series: spades_healthy{service="engine", instance="b"}
        values: 1x30 0x30
    alert_rule_test:
      - { alertname: SpadesInstanceCutOff, eval_time: 14m, exp_alerts: [] }
      - alertname: SpadesInstanceCutOff
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: ticket, service: engine, instance: a }
            exp_annotations:
              summary: "The engine at a can't use the database or NATS."
              runbook: docs/runbook.md#spadesinstancecutoff
      - { alertname: SpadesInstanceCutOff, eval_time: 40m, exp_alerts: [] }

  - name: a NATS node that stays apart is reported, and one that is only starting is not
    interval: 1m
    input_series:
      - series: spades_bus_nodes_apart{instance="a"}
        values: 0 1 0x7 1x5 0x5
    alert_rule_test:
      - { alertname: SpadesNatsSplit, eval_time: 3m, exp_alerts: [] }
      - alertname: SpadesNatsSplit
        eval_time: 13m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "NATS nodes that are up but cut off from the rest: 1."
              runbook: docs/runbook.md#spadesnatssplit
      - { alertname: SpadesNatsSplit, eval_time: 18m, exp_alerts: [] }

  - name: the audit is overdue only when no wallet has finished one for three hours
    interval: 1m
    input_series:
      - series: spades_audit_age_seconds{instance="a"}
        values: 20000+60x300
      - series: spades_audit_age_seconds{instance="b"}
        values: 0+60x300
    alert_rule_test:
      - { alertname: SpadesAuditOverdue, eval_time: 170m, exp_alerts: [] }
      - alertname: SpadesAuditOverdue
        eval_time: 190m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "No audit has run to its end for 3h 10m 0s."
              runbook: docs/runbook.md#spadesauditoverdue
