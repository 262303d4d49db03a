apiVersion: v1
kind: Namespace
metadata:
  name: spades-trial
  labels:
    pod-security.kubernetes.io/enforce: restricted
