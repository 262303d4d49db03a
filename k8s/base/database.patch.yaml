apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service-with-data
spec:
  template:
    metadata:
      labels: { database: client }
    spec:
      containers:
        - name: spades
          env:
            - name: SPADES_DATABASE_URL
              valueFrom:
                secretKeyRef: { name: spades, key: database-url }
            - name: SPADES_SHARD_DATABASE_URLS
              valueFrom:
                secretKeyRef: { name: spades, key: shard-database-urls, optional: true }
