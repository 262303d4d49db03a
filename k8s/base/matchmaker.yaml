apiVersion: apps/v1
kind: Deployment
metadata:
  name: matchmaker
  labels: { app: matchmaker }
spec:
  selector:
    matchLabels: { app: matchmaker }
  template:
    metadata:
      labels: { app: matchmaker }
    spec:
      containers:
        - name: spades
          image: spades-platform
          args: [serve, matchmaker]
          ports:
            - { name: grpc, containerPort: 8100 }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: matchmaker
spec:
  clusterIP: None # Callers spread their calls over the pods themselves.
  selector: { app: matchmaker }
  ports:
    - { name: grpc, port: 8100 }
