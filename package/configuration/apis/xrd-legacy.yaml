# Written by `make generate`. Do not edit.
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata:
  name: xkubernetesclusters.cluster.fn.crossplane.io
spec:
  group: cluster.fn.crossplane.io
  names:
    kind: XKubernetesCluster
    plural: xkubernetesclusters
  claimNames:
    kind: KubernetesClusterClaim
    plural: kubernetesclusterclaims
  defaultCompositionRef:
    name: xkubernetesclusters.cluster.fn.crossplane.io
  versions:
  - name: v1alpha1
    served: true
    referenceable: true
    additionalPrinterColumns:
    - name: PROVIDER
      type: string
      jsonPath: .spec.provider
    - name: REGION
      type: string
      jsonPath: .spec.region
    - name: VERSION
      type: string
      jsonPath: .status.version
    - name: PHASE
      type: string
      jsonPath: .status.phase
    schema:
      openAPIV3Schema:
        type: object
        description: A Kubernetes cluster.
        properties:
          spec:
            type: object
            description: A Kubernetes cluster.
            properties:
              provider:
                type: string
                enum:
                - digitalocean
                - gke
                - gkeOnAzure
                - rancher
                description: 'Where the cluster runs: digitalocean, gke, gkeOnAzure or rancher.'
              region:
                type: string
                pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                maxLength: 63
                description: The provider's region.
              version:
                type: string
                pattern: ^(latest|v?[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]{1,3}([-+][a-z0-9.]{1,16})?)?)$
                maxLength: 253
                description: A minor version of Kubernetes in quotes, such as "1.34", or an exact one.
              nodePools:
                type: array
                maxItems: 300
                description: Groups of like nodes. Their order does not matter.
                items:
                  type: object
                  description: A group of like nodes.
                  properties:
                    name:
                      type: string
                      pattern: ^[a-z](-?[a-z0-9])*$
                      maxLength: 32
                      description: The pool's identity. Renaming a pool replaces it.
                    size:
                      type: string
                      pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                      maxLength: 63
                      description: small, medium, large, gpu, or a class from the Input.
                    machineType:
                      type: string
                      pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                      maxLength: 63
                      description: The provider's own machine type, instead of size.
                    count:
                      type: integer
                      minimum: 1
                      maximum: 15000
                      description: A fixed number of nodes, in total.
                    autoscaling:
                      type: object
                      description: Let the autoscaler choose the number of nodes, instead of count.
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          maximum: 15000
                          description: The fewest nodes.
                        max:
                          type: integer
                          minimum: 1
                          maximum: 15000
                          description: The most nodes.
                      required:
                      - min
                      - max
                    labels:
                      type: object
                      description: Kubernetes labels of the nodes.
                      additionalProperties:
                        type: string
                        pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                        maxLength: 253
                    taints:
                      type: array
                      maxItems: 50
                      description: Kubernetes taints of the nodes.
                      items:
                        type: object
                        description: A Kubernetes taint.
                        properties:
                          key:
                            type: string
                            pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                            maxLength: 317
                            description: The taint's key.
                          value:
                            type: string
                            pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                            maxLength: 253
                            description: The taint's value.
                          effect:
                            type: string
                            enum:
                            - NoSchedule
                            - PreferNoSchedule
                            - NoExecute
                            description: 'What it does to pods. Default: "NoSchedule".'
                        required:
                        - key
                    zones:
                      type: array
                      maxItems: 10
                      description: The zones that the nodes run in.
                      items:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                    spot:
                      type: boolean
                      description: 'Use cheap machines that the cloud may take back. Default: false.'
                    diskGiB:
                      type: integer
                      minimum: 10
                      maximum: 65536
                      description: Size of each node's boot disk.
                    roles:
                      type: array
                      description: 'What the nodes do. Default: worker.'
                      items:
                        type: string
                        enum:
                        - etcd
                        - controlPlane
                        - worker
                    digitalocean:
                      type: object
                      description: What only a DigitalOcean pool has.
                      properties:
                        tags:
                          type: array
                          maxItems: 50
                          description: Tags for this pool, beside the cluster's.
                          items:
                            type: string
                            pattern: ^[-A-Za-z0-9_:]+$
                            maxLength: 255
                    gke:
                      type: object
                      description: What only a GKE pool has.
                      properties:
                        gpu:
                          type: object
                          description: GPUs to attach to each node.
                          properties:
                            type:
                              type: string
                              pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                              maxLength: 63
                              description: The accelerator, such as nvidia-l4.
                            count:
                              type: integer
                              minimum: 1
                              maximum: 16
                              description: 'GPUs per node. Default: 1.'
                            driverVersion:
                              type: string
                              enum:
                              - DEFAULT
                              - LATEST
                              - INSTALLATION_DISABLED
                              description: 'The driver to install. Default: "DEFAULT".'
                          required:
                          - type
                        diskType:
                          type: string
                          enum:
                          - pd-standard
                          - pd-balanced
                          - pd-ssd
                          - hyperdisk-balanced
                          description: The boot disk's type.
                    gkeOnAzure:
                      type: object
                      description: What only a GKE on Azure pool has.
                      properties:
                        subnetID:
                          type: string
                          pattern: ^/subscriptions/\S+$
                          maxLength: 1024
                          description: A subnet for this pool instead of the cluster's.
                        sshPublicKey:
                          type: string
                          pattern: ^(ssh|ecdsa)-\S+ \S[^\n]*\n?$
                          maxLength: 4096
                          description: An SSH key for this pool instead of the cluster's.
                        proxy:
                          type: object
                          description: A proxy for this pool instead of the cluster's.
                          properties:
                            resourceGroupID:
                              type: string
                              pattern: ^/subscriptions/\S+$
                              maxLength: 1024
                              description: The resource group of the key vault.
                            secretID:
                              type: string
                              pattern: ^[-A-Za-z0-9_.:/()]+$
                              maxLength: 1024
                              description: The URL of the secret with the proxy's settings.
                          required:
                          - resourceGroupID
                          - secretID
                        maxPodsPerNode:
                          type: integer
                          minimum: 8
                          maximum: 250
                          description: 'The most pods on one node. Default: 110.'
                        autoRepair:
                          type: boolean
                          description: 'Replace nodes that stay unhealthy. Default: true.'
                        tags:
                          type: object
                          description: Azure tags for this pool, beside the cluster's.
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          description: Annotations of the pool in Google's API.
                          additionalProperties:
                            type: string
                    rancher:
                      type: object
                      description: What only a Rancher pool has.
                      properties:
                        hostnameLengthLimit:
                          type: integer
                          minimum: 10
                          maximum: 63
                          description: Shorten host names to this length.
                        cloudCredential:
                          type: object
                          description: A credential for this pool instead of the cluster's.
                          properties:
                            secretName:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                              description: Compose one from this Secret in the claim's namespace.
                            id:
                              type: string
                              pattern: ^cattle-global-data:cc-[a-z0-9]+$
                              maxLength: 253
                              description: Use one that Rancher has. Needs allowExternalIDs in the Input.
                          x-kubernetes-validations:
                          - rule: '(has(self.secretName) ? 1 : 0) + (has(self.id) ? 1 : 0) == 1'
                            message: set exactly one of secretName, id
                        rollingUpdate:
                          type: object
                          description: How the pool replaces its machines.
                          properties:
                            maxSurge:
                              description: 'Extra machines at once. Default: "1".'
                              x-kubernetes-int-or-string: true
                            maxUnavailable:
                              description: 'Missing machines at once. Default: "0".'
                              x-kubernetes-int-or-string: true
                        drainBeforeDelete:
                          type: boolean
                          description: 'Drain a node before its machine goes. Default: true.'
                        nodeDrainTimeout:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: 'Seconds before that drain gives up. 0 waits for ever. Default: 600.'
                        unhealthyNodeTimeoutSeconds:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                          description: Replace a node that is unhealthy this long.
                        nodeStartupTimeoutSeconds:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                          description: Replace a machine that has not joined after this long.
                        maxUnhealthy:
                          description: Stop replacing when more nodes than this are unhealthy.
                          x-kubernetes-int-or-string: true
                        unhealthyRange:
                          type: string
                          pattern: ^\[[0-9]+-[0-9]+\]$
                          maxLength: 253
                          description: Replace only while the number of unhealthy nodes is in this range.
                        machineOs:
                          type: string
                          enum:
                          - linux
                          - windows
                          description: The machines' operating system.
                        paused:
                          type: boolean
                          description: Stop reconciling the pool's machines.
                        labels:
                          type: object
                          description: Labels of the pool's MachineDeployment, not of its nodes.
                          additionalProperties:
                            type: string
                            pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                            maxLength: 253
                        annotations:
                          type: object
                          description: Annotations of the pool's MachineDeployment.
                          additionalProperties:
                            type: string
                  required:
                  - name
                  x-kubernetes-validations:
                  - rule: '(has(self.size) ? 1 : 0) + (has(self.machineType) ? 1 : 0) == 1'
                    message: set exactly one of size, machineType
                  - rule: '(has(self.count) ? 1 : 0) + (has(self.autoscaling) ? 1 : 0) == 1'
                    message: set exactly one of count, autoscaling
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys:
                - name
              highAvailability:
                type: boolean
                description: 'Replicate the control plane. It cannot be switched off again. Default: false.'
              network:
                type: object
                description: The network and its address ranges.
                properties:
                  existing:
                    type: object
                    description: Use this network instead of composing one.
                    properties:
                      id:
                        type: string
                        pattern: ^[-A-Za-z0-9_.:/()]+$
                        maxLength: 1024
                        description: Its id in the cloud. Needs allowExternalIDs in the Input.
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                        description: The name of its managed resource, in the claim's namespace.
                      matchLabels:
                        type: object
                        description: Labels of its managed resource, in the claim's namespace.
                        additionalProperties:
                          type: string
                          pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                          maxLength: 253
                    x-kubernetes-validations:
                    - rule: '(has(self.id) ? 1 : 0) + (has(self.name) ? 1 : 0) + (has(self.matchLabels) ? 1 : 0) == 1'
                      message: set exactly one of id, name, matchLabels
                  nodeCIDR:
                    type: string
                    maxLength: 43
                    description: Address range of the nodes.
                  podCIDR:
                    type: string
                    maxLength: 43
                    description: Address range of the pods.
                  serviceCIDR:
                    type: string
                    maxLength: 43
                    description: Address range of the Services.
                  apiAllowedCIDRs:
                    type: array
                    maxItems: 100
                    description: Only these addresses may reach the Kubernetes API. For add-ons, include the management cluster's
                      egress.
                    items:
                      type: string
                      maxLength: 43
              maintenance:
                type: object
                description: When the provider may do maintenance.
                properties:
                  day:
                    type: string
                    enum:
                    - any
                    - monday
                    - tuesday
                    - wednesday
                    - thursday
                    - friday
                    - saturday
                    - sunday
                    description: 'Day of the week. Default: "any".'
                  startTime:
                    type: string
                    pattern: ^([01]?[0-9]|2[0-3]):[0-5][0-9]$
                    maxLength: 253
                    description: Start of the window, as HH:MM in UTC.
              tags:
                type: array
                maxItems: 50
                description: Cloud tags. Where a tag has a key and a value, write key:value.
                items:
                  type: string
                  pattern: ^[-A-Za-z0-9_:]+$
                  maxLength: 255
              providerConfigRef:
                type: object
                description: The cloud account to use.
                properties:
                  kind:
                    type: string
                    enum:
                    - ClusterProviderConfig
                    - ProviderConfig
                    description: 'The config''s kind. Default: "ClusterProviderConfig".'
                  name:
                    type: string
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    maxLength: 253
                    description: 'The config''s name. Default: "default".'
              connectionSecret:
                type: object
                description: 'The Secret that gets the kubeconfig. Default: <claim name>-kubeconfig.'
                properties:
                  name:
                    type: string
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                    maxLength: 253
                    description: The object's name.
              deletionPolicy:
                type: string
                enum:
                - Delete
                - Orphan
                description: 'What deleting the claim does in the cloud. Default: "Delete".'
              deletionProtection:
                type: boolean
                description: 'Have the API server refuse to delete the claim. Default: true.'
              allowDisruption:
                type: array
                maxItems: 600
                description: 'Consent to one destructive change each: pool/NAME, addon/NAME or etcd.'
                items:
                  type: string
                  pattern: ^(etcd|(pool|addon)/[a-z0-9][-a-z0-9]*)$
                  maxLength: 253
              adopt:
                type: object
                description: Take over an existing cluster. Implies Orphan. Needs allowExternalIDs in the Input.
                properties:
                  id:
                    type: string
                    pattern: ^[-A-Za-z0-9_.:/()]+$
                    maxLength: 1024
                    description: 'DigitalOcean: the UUID. GKE: projects/P/locations/L/clusters/NAME. GKE on Azure: the name.
                      Rancher: WORKSPACE/NAME.'
                  nodePools:
                    type: array
                    maxItems: 300
                    description: The pools that exist already. Others are created.
                    items:
                      type: object
                      description: A pool of the adopted cluster.
                      properties:
                        name:
                          type: string
                          pattern: ^[a-z](-?[a-z0-9])*$
                          maxLength: 32
                          description: The name of the pool in nodePools.
                        id:
                          type: string
                          pattern: ^[-A-Za-z0-9_.:/()]+$
                          maxLength: 1024
                          description: 'DigitalOcean: the pool''s UUID. GKE: its name. Rancher: the name of its machine config.'
                      required:
                      - name
                      - id
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - name
              digitalocean:
                type: object
                description: What only DigitalOcean has.
                properties:
                  defaultPool:
                    type: string
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    maxLength: 63
                    description: 'The pool that is part of the cluster for life. Default: the only pool, or the one named
                      system.'
                  autoUpgrade:
                    type: boolean
                    description: 'Install patch releases in the maintenance window. Default: false.'
                  surgeUpgrade:
                    type: boolean
                    description: 'Add new nodes before old ones go in an upgrade. Default: true.'
                  registryIntegration:
                    type: boolean
                    description: Let the cluster pull from the account's container registry.
                  kubeconfigExpireSeconds:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                    description: 'Lifetime of the kubeconfig''s token. Default: seven days.'
                  destroyAllAssociatedResources:
                    type: boolean
                    description: When the cluster is deleted, also delete its load balancers, volumes and snapshots.
                  clusterAutoscalerConfiguration:
                    type: object
                    description: Settings of the cluster autoscaler.
                    properties:
                      scaleDownUtilizationThreshold:
                        type: number
                        maximum: 1
                        description: 'A node used less than this fraction may go. Default: 0.5.'
                        minimum: 0
                        exclusiveMinimum: true
                      scaleDownUnneededTime:
                        type: string
                        pattern: ^([0-9]{1,6}[hms])+$
                        maxLength: 24
                        description: 'How long a node must be unneeded before it goes. Default: "10m0s".'
                      expanders:
                        type: array
                        description: How to pick the pool to grow, in order.
                        items:
                          type: string
                          enum:
                          - random
                          - priority
                          - least_waste
                  routingAgent:
                    type: object
                    description: The routing agent.
                    properties:
                      enabled:
                        type: boolean
                        description: Whether the component runs.
                  nvidiaGpuDevicePlugin:
                    type: object
                    description: The NVIDIA device plugin. On by itself with NVIDIA nodes.
                    properties:
                      enabled:
                        type: boolean
                        description: Whether the component runs.
                  amdGpuDevicePlugin:
                    type: object
                    description: The AMD device plugin. On by itself with AMD nodes.
                    properties:
                      enabled:
                        type: boolean
                        description: Whether the component runs.
                  amdGpuDeviceMetricsExporterPlugin:
                    type: object
                    description: The AMD GPU metrics exporter.
                    properties:
                      enabled:
                        type: boolean
                        description: Whether the component runs.
                  rdmaSharedDevicePlugin:
                    type: object
                    description: The RDMA shared device plugin.
                    properties:
                      enabled:
                        type: boolean
                        description: Whether the component runs.
                  tagRefs:
                    type: array
                    maxItems: 50
                    description: Tag managed resources whose tags the cluster gets.
                    items:
                      type: object
                      description: An object in the claim's namespace.
                      properties:
                        name:
                          type: string
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                          maxLength: 253
                          description: The object's name.
                      required:
                      - name
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - name
                  tagSelector:
                    type: object
                    description: Give the cluster the tag of every Tag managed resource with these labels.
                    properties:
                      matchLabels:
                        type: object
                        description: Labels that an object must have.
                        additionalProperties:
                          type: string
                          pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                          maxLength: 253
              gke:
                type: object
                description: What only GKE has.
                properties:
                  project:
                    type: string
                    pattern: ^[a-z][-a-z0-9]{4,28}[a-z0-9]$
                    maxLength: 253
                    description: The ID of the Google Cloud project.
                  releaseChannel:
                    type: string
                    enum:
                    - RAPID
                    - REGULAR
                    - STABLE
                    - EXTENDED
                    description: 'The pace of upgrades. Default: "REGULAR".'
                  zones:
                    type: array
                    maxItems: 10
                    description: 'Zones of the nodes. Default: the region''s zone b, or with highAvailability three that GKE
                      picks.'
                    items:
                      type: string
                      pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                      maxLength: 63
                  privateNodes:
                    type: boolean
                    description: 'Give nodes no public address. They reach the internet through Cloud NAT. Default: true.'
                  dnsEndpoint:
                    type: boolean
                    description: 'Serve the Kubernetes API on a gke.goog name, guarded by IAM, and on no IP address. Default:
                      false.'
              gkeOnAzure:
                type: object
                description: What only GKE on Azure has.
                properties:
                  project:
                    type: string
                    pattern: ^[a-z][-a-z0-9]{4,28}[a-z0-9]$
                    maxLength: 253
                    description: The ID of the Google Cloud project.
                  subnetID:
                    type: string
                    pattern: ^/subscriptions/\S+$
                    maxLength: 1024
                    description: The Azure subnet of the machines.
                  sshPublicKey:
                    type: string
                    pattern: ^(ssh|ecdsa)-\S+ \S[^\n]*\n?$
                    maxLength: 4096
                    description: The SSH public key of the machines.
                  proxy:
                    type: object
                    description: A proxy for outbound traffic.
                    properties:
                      resourceGroupID:
                        type: string
                        pattern: ^/subscriptions/\S+$
                        maxLength: 1024
                        description: The resource group of the key vault.
                      secretID:
                        type: string
                        pattern: ^[-A-Za-z0-9_.:/()]+$
                        maxLength: 1024
                        description: The URL of the secret with the proxy's settings.
                  existingCluster:
                    type: object
                    description: Compose only pools, on this cluster.
                    properties:
                      id:
                        type: string
                        pattern: ^[-A-Za-z0-9_.:/()]+$
                        maxLength: 1024
                        description: Its id in the cloud. Needs allowExternalIDs in the Input.
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                        description: The name of its managed resource, in the claim's namespace.
                      matchLabels:
                        type: object
                        description: Labels of its managed resource, in the claim's namespace.
                        additionalProperties:
                          type: string
                          pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                          maxLength: 253
                    x-kubernetes-validations:
                    - rule: '(has(self.id) ? 1 : 0) + (has(self.name) ? 1 : 0) + (has(self.matchLabels) ? 1 : 0) == 1'
                      message: set exactly one of id, name, matchLabels
                  projectNumber:
                    type: string
                    pattern: ^[0-9]+$
                    maxLength: 20
                    description: The project's number. A composed cluster needs it.
                  azureRegion:
                    type: string
                    pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                    maxLength: 63
                    description: The Azure region. A composed cluster needs it.
                  tenantID:
                    type: string
                    pattern: ^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
                    maxLength: 253
                    description: The Entra tenant. A composed cluster needs it.
                  applicationID:
                    type: string
                    pattern: ^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
                    maxLength: 253
                    description: The Entra application. A composed cluster needs it.
                  adminUsers:
                    type: array
                    description: Google accounts that are cluster admins. A composed cluster needs one.
                    items:
                      type: string
                      pattern: ^[^@\s]+@[^@\s]+$
                      maxLength: 253
                  adminGroups:
                    type: array
                    description: Google groups that are cluster admins.
                    items:
                      type: string
                      pattern: ^[^@\s]+@[^@\s]+$
                      maxLength: 253
                  authentication:
                    type: string
                    enum:
                    - Client
                    - Federation
                    description: 'How Google signs in to Azure: with a composed Client''s certificate, or by workload identity
                      federation. Default: "Client".'
                  resourceGroupID:
                    type: string
                    pattern: ^/subscriptions/\S+$
                    maxLength: 1024
                    description: 'The cluster''s resource group. Default: the subnet''s.'
                  controlPlane:
                    type: object
                    description: The control plane's machines.
                    properties:
                      vmSize:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The Azure VM size. Google's default suits up to 10 nodes.
                      rootVolumeGiB:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                        description: Size of the root volume.
                      mainVolumeGiB:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                        description: Size of the etcd volume.
                      encryptionKeyID:
                        type: string
                        pattern: ^/subscriptions/\S+$
                        maxLength: 1024
                        description: The Key Vault key that encrypts Secrets.
              rancher:
                type: object
                description: What only Rancher has.
                properties:
                  driver:
                    type: string
                    enum:
                    - digitalocean
                    - amazonec2
                    - azure
                    - vsphere
                    - harvester
                    - custom
                    description: 'What makes the machines: digitalocean, amazonec2, azure, vsphere or harvester. With custom,
                      you register them.'
                  cloudCredential:
                    type: object
                    description: The driver's credential.
                    properties:
                      secretName:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                        description: Compose one from this Secret in the claim's namespace.
                      id:
                        type: string
                        pattern: ^cattle-global-data:cc-[a-z0-9]+$
                        maxLength: 253
                        description: Use one that Rancher has. Needs allowExternalIDs in the Input.
                    x-kubernetes-validations:
                    - rule: '(has(self.secretName) ? 1 : 0) + (has(self.id) ? 1 : 0) == 1'
                      message: set exactly one of secretName, id
                  digitalocean:
                    type: object
                    description: Settings of the digitalocean driver.
                    properties:
                      image:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: 'The image''s slug. Default: "ubuntu-24-04-x64".'
                      sshUser:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The image's SSH user.
                      backups:
                        type: boolean
                        description: Take Droplet backups.
                      ipv6:
                        type: boolean
                        description: Give each Droplet an IPv6 address.
                      monitoring:
                        type: boolean
                        description: Install DigitalOcean's monitoring agent.
                      privateNetworking:
                        type: boolean
                        description: 'Let nodes talk over the region''s default VPC. Default: true.'
                      userdata:
                        type: string
                        minLength: 1
                        description: cloud-init user data. It is stored in clear text.
                  amazonec2:
                    type: object
                    description: Settings of the amazonec2 driver.
                    properties:
                      ami:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The machine image.
                      zone:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The letter of the availability zone, such as a.
                      vpcId:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The VPC.
                      subnetId:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: A subnet in that zone.
                      securityGroup:
                        type: array
                        minItems: 1
                        description: Names of security groups.
                        items:
                          type: string
                          minLength: 1
                      iamInstanceProfile:
                        type: string
                        minLength: 1
                        description: The instance profile.
                      sshUser:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The image's SSH user.
                      volumeType:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: 'The root volume''s type. Default: "gp3".'
                      encryptEbsVolume:
                        type: boolean
                        description: 'Encrypt the root volume. Default: true.'
                      httpTokens:
                        type: string
                        enum:
                        - required
                        - optional
                        description: 'Whether instance metadata needs a session token. Default: "required".'
                      privateAddressOnly:
                        type: boolean
                        description: Give instances no public address.
                      spotPrice:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The most to pay per hour in spot pools, such as "0.50".
                      userdata:
                        type: string
                        minLength: 1
                        description: cloud-init user data. It is stored in clear text.
                  azure:
                    type: object
                    description: Settings of the azure driver.
                    properties:
                      image:
                        type: string
                        pattern: ^[-A-Za-z0-9_.:/()]+$
                        maxLength: 1024
                        description: 'The image''s URN. Default: "canonical:ubuntu-24_04-lts:server-gen1:latest".'
                      resourceGroup:
                        type: string
                        minLength: 1
                        description: The resource group.
                      vnet:
                        type: string
                        minLength: 1
                        description: The virtual network.
                      subnet:
                        type: string
                        minLength: 1
                        description: The subnet.
                      subnetPrefix:
                        type: string
                        minLength: 1
                        description: The subnet's address range.
                      nsg:
                        type: string
                        minLength: 1
                        description: The network security group.
                      availabilitySet:
                        type: string
                        minLength: 1
                        description: The availability set.
                      managedDisks:
                        type: boolean
                        description: 'Use managed disks. Default: true.'
                      storageType:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The disk's storage type.
                      openPort:
                        type: array
                        description: Ports to open, such as 443/tcp.
                        items:
                          type: string
                          minLength: 1
                      sshUser:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The SSH user.
                      customData:
                        type: string
                        minLength: 1
                        description: cloud-init custom data. It is stored in clear text.
                  vsphere:
                    type: object
                    description: Settings of the vsphere driver.
                    properties:
                      vcenter:
                        type: string
                        minLength: 1
                        description: The vCenter's host name. Needed with cloudCredential.secretName.
                      vcenterPort:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The vCenter's port.
                      username:
                        type: string
                        minLength: 1
                        description: The vCenter user. Needed with cloudCredential.secretName.
                      creationType:
                        type: string
                        enum:
                        - template
                        - vm
                        - library
                        description: 'What cloneFrom names. Default: "template".'
                      cloneFrom:
                        type: string
                        minLength: 1
                        description: The template, VM or library item to clone.
                      contentLibrary:
                        type: string
                        minLength: 1
                        description: The library that holds cloneFrom.
                      datacenter:
                        type: string
                        minLength: 1
                        description: The datacenter.
                      datastore:
                        type: string
                        minLength: 1
                        description: The datastore.
                      pool:
                        type: string
                        minLength: 1
                        description: The resource pool.
                      folder:
                        type: string
                        minLength: 1
                        description: The VM folder.
                      network:
                        type: array
                        description: Networks to attach.
                        items:
                          type: string
                          minLength: 1
                      cfgparam:
                        type: array
                        description: 'VM configuration parameters, as key=value. Default: ["disk.enableUUID=TRUE"].'
                        items:
                          type: string
                          minLength: 1
                      cloudConfig:
                        type: string
                        minLength: 1
                        description: cloud-init configuration. It is stored in clear text.
                  harvester:
                    type: object
                    description: Settings of the harvester driver.
                    properties:
                      clusterId:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The Harvester cluster's id in Rancher, if it is imported there.
                      vmNamespace:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        maxLength: 63
                        description: The Harvester namespace of the VMs.
                      imageName:
                        type: string
                        pattern: ^[-A-Za-z0-9_.:/()]+$
                        maxLength: 1024
                        description: The VM image, as namespace/name.
                      networkName:
                        type: string
                        pattern: ^[-A-Za-z0-9_.:/()]+$
                        maxLength: 1024
                        description: The VM network, as namespace/name.
                      sshUser:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: The image's SSH user.
                      userData:
                        type: string
                        minLength: 1
                        description: cloud-init user data. It is stored in clear text.
                      networkData:
                        type: string
                        minLength: 1
                        description: cloud-init network data.
                  members:
                    type: array
                    maxItems: 100
                    description: Who has which role in the cluster.
                    items:
                      type: object
                      description: Someone with a role in the cluster.
                      properties:
                        roleTemplateId:
                          type: string
                          pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                          maxLength: 63
                          description: 'The role, such as cluster-owner. Default: "cluster-member".'
                        userPrincipalId:
                          type: string
                          minLength: 1
                          description: A user of the identity provider.
                        userId:
                          type: string
                          minLength: 1
                          description: A Rancher user.
                        groupPrincipalId:
                          type: string
                          minLength: 1
                          description: A group of the identity provider.
                        groupId:
                          type: string
                          minLength: 1
                          description: A Rancher group.
                      x-kubernetes-validations:
                      - rule: '(has(self.userPrincipalId) ? 1 : 0) + (has(self.userId) ? 1 : 0) + (has(self.groupPrincipalId)
                          ? 1 : 0) + (has(self.groupId) ? 1 : 0) == 1'
                        message: set exactly one of userPrincipalId, userId, groupPrincipalId, groupId
                  fleetNamespace:
                    type: string
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    maxLength: 63
                    description: 'The Fleet workspace. Needs allowExternalIDs in the Input. Default: "fleet-default".'
                  labels:
                    type: object
                    description: Labels of the cluster in Rancher.
                    additionalProperties:
                      type: string
                      pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                      maxLength: 253
                  annotations:
                    type: object
                    description: Annotations of the cluster in Rancher.
                    additionalProperties:
                      type: string
                  enableNetworkPolicy:
                    type: boolean
                    description: Isolate Rancher projects from each other.
                  defaultClusterRoleForProjectMembers:
                    type: string
                    pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                    maxLength: 63
                    description: The cluster role that project members get.
                  defaultPodSecurityAdmissionConfigurationTemplateName:
                    type: string
                    pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                    maxLength: 63
                    description: A pod security template in Rancher.
                  localAuthEndpoint:
                    type: object
                    description: Direct access to the Kubernetes API.
                    properties:
                      enabled:
                        type: boolean
                        description: 'When off, Rancher''s token would open all of Rancher, so no kubeconfig is published.
                          Default: true.'
                      fqdn:
                        type: string
                        pattern: ^(\*|[-A-Za-z0-9.]+(:[0-9]+)?)$
                        maxLength: 253
                        description: The name of a load balancer in front of the control plane.
                      caCerts:
                        type: string
                        minLength: 1
                        description: PEM certificates of that load balancer.
                  agentEnvVars:
                    type: array
                    description: Environment variables of Rancher's agents.
                    items:
                      type: object
                      description: An environment variable of Rancher's agents.
                      properties:
                        name:
                          type: string
                          pattern: ^[A-Za-z_][A-Za-z0-9_]*$
                          maxLength: 253
                          description: The variable.
                        value:
                          type: string
                          minLength: 1
                          description: Its value. It is stored in clear text.
                      required:
                      - name
                      - value
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - name
                  clusterAgentDeploymentCustomization:
                    type: object
                    description: Changes to the cluster agent.
                    properties:
                      appendTolerations:
                        type: array
                        description: Tolerations to add.
                        items:
                          type: object
                          description: A Kubernetes toleration.
                          properties:
                            key:
                              type: string
                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                              maxLength: 317
                              description: The taint's key.
                            operator:
                              type: string
                              enum:
                              - Equal
                              - Exists
                              description: How to match the value.
                            value:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                              maxLength: 253
                              description: The taint's value.
                            effect:
                              type: string
                              enum:
                              - NoSchedule
                              - PreferNoSchedule
                              - NoExecute
                              description: The taint's effect.
                            seconds:
                              type: integer
                              minimum: 0
                              maximum: 2147483647
                              description: How long to tolerate NoExecute.
                          required:
                          - key
                      overrideAffinity:
                        type: object
                        description: A Kubernetes affinity to use instead of Rancher's.
                        x-kubernetes-preserve-unknown-fields: true
                      overrideResourceRequirements:
                        type: object
                        description: Requests and limits.
                        properties:
                          cpuRequest:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The CPU request.
                          cpuLimit:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The CPU limit.
                          memoryRequest:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The memory request.
                          memoryLimit:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The memory limit.
                      schedulingCustomization:
                        type: object
                        description: Priority and disruption budget. Needs Rancher 2.11.
                        properties:
                          podDisruptionBudget:
                            type: object
                            description: A disruption budget for the agent.
                            properties:
                              minAvailable:
                                description: Replicas that must stay up.
                                x-kubernetes-int-or-string: true
                              maxUnavailable:
                                description: Replicas that may be down.
                                x-kubernetes-int-or-string: true
                            x-kubernetes-validations:
                            - rule: '(has(self.minAvailable) ? 1 : 0) + (has(self.maxUnavailable) ? 1 : 0) == 1'
                              message: set exactly one of minAvailable, maxUnavailable
                          priorityClass:
                            type: object
                            description: A priority class for the agent.
                            properties:
                              value:
                                type: integer
                                minimum: -1000000000
                                maximum: 1000000000
                                description: The priority.
                              preemptionPolicy:
                                type: string
                                enum:
                                - PreemptLowerPriority
                                - Never
                                description: Whether it evicts other pods.
                  fleetAgentDeploymentCustomization:
                    type: object
                    description: Changes to the Fleet agent.
                    properties:
                      appendTolerations:
                        type: array
                        description: Tolerations to add.
                        items:
                          type: object
                          description: A Kubernetes toleration.
                          properties:
                            key:
                              type: string
                              pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                              maxLength: 317
                              description: The taint's key.
                            operator:
                              type: string
                              enum:
                              - Equal
                              - Exists
                              description: How to match the value.
                            value:
                              type: string
                              pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                              maxLength: 253
                              description: The taint's value.
                            effect:
                              type: string
                              enum:
                              - NoSchedule
                              - PreferNoSchedule
                              - NoExecute
                              description: The taint's effect.
                            seconds:
                              type: integer
                              minimum: 0
                              maximum: 2147483647
                              description: How long to tolerate NoExecute.
                          required:
                          - key
                      overrideAffinity:
                        type: object
                        description: A Kubernetes affinity to use instead of Rancher's.
                        x-kubernetes-preserve-unknown-fields: true
                      overrideResourceRequirements:
                        type: object
                        description: Requests and limits.
                        properties:
                          cpuRequest:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The CPU request.
                          cpuLimit:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The CPU limit.
                          memoryRequest:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The memory request.
                          memoryLimit:
                            type: string
                            pattern: ^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$
                            maxLength: 253
                            description: The memory limit.
                  cni:
                    type: string
                    enum:
                    - calico
                    - canal
                    - cilium
                    - flannel
                    - none
                    description: 'RKE2''s network plugin. Default: "calico".'
                  multus:
                    type: boolean
                    description: 'Run Multus beside RKE2''s network plugin. Default: false.'
                  networking:
                    type: object
                    description: Networking of Rancher's probes.
                    properties:
                      stackPreference:
                        type: string
                        enum:
                        - ipv4
                        - ipv6
                        - dual
                        description: 'The loopback address that probes use. Default: "ipv4".'
                  machineGlobalConfig:
                    type: object
                    description: Keys of the RKE2 or K3s config file. Rancher drops unknown ones.
                    x-kubernetes-preserve-unknown-fields: true
                  machineSelectorConfig:
                    type: array
                    description: Config for some machines. Later entries win.
                    items:
                      type: object
                      description: RKE2 or K3s configuration for some machines.
                      properties:
                        machineLabelSelector:
                          type: object
                          description: 'The machines. Default: all.'
                          properties:
                            matchLabels:
                              type: object
                              description: Labels that a machine must have.
                              additionalProperties:
                                type: string
                                pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                                maxLength: 253
                            matchExpressions:
                              type: array
                              description: Conditions that a machine must meet.
                              items:
                                type: object
                                description: A condition on a label.
                                properties:
                                  key:
                                    type: string
                                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                                    maxLength: 317
                                    description: The label.
                                  operator:
                                    type: string
                                    enum:
                                    - In
                                    - NotIn
                                    - Exists
                                    - DoesNotExist
                                    description: In, NotIn, Exists or DoesNotExist.
                                  values:
                                    type: array
                                    description: Values for In and NotIn.
                                    items:
                                      type: string
                                      pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                                      maxLength: 253
                                required:
                                - key
                                - operator
                        config:
                          type: object
                          description: Keys of the distribution's config file.
                          x-kubernetes-preserve-unknown-fields: true
                      required:
                      - config
                  machineSelectorFiles:
                    type: array
                    maxItems: 50
                    description: Files for some machines.
                    items:
                      type: object
                      description: Files for some machines.
                      properties:
                        machineLabelSelector:
                          type: object
                          description: 'The machines. Default: all.'
                          properties:
                            matchLabels:
                              type: object
                              description: Labels that a machine must have.
                              additionalProperties:
                                type: string
                                pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                                maxLength: 253
                            matchExpressions:
                              type: array
                              description: Conditions that a machine must meet.
                              items:
                                type: object
                                description: A condition on a label.
                                properties:
                                  key:
                                    type: string
                                    pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                                    maxLength: 317
                                    description: The label.
                                  operator:
                                    type: string
                                    enum:
                                    - In
                                    - NotIn
                                    - Exists
                                    - DoesNotExist
                                    description: In, NotIn, Exists or DoesNotExist.
                                  values:
                                    type: array
                                    description: Values for In and NotIn.
                                    items:
                                      type: string
                                      pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                                      maxLength: 253
                                required:
                                - key
                                - operator
                        fileSources:
                          type: array
                          minItems: 1
                          maxItems: 50
                          description: Where the files come from.
                          items:
                            type: object
                            description: Where files come from.
                            properties:
                              secret:
                                type: object
                                description: Files from a Secret.
                                properties:
                                  name:
                                    type: string
                                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                    maxLength: 253
                                    description: A Secret in the claim's namespace. It is copied to Rancher.
                                  defaultPermissions:
                                    type: string
                                    pattern: ^0?[0-7]{3}$
                                    maxLength: 253
                                    description: Permissions of files that give none.
                                  items:
                                    type: array
                                    minItems: 1
                                    description: The files.
                                    items:
                                      type: object
                                      description: One file.
                                      properties:
                                        key:
                                          type: string
                                          minLength: 1
                                          description: The key that holds the content.
                                        path:
                                          type: string
                                          pattern: ^(/[-A-Za-z0-9_.]+)+$
                                          maxLength: 253
                                          description: Where the file goes on the node.
                                        permissions:
                                          type: string
                                          pattern: ^0?[0-7]{3}$
                                          maxLength: 253
                                          description: The file's permissions.
                                        hash:
                                          type: string
                                          minLength: 1
                                          description: The base64 SHA-256 that the content must have.
                                        dynamic:
                                          type: boolean
                                          description: Change the file without restarting the node.
                                      required:
                                      - key
                                      - path
                                required:
                                - name
                                - items
                              configmap:
                                type: object
                                description: Files whose content is given here.
                                properties:
                                  name:
                                    type: string
                                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                    maxLength: 253
                                    description: A name for this set of files.
                                  defaultPermissions:
                                    type: string
                                    pattern: ^0?[0-7]{3}$
                                    maxLength: 253
                                    description: Permissions of files that give none.
                                  items:
                                    type: array
                                    minItems: 1
                                    description: The files.
                                    items:
                                      type: object
                                      description: One file.
                                      properties:
                                        key:
                                          type: string
                                          minLength: 1
                                          description: The key that holds the content.
                                        path:
                                          type: string
                                          pattern: ^(/[-A-Za-z0-9_.]+)+$
                                          maxLength: 253
                                          description: Where the file goes on the node.
                                        permissions:
                                          type: string
                                          pattern: ^0?[0-7]{3}$
                                          maxLength: 253
                                          description: The file's permissions.
                                        hash:
                                          type: string
                                          minLength: 1
                                          description: The base64 SHA-256 that the content must have.
                                        dynamic:
                                          type: boolean
                                          description: Change the file without restarting the node.
                                      required:
                                      - key
                                      - path
                                  data:
                                    type: object
                                    description: The content, by key. It is stored in clear text.
                                    additionalProperties:
                                      type: string
                                required:
                                - name
                                - items
                                - data
                            x-kubernetes-validations:
                            - rule: '(has(self.secret) ? 1 : 0) + (has(self.configmap) ? 1 : 0) == 1'
                              message: set exactly one of secret, configmap
                      required:
                      - fileSources
                  chartValues:
                    type: object
                    description: Helm values for bundled charts, by chart name. They are stored in clear text.
                    x-kubernetes-preserve-unknown-fields: true
                  additionalManifest:
                    type: string
                    minLength: 1
                    description: Manifests to apply in the cluster. They are stored in clear text.
                  registries:
                    type: object
                    description: Image registries.
                    properties:
                      mirrors:
                        type: array
                        description: Mirrors, by registry.
                        items:
                          type: object
                          description: Mirrors of one registry.
                          properties:
                            hostname:
                              type: string
                              pattern: ^(\*|[-A-Za-z0-9.]+(:[0-9]+)?)$
                              maxLength: 253
                              description: The registry.
                            endpoints:
                              type: array
                              description: Mirrors, in the order to try them.
                              items:
                                type: string
                                pattern: ^https?://[^\s@]+$
                                maxLength: 2048
                            rewrites:
                              type: object
                              description: Regular expressions on image names, and their replacements.
                              additionalProperties:
                                type: string
                          required:
                          - hostname
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys:
                        - hostname
                      configs:
                        type: array
                        description: Credentials and trust, by registry.
                        items:
                          type: object
                          description: How to connect to one registry.
                          properties:
                            hostname:
                              type: string
                              pattern: ^(\*|[-A-Za-z0-9.]+(:[0-9]+)?)$
                              maxLength: 253
                              description: The registry or mirror.
                            authConfigSecretName:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                              description: A Secret in the claim's namespace, with username and password.
                            tlsSecretName:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                              description: A Secret in the claim's namespace, with tls.crt and tls.key.
                            caBundle:
                              type: string
                              minLength: 1
                              description: PEM certificates to trust.
                            insecure:
                              type: boolean
                              description: Do not verify the registry's certificate.
                          required:
                          - hostname
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys:
                        - hostname
                  dataDirectories:
                    type: object
                    description: Where data lives on the nodes.
                    properties:
                      k8sDistro:
                        type: string
                        pattern: ^(/[-A-Za-z0-9_.]+)+$
                        maxLength: 253
                        description: The data directory of RKE2 or K3s.
                      provisioning:
                        type: string
                        pattern: ^(/[-A-Za-z0-9_.]+)+$
                        maxLength: 253
                        description: The directory for provisioning data.
                      systemAgent:
                        type: string
                        pattern: ^(/[-A-Za-z0-9_.]+)+$
                        maxLength: 253
                        description: The system agent's directory.
                  machinePoolDefaults:
                    type: object
                    description: Defaults for every pool.
                    properties:
                      hostnameLengthLimit:
                        type: integer
                        minimum: 10
                        maximum: 63
                        description: Shorten host names to this length.
                  upgradeStrategy:
                    type: object
                    description: How upgrades move through the nodes.
                    properties:
                      controlPlaneConcurrency:
                        description: 'Control plane nodes at once. Default: 1.'
                        x-kubernetes-int-or-string: true
                      workerConcurrency:
                        description: 'Workers at once. Default: 1.'
                        x-kubernetes-int-or-string: true
                      controlPlaneDrainOptions:
                        type: object
                        description: Drain control plane nodes first.
                        properties:
                          enabled:
                            type: boolean
                            description: 'Drain nodes. Default: true.'
                          force:
                            type: boolean
                            description: Also delete pods that no controller owns.
                          ignoreDaemonSets:
                            type: boolean
                            description: 'Go on although DaemonSet pods remain. Default: true.'
                          ignoreErrors:
                            type: boolean
                            description: Go on when the drain fails.
                          deleteEmptyDirData:
                            type: boolean
                            description: Also evict pods with emptyDir volumes, which otherwise block the drain.
                          disableEviction:
                            type: boolean
                            description: Delete pods without regard to disruption budgets.
                          gracePeriod:
                            type: integer
                            minimum: 1
                            maximum: 2147483647
                            description: 'Seconds that a pod gets to stop. Default: 30.'
                          timeout:
                            type: integer
                            minimum: 1
                            maximum: 2147483647
                            description: 'Seconds before the drain gives up. Default: 600.'
                          skipWaitForDeleteTimeoutSeconds:
                            type: integer
                            minimum: 0
                            maximum: 2147483647
                            description: Stop waiting for a pod deleted this long ago.
                      workerDrainOptions:
                        type: object
                        description: Drain workers first.
                        properties:
                          enabled:
                            type: boolean
                            description: 'Drain nodes. Default: true.'
                          force:
                            type: boolean
                            description: Also delete pods that no controller owns.
                          ignoreDaemonSets:
                            type: boolean
                            description: 'Go on although DaemonSet pods remain. Default: true.'
                          ignoreErrors:
                            type: boolean
                            description: Go on when the drain fails.
                          deleteEmptyDirData:
                            type: boolean
                            description: Also evict pods with emptyDir volumes, which otherwise block the drain.
                          disableEviction:
                            type: boolean
                            description: Delete pods without regard to disruption budgets.
                          gracePeriod:
                            type: integer
                            minimum: 1
                            maximum: 2147483647
                            description: 'Seconds that a pod gets to stop. Default: 30.'
                          timeout:
                            type: integer
                            minimum: 1
                            maximum: 2147483647
                            description: 'Seconds before the drain gives up. Default: 600.'
                          skipWaitForDeleteTimeoutSeconds:
                            type: integer
                            minimum: 0
                            maximum: 2147483647
                            description: Stop waiting for a pod deleted this long ago.
                  etcd:
                    type: object
                    description: Scheduled etcd snapshots.
                    properties:
                      disableSnapshots:
                        type: boolean
                        description: 'Take no scheduled snapshots. Default: false.'
                      snapshotScheduleCron:
                        type: string
                        pattern: ^(@[a-z]+( \S+)?|\S+( \S+){4})$
                        maxLength: 253
                        description: 'When to take them. Default: "0 */5 * * *".'
                      snapshotRetention:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                        description: 'How many to keep. Default: 5.'
                      s3Config:
                        type: object
                        description: Also keep them in S3.
                        properties:
                          bucket:
                            type: string
                            pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                            maxLength: 63
                            description: The bucket.
                          endpoint:
                            type: string
                            pattern: ^(\*|[-A-Za-z0-9.]+(:[0-9]+)?)$
                            maxLength: 253
                            description: The S3 host, such as s3.eu-west-1.amazonaws.com.
                          cloudCredential:
                            type: object
                            description: 'Keys for the bucket: a Secret with accessKey and secretKey, or an id.'
                            properties:
                              secretName:
                                type: string
                                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                maxLength: 253
                                description: Compose one from this Secret in the claim's namespace.
                              id:
                                type: string
                                pattern: ^cattle-global-data:cc-[a-z0-9]+$
                                maxLength: 253
                                description: Use one that Rancher has. Needs allowExternalIDs in the Input.
                            x-kubernetes-validations:
                            - rule: '(has(self.secretName) ? 1 : 0) + (has(self.id) ? 1 : 0) == 1'
                              message: set exactly one of secretName, id
                          endpointCa:
                            type: string
                            minLength: 1
                            description: PEM certificates to trust.
                          folder:
                            type: string
                            minLength: 1
                            description: A folder in the bucket.
                          region:
                            type: string
                            pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                            maxLength: 63
                            description: The bucket's region.
                          skipSslVerify:
                            type: boolean
                            description: Do not verify the endpoint's certificate.
                  etcdSnapshotCreate:
                    type: object
                    description: Take a snapshot now.
                    properties:
                      generation:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                        description: Raise it to run the operation once.
                  rotateCertificates:
                    type: object
                    description: Rotate certificates now.
                    properties:
                      generation:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                        description: Raise it to run the operation once.
                      services:
                        type: array
                        description: 'The services whose certificates to rotate. Default: all.'
                        items:
                          type: string
                          pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                          maxLength: 63
                  etcdSnapshotRestore:
                    type: object
                    description: Restore a snapshot now. Needs etcd in allowDisruption.
                    properties:
                      generation:
                        type: integer
                        minimum: 1
                        maximum: 2147483647
                        description: Raise it to run the operation once.
                      name:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                        description: The snapshot, as Rancher names it.
              addons:
                type: object
                description: Software to deliver into the cluster.
                properties:
                  etcd:
                    type: array
                    maxItems: 50
                    description: etcd clusters. Their operator is installed with them.
                    items:
                      type: object
                      description: An etcd cluster, without TLS or authentication, reachable only inside the cluster.
                      properties:
                        name:
                          type: string
                          pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                          maxLength: 52
                          description: The EtcdCluster's name.
                        namespace:
                          type: string
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                          maxLength: 63
                          description: 'Its namespace, which is created if need be. Default: "etcd".'
                        size:
                          type: integer
                          minimum: 1
                          maximum: 7
                          description: 'Members: 1, 3, 5 or 7. Default: 3.'
                        version:
                          type: string
                          pattern: ^v?[0-9]+\.[0-9]+\.[0-9]+([-+][-+.0-9A-Za-z]+)?$
                          maxLength: 253
                          description: 'The etcd version. Fixed once the add-on exists. Default: "v3.6.8".'
                        storage:
                          type: object
                          description: Where the data lives.
                          properties:
                            persistent:
                              type: boolean
                              description: 'Give each member a volume. Without one, a restart loses the member''s data. Default:
                                true.'
                            size:
                              type: string
                              pattern: ^[1-9][0-9]*[MGT]i$
                              maxLength: 253
                              description: 'Size of each volume. Default: "8Gi".'
                            storageClassName:
                              type: string
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                              maxLength: 253
                              description: 'The StorageClass. Default: the cluster''s.'
                        imageRegistry:
                          type: string
                          minLength: 1
                          description: The image's repository, without a tag. Fixed once the add-on exists.
                        etcdOptions:
                          type: array
                          description: Extra flags for etcd. Fixed once the add-on exists.
                          items:
                            type: string
                            minLength: 1
                        podLabels:
                          type: object
                          description: Labels of the pods. Fixed once the add-on exists.
                          additionalProperties:
                            type: string
                            pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                            maxLength: 253
                        podAnnotations:
                          type: object
                          description: Annotations of the pods. Fixed once the add-on exists.
                          additionalProperties:
                            type: string
                      required:
                      - name
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - name
                  razee:
                    type: object
                    description: A RazeeDeployment, for an operator that you install.
                    properties:
                      namespace:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        maxLength: 63
                        description: 'The operator''s namespace. Default: "ibm-software-central".'
                      enabled:
                        type: boolean
                        description: 'Whether the operator installs Razee. Default: true.'
                      clusterUUID:
                        type: string
                        pattern: ^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
                        maxLength: 253
                        description: 'The cluster''s identity. Default: the composite''s first UID.'
                      clusterDisplayName:
                        type: string
                        minLength: 1
                        description: The name to register the cluster under.
                      deploySecretName:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                        description: The Secret with Razee's settings. rhm-operator-secret must exist too.
                      installIBMCatalogSource:
                        type: boolean
                        description: Install IBM's CatalogSource.
                      features:
                        type: object
                        description: Features of the operator.
                        properties:
                          registration:
                            type: boolean
                            description: Run the watch-keeper agent, which registers the cluster.
                          deployment:
                            type: boolean
                            description: Run the remote deployment controller. Operator 2.18 ignores it.
                          meterDefinitionCatalogServer:
                            type: boolean
                            description: Run the meter catalog server. Operator 2.18 ignores it.
                  helm:
                    type: array
                    maxItems: 50
                    description: Helm releases.
                    items:
                      type: object
                      description: A Helm release.
                      properties:
                        name:
                          type: string
                          pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                          maxLength: 52
                          description: The release's name.
                        namespace:
                          type: string
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                          maxLength: 63
                          description: 'Its namespace, which is created if need be. Default: the release''s name.'
                        chart:
                          type: object
                          description: 'The chart: repository, name and version.'
                          properties:
                            repository:
                              type: string
                              pattern: ^(https?|oci)://[^\s@]+$
                              maxLength: 2048
                              description: The chart repository. For OCI, the path without the chart's name.
                            name:
                              type: string
                              pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                              maxLength: 63
                              description: The chart's name.
                            version:
                              type: string
                              pattern: ^v?[0-9]+\.[0-9]+\.[0-9]+([-+][-+.0-9A-Za-z]+)?$
                              maxLength: 253
                              description: The chart's exact version.
                            pullSecretRef:
                              type: object
                              description: A Secret in the claim's namespace, with username and password.
                              properties:
                                name:
                                  type: string
                                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                  maxLength: 253
                                  description: The object's name.
                              required:
                              - name
                          required:
                          - repository
                          - name
                          - version
                        values:
                          type: object
                          description: Values. They are stored in clear text, so put secrets in valuesFrom.
                          x-kubernetes-preserve-unknown-fields: true
                        valuesFrom:
                          type: array
                          maxItems: 20
                          description: More values. Later ones win, and values wins over all.
                          items:
                            type: object
                            description: Values kept outside the claim.
                            properties:
                              secretKeyRef:
                                type: object
                                description: Values from a Secret. They never appear in the Release.
                                properties:
                                  name:
                                    type: string
                                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                    maxLength: 253
                                    description: The object's name.
                                  key:
                                    type: string
                                    pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                                    maxLength: 63
                                    description: 'The key that holds the values, as YAML. Default: "values.yaml".'
                                  optional:
                                    type: boolean
                                    description: Go on if it is missing.
                                required:
                                - name
                              configMapKeyRef:
                                type: object
                                description: Values from a ConfigMap.
                                properties:
                                  name:
                                    type: string
                                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                                    maxLength: 253
                                    description: The object's name.
                                  key:
                                    type: string
                                    pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                                    maxLength: 63
                                    description: 'The key that holds the values, as YAML. Default: "values.yaml".'
                                  optional:
                                    type: boolean
                                    description: Go on if it is missing.
                                required:
                                - name
                            x-kubernetes-validations:
                            - rule: '(has(self.secretKeyRef) ? 1 : 0) + (has(self.configMapKeyRef) ? 1 : 0) == 1'
                              message: set exactly one of secretKeyRef, configMapKeyRef
                        wait:
                          type: boolean
                          description: 'Count the release as ready only once its pods are. Default: true.'
                        waitTimeout:
                          type: string
                          pattern: ^([0-9]{1,6}[hms])+$
                          maxLength: 24
                          description: 'How long to wait. Default: 5m.'
                      required:
                      - name
                      - chart
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - name
                  providerConfigs:
                    type: array
                    description: ProviderConfigs to wire for other uses.
                    items:
                      type: string
                      enum:
                      - kubernetes
                      - helm
                  googleIdentity:
                    type: object
                    description: 'Who add-ons act as on GKE. Default: the provider pod''s identity.'
                    properties:
                      secretName:
                        type: string
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                        maxLength: 253
                        description: A Secret in the claim's namespace.
                      key:
                        type: string
                        pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                        maxLength: 63
                        description: 'The key that holds a service account''s JSON key. Default: "credentials.json".'
          status:
            type: object
            description: What the cluster looks like now.
            properties:
              phase:
                type: string
                enum:
                - Provisioning
                - Ready
                - Updating
                - Held
                - Failing
                description: The conditions in one word.
              provisioned:
                type: boolean
                description: True from the first time that everything was ready.
              clusterID:
                type: string
                description: The cluster's id in the cloud.
              endpoint:
                type: string
                description: The URL of the Kubernetes API.
              version:
                type: string
                description: The running version.
              connectionSecret:
                type: string
                description: The name of the Secret with the kubeconfig.
              nodePools:
                type: array
                description: The node pools.
                items:
                  type: object
                  description: A node pool. While one is being replaced, both the old and the new are listed.
                  properties:
                    name:
                      type: string
                      description: The pool's name in the claim.
                    id:
                      type: string
                      description: Its id in the cloud.
                    ready:
                      type: boolean
                      description: Whether it is ready.
                    nodes:
                      type: integer
                      description: How many nodes it has, where the provider reports that.
              addons:
                type: array
                description: The add-ons.
                items:
                  type: object
                  description: An add-on.
                  properties:
                    name:
                      type: string
                      description: Its name. For a ProviderConfig, the name to refer to it by.
                    type:
                      type: string
                      description: etcd, razee, helm, providerConfig/kubernetes or providerConfig/helm.
                    ready:
                      type: boolean
                      description: Whether it is ready.
                    endpoints:
                      type: array
                      description: Client URLs of an etcd cluster, from inside the cluster.
                      items:
                        type: string
              warnings:
                type: array
                description: Things worth knowing that do not make the cluster unready.
                items:
                  type: string
