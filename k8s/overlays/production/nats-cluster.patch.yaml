apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
spec:
  template:
    spec:
      containers:
        - name: nats
          env:
            - name: ROUTE_PASSWORD
              valueFrom:
                secretKeyRef: { name: spades, key: nats-route-password }
            - { name: QUOTED_ROUTE_PASSWORD, value: '"$(ROUTE_PASSWORD)"' }
            - name: ROUTES
              value: >-
                ["nats://route:$(ROUTE_PASSWORD)@nats-0.nats:6222",
                "nats://route:$(ROUTE_PASSWORD)@nats-1.nats:6222",
                "nats://route:$(ROUTE_PASSWORD)@nats-2.nats:6222"]
          ports:
            - { name: route, containerPort: 6222 }
