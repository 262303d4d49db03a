# NATS holds no state. This is a StatefulSet only so that each server has a name.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
spec:
  serviceName: nats
  podManagementPolicy: Parallel
  minReadySeconds: 10
  selector:
    matchLabels: { app: nats }
  template:
    metadata:
      labels: { app: nats }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: nats }
      containers:
        - name: nats
          image: nats:2.11-alpine
          command: [nats-server, --config, /etc/nats/nats.conf]
          env:
            - name: TOKEN
              valueFrom:
                secretKeyRef: { name: spades, key: secret }
            # NATS parses a variable's value, and would take a secret such as 5e7b… for a bad number.
            - { name: QUOTED_TOKEN, value: '"$(TOKEN)"' }
          ports:
            - { name: client, containerPort: 4222 }
            - { name: monitor, containerPort: 8222 }
          livenessProbe:
            httpGet: { path: /healthz, port: monitor }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/nats }
      volumes:
        - name: config
          configMap: { name: nats }
---
apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: nats }
  ports:
    - { name: client, port: 4222 }
