# One of everything, PostgreSQL included, for kind or minikube. Reach it by port-forward.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: spades-trial

resources:
  - namespace.yaml
  - ../../base
  - ../../monitoring
  - postgres.yaml

images:
  - { name: spades-platform, newTag: trial }
  - { name: spades-bots, newName: spades-platform, newTag: trial-bots }

patches:
  - target: { kind: Deployment, labelSelector: app }
    patch: |
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 50m }

configMapGenerator:
  - name: settings
    behavior: merge
    literals: []
