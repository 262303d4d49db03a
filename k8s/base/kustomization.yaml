# The six services and one NATS server. An overlay adds a namespace and a database.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - gateway.yaml
  - lobby.yaml
  - matchmaker.yaml
  - engine.yaml
  - wallet.yaml
  - bots.yaml
  - migrate.yaml
  - nats.yaml
  - network-policies.yaml

patches:
  - path: every-service.patch.yaml
    target: { kind: Deployment }
  - path: database.patch.yaml
    target: { kind: Deployment, labelSelector: "app in (lobby, matchmaker, engine, wallet)" }

configMapGenerator:
  - name: settings
    literals:
      - SPADES_HOST=0.0.0.0
      - SPADES_INTERNAL_HOST=0.0.0.0
      - SPADES_RPC_PORT=8100
      - SPADES_OPS_PORT=8200
      - SPADES_NATS_URL=nats://nats:4222
      - SPADES_LOBBY_ADDRESS=dns:///lobby:8100
      - SPADES_MATCHMAKER_ADDRESS=dns:///matchmaker:8100
      - SPADES_ENGINE_ADDRESS=dns:///engine:8100
      - SPADES_WALLET_ADDRESS=dns:///wallet:8100
  - name: nats
    files: [nats.conf]
