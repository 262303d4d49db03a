apiVersion: apps/v1
kind: Deployment
metadata:
  name: bots
  labels: { app: bots }
spec:
  selector:
    matchLabels: { app: bots }
  template:
    metadata:
      labels: { app: bots }
    spec:
      containers:
        - name: spades
          image: spades-bots
          args: [serve, bots]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { memory: 1Gi }
