# The function, set up for production. docs/operating.md has the measurements behind the resource figures.
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: function-cluster
spec:
  deploymentTemplate:
    spec:
      # While no replica answers, kubeconfig Secrets are not refreshed and deletion protection cannot be lifted.
      replicas: 2
      selector: {}
      template:
        metadata:
          labels:
            app.kubernetes.io/name: function-cluster
        spec:
          # The function never calls the API server.
          automountServiceAccountToken: false
          topologySpreadConstraints:
            - topologyKey: kubernetes.io/hostname
              maxSkew: 1
              whenUnsatisfiable: ScheduleAnyway
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: function-cluster
          containers:
            - name: package-runtime
              resources:
                requests: {cpu: 50m, memory: 96Mi}
                limits: {memory: 512Mi}
              # The kubelet's gRPC probe cannot speak mTLS.
              readinessProbe:
                tcpSocket: {port: 9443}
                periodSeconds: 5
              securityContext:
                runAsUser: 2000
                runAsGroup: 2000
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
                seccompProfile: {type: RuntimeDefault}
---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  # The Compositions refer to this name: the package's repository path, with dashes for slashes.
  name: acme-function-cluster
spec:
  package: registry.example.com/acme/function-cluster:v0.1.0
  runtimeConfigRef:
    name: function-cluster
