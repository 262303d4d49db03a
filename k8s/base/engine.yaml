apiVersion: apps/v1
kind: Deployment
metadata:
  name: engine
  labels: { app: engine }
spec:
  selector:
    matchLabels: { app: engine }
  template:
    metadata:
      labels: { app: engine }
    spec:
      containers:
        - name: spades
          image: spades-platform
          args: [serve, engine]
          ports:
            - { name: grpc, containerPort: 8100 }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: engine
spec:
  clusterIP: None # Callers spread their calls over the pods themselves.
  selector: { app: engine }
  ports:
    - { name: grpc, port: 8100 }
