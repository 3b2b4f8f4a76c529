apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: core, namespace: team-a}
spec:
  provider: rancher
  region: eu-west-1
  version: v1.34.2+rke2r1
  highAvailability: true
  network: {podCIDR: 10.48.0.0/16, serviceCIDR: 10.49.0.0/16}
  tags: [env:prod]
  nodePools:
    - {name: servers, size: medium, count: 3, roles: [etcd, controlPlane]}
    - name: workers
      size: large
      count: 3
      spot: true
      diskGiB: 200
      labels: {tier: web}
      taints: [{key: dedicated, value: web, effect: PreferNoSchedule}]
      rancher:
        cloudCredential: {secretName: aws-workers}
        rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}
        unhealthyNodeTimeoutSeconds: 300
        nodeStartupTimeoutSeconds: 900
        maxUnhealthy: 40%
        unhealthyRange: "[1-2]"
        hostnameLengthLimit: 40
        machineOs: linux
        paused: false
        labels: {cost-centre: a}
        annotations: {example.com/owner: Team A}
  rancher:
    driver: amazonec2
    cloudCredential: {secretName: aws}
    amazonec2:
      ami: ami-0123456789abcdef0
      zone: a
      vpcId: vpc-0123456789abcdef0
      subnetId: subnet-0123456789abcdef0
      securityGroup: [rancher-nodes]
      userdata: |
        #!/bin/sh
        echo "booted ${HOSTNAME}"
    members:
      - {groupPrincipalId: "github_team://1234", roleTemplateId: cluster-owner}
    labels: {env: prod}
    annotations: {example.com/owner: Team A}
    enableNetworkPolicy: true
    defaultClusterRoleForProjectMembers: cluster-member
    defaultPodSecurityAdmissionConfigurationTemplateName: rancher-restricted
    localAuthEndpoint:
      fqdn: core.example.com
      caCerts: |
        -----BEGIN CERTIFICATE-----
        example
        -----END CERTIFICATE-----
    agentEnvVars: [{name: HTTPS_PROXY, value: "http://proxy.example.com:3128"}]
    clusterAgentDeploymentCustomization:
      appendTolerations: &tolerations
        - {key: dedicated, operator: Equal, value: web, effect: NoExecute, seconds: 60}
      overrideAffinity: &affinity
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/os, operator: In, values: [linux]}]}]
      overrideResourceRequirements: &resources {cpuRequest: 100m, cpuLimit: "1", memoryRequest: 512Mi, memoryLimit: 2Gi}
      schedulingCustomization:
        podDisruptionBudget: {minAvailable: 1}
        priorityClass: {value: 1000000, preemptionPolicy: PreemptLowerPriority}
    fleetAgentDeploymentCustomization:
      appendTolerations: *tolerations
      overrideAffinity: *affinity
      overrideResourceRequirements: *resources
    cni: cilium
    networking: {stackPreference: ipv4}
    machineGlobalConfig:
      kube-apiserver-arg: [audit-log-maxage=30]
    machineSelectorConfig:
      - machineLabelSelector: &servers
          matchLabels: {rke.cattle.io/control-plane-role: "true"}
          matchExpressions: [{key: rke.cattle.io/etcd-role, operator: In, values: ["true"]}]
        config: {audit-policy-file: /etc/rancher/rke2/audit.yaml}
    machineSelectorFiles:
      - machineLabelSelector: *servers
        fileSources:
          - configmap:
              name: audit
              data: {policy: "{apiVersion: audit.k8s.io/v1, kind: Policy, rules: [{level: Metadata}]}"}
              defaultPermissions: "0644"
              items:
                - key: policy
                  path: /etc/rancher/rke2/audit.yaml
                  permissions: "0640"
                  dynamic: false
                  hash: Ry4s7fRBKH40b9H2QTz0WXkieeWa1FJkvW+1yWAT3xw=
          - secret:
              name: audit-webhook
              defaultPermissions: "0600"
              items:
                - key: kubeconfig
                  path: /etc/rancher/rke2/audit-webhook.yaml
                  permissions: "0400"
                  dynamic: true
                  hash: 47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=
    chartValues:
      rke2-cilium: {hubble: {enabled: true}}
    additionalManifest: |
      apiVersion: v1
      kind: Namespace
      metadata: {name: apps}
    registries:
      mirrors:
        - hostname: images.example.org
          endpoints: ["https://mirror.example.com"]
          rewrites: {"^(.*)$": "cache/$1"}
      configs:
        - hostname: mirror.example.com
          authConfigSecretName: mirror-login
          tlsSecretName: mirror-client
          caBundle: |
            -----BEGIN CERTIFICATE-----
            example
            -----END CERTIFICATE-----
          insecure: false
    dataDirectories: {k8sDistro: /data/rke2, provisioning: /data/provisioning, systemAgent: /data/agent}
    machinePoolDefaults: {hostnameLengthLimit: 63}
    upgradeStrategy:
      controlPlaneConcurrency: 1
      workerConcurrency: 10%
      controlPlaneDrainOptions: &drain
        force: false
        ignoreDaemonSets: true
        ignoreErrors: false
        deleteEmptyDirData: true
        disableEviction: false
        gracePeriod: 60
        timeout: 900
        skipWaitForDeleteTimeoutSeconds: 120
      workerDrainOptions: *drain
    etcd:
      snapshotScheduleCron: "0 */6 * * *"
      snapshotRetention: 20
      s3Config:
        bucket: acme-etcd
        endpoint: s3.example.com
        folder: core
        region: eu-west-1
        cloudCredential: {secretName: etcd-backups}
        skipSslVerify: false
        endpointCa: |
          -----BEGIN CERTIFICATE-----
          example
          -----END CERTIFICATE-----
