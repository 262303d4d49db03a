apiVersion: apps/v1
kind: Deployment
metadata:
  name: wallet
  labels: { app: wallet }
spec:
  selector:
    matchLabels: { app: wallet }
  template:
    metadata:
      labels: { app: wallet }
    spec:
      containers:
        - name: spades
          image: spades-platform
          args: [serve, wallet]
          ports:
            - { name: grpc, containerPort: 8100 }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: wallet
spec:
  clusterIP: None # Callers spread their calls over the pods themselves.
  selector: { app: wallet }
  ports:
    - { name: grpc, port: 8100 }
