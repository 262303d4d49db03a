apiVersion: v1
kind: Namespace
metadata:
  name: spades
  labels:
    pod-security.kubernetes.io/enforce: restricted
