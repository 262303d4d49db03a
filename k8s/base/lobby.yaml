apiVersion: apps/v1
kind: Deployment
metadata:
  name: lobby
  labels: { app: lobby }
spec:
  selector:
    matchLabels: { app: lobby }
  template:
    metadata:
      labels: { app: lobby }
    spec:
      containers:
        - name: spades
          image: spades-platform
          args: [serve, lobby]
          ports:
            - { name: grpc, containerPort: 8100 }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: lobby
spec:
  clusterIP: None # Callers spread their calls over the pods themselves.
  selector: { app: lobby }
  ports:
    - { name: grpc, port: 8100 }
