# The whole platform on one machine. `make compose-up` writes the secrets to .env and starts it.
# Further SPADES_* and OTEL_* settings go in settings.env, beside this file.
name: spades

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &logging
    driver: local

x-environment: &environment
  SPADES_HOST: 0.0.0.0
  SPADES_INTERNAL_HOST: 0.0.0.0
  SPADES_RPC_PORT: "8100"
  SPADES_OPS_PORT: "8200"
  SPADES_SECRET: ${SPADES_SECRET:?run make compose-up, which writes deploy/.env}
  SPADES_SECOND_SECRET: ${SPADES_SECOND_SECRET:-}
  SPADES_NATS_URL: nats://nats:4222
  SPADES_LOBBY_ADDRESS: dns:///lobby:8100
  SPADES_MATCHMAKER_ADDRESS: dns:///matchmaker:8100
  SPADES_ENGINE_ADDRESS: dns:///engine:8100
  SPADES_WALLET_ADDRESS: dns:///wallet:8100

x-database: &database
  SPADES_DATABASE_URL: postgresql://spades:${POSTGRES_PASSWORD:?}@postgres:5432/spades

x-service: &service
  <<: *confined
  image: &image ${SPADES_IMAGE:-spades-platform:latest}
  environment: *environment
  env_file: [{ path: settings.env, required: false }]
  tmpfs: [/tmp]
  stop_grace_period: 30s
  depends_on:
    nats: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request as r; r.urlopen("http://127.0.0.1:8200/readyz")
    interval: 10s
    timeout: 5s
    start_period: 3m

x-service-with-data: &service-with-data
  <<: *service
  environment:
    <<: [*environment, *database]
  depends_on:
    nats: { condition: service_healthy }
    migrate: { condition: service_completed_successfully }

services:
  gateway:
    <<: *service
    command: [serve, gateway]
    ports: ["${PUBLISH_AT:-127.0.0.1:8000}:8000"]
  lobby:
    <<: *service-with-data
    command: [serve, lobby]
  matchmaker:
    <<: *service-with-data
    command: [serve, matchmaker]
  engine:
    <<: *service-with-data
    command: [serve, engine]
  wallet:
    <<: *service-with-data
    command: [serve, wallet]
  bots:
    <<: *service
    image: ${SPADES_IMAGE:-spades-platform:latest}-bots
    command: [serve, bots]

  migrate:
    <<: *confined
    image: *image
    command: [migrate]
    restart: "no"
    environment: *database
    env_file: [{ path: settings.env, required: false }]
    depends_on:
      postgres: { condition: service_healthy }

  nats:
    <<: *confined
    image: nats:2.11-alpine
    command: [nats-server, --config, /etc/nats/nats.conf]
    user: "10001:10001"
    environment:
      # NATS parses a variable's value, and would take a secret such as 5e7b… for a bad number.
      QUOTED_TOKEN: '"${SPADES_SECRET:?}"'
    volumes: ["../k8s/base/nats.conf:/etc/nats/nats.conf:ro"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    # A statement, or an error's detail, may hold a running game's seed.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_USER: spades
      POSTGRES_DB: spades
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that first sets up the files answers on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, spades]
      interval: 5s
      start_period: 1m

  prometheus:
    <<: *confined
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./monitoring/alerts.yaml:/etc/spades/alerts.yaml:ro
      - prometheus:/prometheus

  grafana:
    <<: *confined
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/spades/dashboard.json
    tmpfs: [/tmp]
    volumes:
      - ./monitoring/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/spades.yaml:ro
      - ./monitoring/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/spades.yaml:ro
      - ./monitoring/dashboard.json:/etc/spades/dashboard.json:ro
      - grafana:/var/lib/grafana

volumes:
  postgres:
  prometheus:
  grafana:
