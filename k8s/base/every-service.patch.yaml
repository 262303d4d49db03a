apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  # Callers find a new pod through DNS, whose answers may be cached for 30 s.
  minReadySeconds: 30
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels: { role: service }
    spec:
      automountServiceAccountToken: false
      # A Service named spades would otherwise set SPADES_PORT.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { role: service }
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: spades
          envFrom:
            - configMapRef: { name: settings }
          env:
            - name: SPADES_SECRET
              valueFrom:
                secretKeyRef: { name: spades, key: secret }
            - name: SPADES_SECOND_SECRET
              valueFrom:
                secretKeyRef: { name: spades, key: second-secret, optional: true }
            - name: OTEL_EXPORTER_OTLP_HEADERS
              valueFrom:
                secretKeyRef: { name: spades, key: otlp-headers, optional: true }
          ports:
            - { name: ops, containerPort: 8200 }
          startupProbe:
            httpGet: { path: /healthz, port: ops }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: ops }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: ops }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Serves on until the proxies and DNS have heard that the pod is going.
            preStop:
              sleep: { seconds: 10 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 256Mi }
