# Two or more of every service, three NATS servers, a Gateway, and a PostgreSQL of your own.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: spades

resources:
  - namespace.yaml
  - ../../base
  - ../../monitoring
  - gateway-api.yaml
  - autoscalers.yaml
  - disruption-budgets.yaml

# Set these to the images that you pushed.
images:
  - { name: spades-platform, newName: example.com/spades-platform, newTag: 0.2.0 }
  - { name: spades-bots, newName: example.com/spades-platform, newTag: 0.2.0-bots }

# The autoscalers count the gateways and the bots.
replicas:
  - { name: lobby, count: 2 }
  - { name: matchmaker, count: 2 }
  - { name: engine, count: 2 }
  - { name: wallet, count: 2 }
  - { name: nats, count: 3 }

patches:
  - path: nats-cluster.patch.yaml

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      # Set this to the host in gateway-api.yaml.
      - SPADES_PUBLIC_URL=https://spades.example.com
      # Set this to the network of the Gateway's proxies.
      - SPADES_TRUSTED_PROXIES=10.0.0.0/8
      - SPADES_NATS_URL=nats://nats-0.nats:4222,nats://nats-1.nats:4222,nats://nats-2.nats:4222
      # For traces:
      # - OTEL_EXPORTER_OTLP_ENDPOINT=http://collector.observability:4318
  - name: nats
    behavior: replace
    files: [nats.conf]
