# New pods wait for this, unready, while the old ones go on serving.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  backoffLimit: 10
  # A Job can't be changed, so it has to be gone before the next release is applied.
  ttlSecondsAfterFinished: 300
  template:
    metadata:
      labels: { app: migrate, database: client }
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: spades
          image: spades-platform
          args: [migrate]
          env:
            - name: SPADES_DATABASE_URL
              valueFrom:
                secretKeyRef: { name: spades, key: database-url }
            - name: SPADES_SHARD_DATABASE_URLS
              valueFrom:
                secretKeyRef: { name: spades, key: shard-database-urls, optional: true }
          resources:
            requests: { cpu: 100m, memory: 192Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
