# Each resource as: kind, object name, cloud name. Entries may be added here, and never changed.
resources:
  addons-platform:
    addon/etcd/cache: Object platform-c6fc2bee-etcd-cache
    addon/helm/gitops/gitops: Release platform-c6fc2bee-gitops-2984b261 gitops
    addon/installer-access/account: Object platform-c6fc2bee-installer-access-account
    addon/installer-access/binding: Object platform-c6fc2bee-installer-access-binding
    addon/installer/08d18d5d: Object platform-c6fc2bee-installer-08d18d5d
    addon/members/cache: Object platform-c6fc2bee-members-cache
    addon/namespace/data: Object platform-c6fc2bee-namespace-data
    addon/namespace/ibm-software-central: Object platform-c6fc2bee-namespace-ibm-software-central
    addon/providerconfig/helm: ProviderConfig platform-c6fc2bee
    addon/providerconfig/kubernetes: ProviderConfig platform-c6fc2bee
    addon/razee: Object platform-c6fc2bee-razee
    digitalocean/cluster: Cluster platform-c6fc2bee platform-c6fc2bee
    digitalocean/tag: Tag platform-c6fc2bee platform-c6fc2bee
    digitalocean/vpc: VPC platform-c6fc2bee platform-c6fc2bee
    secret/addons: Secret platform-c6fc2bee-addons
    secret/connection/platform-kubeconfig: Secret platform-kubeconfig
    usage/protect/composite: Usage platform-c6fc2bee-protect-composite
    usage/protect/digitalocean/cluster: Usage platform-c6fc2bee-protect-digitalocean
  adopt-inherited:
    digitalocean/cluster: Cluster inherited-57156804 bd5f5959-5e1e-4205-a714-a914373942af
    digitalocean/pool/web: NodePool inherited-57156804-web cdda885e-7663-40c8-bc74-3a036c66545d
    secret/connection/inherited-kubeconfig: Secret inherited-kubeconfig
    usage/protect/composite: Usage inherited-57156804-protect-composite
    usage/protect/digitalocean/cluster: Usage inherited-57156804-protect-digitalocean
  digitalocean-full-store:
    digitalocean/cluster: Cluster store-8ac3da0e store-8ac3da0e
    digitalocean/pool/training: NodePool store-8ac3da0e-training training
    digitalocean/tag: Tag store-8ac3da0e store-8ac3da0e
    digitalocean/vpc: VPC store-8ac3da0e store-8ac3da0e
    secret/connection/store-admin: Secret store-admin
    usage/protect/composite: Usage store-8ac3da0e-protect-composite
    usage/protect/digitalocean/cluster: Usage store-8ac3da0e-protect-digitalocean
  digitalocean-shop:
    digitalocean/cluster: Cluster shop-1aa6fba7 shop-1aa6fba7
    digitalocean/pool/jobs: NodePool shop-1aa6fba7-jobs jobs
    digitalocean/pool/web: NodePool shop-1aa6fba7-web web
    digitalocean/tag: Tag shop-1aa6fba7 shop-1aa6fba7
    digitalocean/vpc: VPC shop-1aa6fba7 shop-1aa6fba7
    secret/connection/shop-kubeconfig: Secret shop-kubeconfig
    usage/protect/composite: Usage shop-1aa6fba7-protect-composite
    usage/protect/digitalocean/cluster: Usage shop-1aa6fba7-protect-digitalocean
  existing-networks-by-id:
    digitalocean/cluster: Cluster by-id-f1237e2f by-id-f1237e2f
    digitalocean/tag: Tag by-id-f1237e2f by-id-f1237e2f
    secret/connection/by-id-kubeconfig: Secret by-id-kubeconfig
    usage/protect/composite: Usage by-id-f1237e2f-protect-composite
    usage/protect/digitalocean/cluster: Usage by-id-f1237e2f-protect-digitalocean
  existing-networks-by-labels:
    digitalocean/cluster: Cluster by-labels-cc5ba206 by-labels-cc5ba206
    digitalocean/tag: Tag by-labels-cc5ba206 by-labels-cc5ba206
    secret/connection/by-labels-kubeconfig: Secret by-labels-kubeconfig
    usage/protect/composite: Usage by-labels-cc5ba206-protect-composite
    usage/protect/digitalocean/cluster: Usage by-labels-cc5ba206-protect-digitalocean
  existing-networks-by-name:
    digitalocean/cluster: Cluster by-name-bd068b72 by-name-bd068b72
    digitalocean/tag: Tag by-name-bd068b72 by-name-bd068b72
    secret/connection/by-name-kubeconfig: Secret by-name-kubeconfig
    usage/protect/composite: Usage by-name-bd068b72-protect-composite
    usage/protect/digitalocean/cluster: Usage by-name-bd068b72-protect-digitalocean
  gke-analytics:
    gke/cluster: Cluster analytics-a1dc7792 analytics-a1dc7792
    gke/iam-member: ProjectIAMMember analytics-a1dc7792
    gke/nat: RouterNAT analytics-a1dc7792 analytics-a1dc7792
    gke/network: Network analytics-a1dc7792 analytics-a1dc7792
    gke/pool/jobs: NodePool analytics-a1dc7792-jobs jobs
    gke/pool/system: NodePool analytics-a1dc7792-system system
    gke/pool/web: NodePool analytics-a1dc7792-web web
    gke/router: Router analytics-a1dc7792 analytics-a1dc7792
    gke/service-account: ServiceAccount analytics-a1dc7792 analytics-a1dc7792
    gke/subnetwork: Subnetwork analytics-a1dc7792 analytics-a1dc7792
    secret/connection/analytics-kubeconfig: Secret analytics-kubeconfig
    usage/protect/composite: Usage analytics-a1dc7792-protect-composite
    usage/protect/gke/cluster: Usage analytics-a1dc7792-protect-gke
  gke-full-ml:
    gke/cluster: Cluster ml-bdbb7dfa ml-bdbb7dfa
    gke/iam-member: ProjectIAMMember ml-bdbb7dfa
    gke/nat: RouterNAT ml-bdbb7dfa ml-bdbb7dfa
    gke/pool/inference: NodePool ml-bdbb7dfa-inference inference
    gke/pool/system: NodePool ml-bdbb7dfa-system system
    gke/router: Router ml-bdbb7dfa ml-bdbb7dfa
    gke/service-account: ServiceAccount ml-bdbb7dfa ml-bdbb7dfa
    gke/subnetwork: Subnetwork ml-bdbb7dfa ml-bdbb7dfa
    secret/connection/ml-kubeconfig: Secret ml-kubeconfig
    usage/protect/composite: Usage ml-bdbb7dfa-protect-composite
    usage/protect/gke/cluster: Usage ml-bdbb7dfa-protect-gke
  gke-on-azure-billing:
    gkeOnAzure/pool/jobs: NodePool billing-26bc4a65-jobs jobs-a51918e1
    gkeOnAzure/pool/system: NodePool billing-26bc4a65-system system-9865cb64
    gkeOnAzure/pool/web: NodePool billing-26bc4a65-web web-e919bb63
    usage/protect/composite: Usage billing-26bc4a65-protect-composite
  gke-on-azure-cluster-scoped-by-id:
    gkeOnAzure/pool/web: NodePool by-id-8447271f-web web-16b58f06
    usage/protect/claim: Usage by-id-8447271f-protect-claim
    usage/protect/composite: ClusterUsage by-id-8447271f-protect-composite
  gke-on-azure-cluster-scoped-by-labels:
    gkeOnAzure/pool/web: NodePool by-labels-28e43fbe-web web-a36cc378
    usage/protect/claim: Usage by-labels-28e43fbe-protect-claim
    usage/protect/composite: ClusterUsage by-labels-28e43fbe-protect-composite
  gke-on-azure-full-ledger:
    gkeOnAzure/client: Client ledger-5d05efbe ledger-5d05efbe
    gkeOnAzure/cluster: Cluster ledger-5d05efbe ledger-5d05efbe
    gkeOnAzure/pool/system: NodePool ledger-5d05efbe-system system-45a36405
    gkeOnAzure/pool/web: NodePool ledger-5d05efbe-web web-05d902d2
    secret/connection/ledger-kubeconfig: Secret ledger-kubeconfig
    usage/protect/composite: Usage ledger-5d05efbe-protect-composite
    usage/protect/gkeOnAzure/cluster: Usage ledger-5d05efbe-protect-gkeonazure
  legacy-claim-blog:
    digitalocean/cluster: Cluster blog-6228df0e blog-6228df0e
    digitalocean/tag: Tag blog-6228df0e blog-6228df0e
    digitalocean/vpc: VPC blog-6228df0e blog-6228df0e
    secret/connection/blog-kubeconfig: Secret blog-kubeconfig
    usage/protect/claim: Usage blog-6228df0e-protect-claim
    usage/protect/composite: ClusterUsage blog-6228df0e-protect-composite
    usage/protect/digitalocean/cluster: Usage blog-6228df0e-protect-digitalocean
  platform-rules-search:
    gke/cluster: Cluster search-74a25feb search-74a25feb
    gke/iam-member: ProjectIAMMember search-74a25feb
    gke/nat: RouterNAT search-74a25feb search-74a25feb
    gke/network: Network search-74a25feb search-74a25feb
    gke/pool/main: NodePool search-74a25feb-main main
    gke/router: Router search-74a25feb search-74a25feb
    gke/service-account: ServiceAccount search-74a25feb search-74a25feb
    gke/subnetwork: Subnetwork search-74a25feb search-74a25feb
    secret/connection/search-kubeconfig: Secret search-kubeconfig
    usage/protect/composite: Usage search-74a25feb-protect-composite
    usage/protect/gke/cluster: Usage search-74a25feb-protect-gke
  rancher-drivers-on-azure:
    rancher/cluster: ClusterV2 on-azure-99221c49 fleet-default/on-azure-99221c49
    rancher/credential/azure-79f43c3b: CloudCredential on-azure-99221c49-azure-79f43c3b on-azure-99221c49-azure-79f43c3b
    rancher/pool/control-plane: MachineConfigV2 on-azure-99221c49-control-plane on-azure-99221c49-control-plane
    rancher/pool/workers: MachineConfigV2 on-azure-99221c49-workers on-azure-99221c49-workers
    rancher/sync/scoped: ClusterSync on-azure-99221c49-scoped
    secret/connection/on-azure-kubeconfig: Secret on-azure-kubeconfig
    usage/order/rancher/credential/azure-79f43c3b: Usage on-azure-99221c49-azure-79f43c3b-cloudcredential
    usage/order/rancher/pool/control-plane: Usage on-azure-99221c49-control-plane-machineconfigv2
    usage/order/rancher/pool/workers: Usage on-azure-99221c49-workers-machineconfigv2
    usage/protect/composite: Usage on-azure-99221c49-protect-composite
    usage/protect/rancher/cluster: Usage on-azure-99221c49-protect-rancher
  rancher-drivers-on-harvester:
    rancher/cluster: ClusterV2 on-harvester-de40b955 fleet-default/on-harvester-de40b955
    rancher/credential/harvester-154f6f7f: CloudCredential on-harvester-de40b955-harvester-154f6f7f on-harvester-de40b955-harvester-154f6f7f
    rancher/pool/all: MachineConfigV2 on-harvester-de40b955-all on-harvester-de40b955-all
    rancher/sync/scoped: ClusterSync on-harvester-de40b955-scoped
    secret/connection/on-harvester-kubeconfig: Secret on-harvester-kubeconfig
    usage/order/rancher/credential/harvester-154f6f7f: Usage on-harvester-de40b955-harvester-154f6f7f-cloudcredential
    usage/order/rancher/pool/all: Usage on-harvester-de40b955-all-machineconfigv2
    usage/protect/composite: Usage on-harvester-de40b955-protect-composite
    usage/protect/rancher/cluster: Usage on-harvester-de40b955-protect-rancher
  rancher-drivers-on-vsphere:
    rancher/cluster: ClusterV2 on-vsphere-2820d721 fleet-default/on-vsphere-2820d721
    rancher/credential/vsphere-152b9450: CloudCredential on-vsphere-2820d721-vsphere-152b9450 on-vsphere-2820d721-vsphere-152b9450
    rancher/pool/control-plane: MachineConfigV2 on-vsphere-2820d721-control-plane on-vsphere-2820d721-control-plane
    rancher/pool/workers: MachineConfigV2 on-vsphere-2820d721-workers on-vsphere-2820d721-workers
    rancher/sync/scoped: ClusterSync on-vsphere-2820d721-scoped
    secret/connection/on-vsphere-kubeconfig: Secret on-vsphere-kubeconfig
    usage/order/rancher/credential/vsphere-152b9450: Usage on-vsphere-2820d721-vsphere-152b9450-cloudcredential
    usage/order/rancher/pool/control-plane: Usage on-vsphere-2820d721-control-plane-machineconfigv2
    usage/order/rancher/pool/workers: Usage on-vsphere-2820d721-workers-machineconfigv2
    usage/protect/composite: Usage on-vsphere-2820d721-protect-composite
    usage/protect/rancher/cluster: Usage on-vsphere-2820d721-protect-rancher
  rancher-drivers-own-nodes:
    rancher/cluster: ClusterV2 own-nodes-05b7f117 fleet-default/own-nodes-05b7f117
    rancher/sync/scoped: ClusterSync own-nodes-05b7f117-scoped
    secret/connection/own-nodes-kubeconfig: Secret own-nodes-kubeconfig
    usage/protect/composite: Usage own-nodes-05b7f117-protect-composite
    usage/protect/rancher/cluster: Usage own-nodes-05b7f117-protect-rancher
  rancher-edge:
    rancher/cluster: ClusterV2 edge-1c6ab665 fleet-default/edge-1c6ab665
    rancher/credential/digitalocean-5f620d8c: CloudCredential edge-1c6ab665-digitalocean-5f620d8c edge-1c6ab665-digitalocean-5f620d8c
    rancher/pool/control-plane: MachineConfigV2 edge-1c6ab665-control-plane edge-1c6ab665-control-plane
    rancher/pool/system: MachineConfigV2 edge-1c6ab665-system edge-1c6ab665-system
    rancher/pool/web: MachineConfigV2 edge-1c6ab665-web edge-1c6ab665-web
    rancher/sync/scoped: ClusterSync edge-1c6ab665-scoped
    secret/connection/edge-kubeconfig: Secret edge-kubeconfig
    usage/order/rancher/credential/digitalocean-5f620d8c: Usage edge-1c6ab665-digitalocean-5f620d8c-cloudcredential
    usage/order/rancher/pool/control-plane: Usage edge-1c6ab665-control-plane-machineconfigv2
    usage/order/rancher/pool/system: Usage edge-1c6ab665-system-machineconfigv2
    usage/order/rancher/pool/web: Usage edge-1c6ab665-web-machineconfigv2
    usage/protect/composite: Usage edge-1c6ab665-protect-composite
    usage/protect/rancher/cluster: Usage edge-1c6ab665-protect-rancher
  rancher-full-core:
    rancher/cluster: ClusterV2 core-bb47df64 fleet-default/core-bb47df64
    rancher/configmap/b81f37a0: ConfigMapV2 core-bb47df64-b81f37a0 core-bb47df64-b81f37a0
    rancher/credential/amazonec2-025cbff3: CloudCredential core-bb47df64-amazonec2-025cbff3 core-bb47df64-amazonec2-025cbff3
    rancher/credential/amazonec2-7d150728: CloudCredential core-bb47df64-amazonec2-7d150728 core-bb47df64-amazonec2-7d150728
    rancher/credential/s3-9d6da096: CloudCredential core-bb47df64-s3-9d6da096 core-bb47df64-s3-9d6da096
    rancher/member/member-52a9a434: ClusterRoleTemplateBinding core-bb47df64-member-52a9a434 core-bb47df64-member-52a9a434
    rancher/pool/servers: MachineConfigV2 core-bb47df64-servers core-bb47df64-servers
    rancher/pool/workers: MachineConfigV2 core-bb47df64-workers core-bb47df64-workers
    rancher/secret/0f65cf1f: SecretV2 core-bb47df64-0f65cf1f core-bb47df64-0f65cf1f
    rancher/secret/38976f65: SecretV2 core-bb47df64-38976f65 core-bb47df64-38976f65
    rancher/secret/b1e24900: SecretV2 core-bb47df64-b1e24900 core-bb47df64-b1e24900
    rancher/sync/scoped: ClusterSync core-bb47df64-scoped
    secret/connection/core-kubeconfig: Secret core-kubeconfig
    usage/order/rancher/credential/amazonec2-025cbff3: Usage core-bb47df64-amazonec2-025cbff3-cloudcredential
    usage/order/rancher/credential/amazonec2-7d150728: Usage core-bb47df64-amazonec2-7d150728-cloudcredential
    usage/order/rancher/credential/s3-9d6da096: Usage core-bb47df64-s3-9d6da096-cloudcredential
    usage/order/rancher/pool/servers: Usage core-bb47df64-servers-machineconfigv2
    usage/order/rancher/pool/workers: Usage core-bb47df64-workers-machineconfigv2
    usage/protect/composite: Usage core-bb47df64-protect-composite
    usage/protect/rancher/cluster: Usage core-bb47df64-protect-rancher
sizes:
  digitalocean:
    gpu: gpu-h100x1-80gb
    large: s-8vcpu-16gb
    medium: s-4vcpu-8gb
    small: s-2vcpu-4gb
  gke:
    gpu: g2-standard-8 200 nvidia-l4 1
    large: e2-standard-8 100
    medium: e2-standard-4 100
    small: e2-standard-2 50
  gkeOnAzure:
    large: Standard_D8s_v3 100
    medium: Standard_D4s_v3 100
    small: Standard_D2s_v3 50
  rancher/amazonec2:
    gpu: g6.2xlarge 200
    large: m6a.2xlarge 100
    medium: m6a.xlarge 100
    small: t3a.medium 50
  rancher/azure:
    large: Standard_D8s_v3 100
    medium: Standard_D4s_v3 100
    small: Standard_D2s_v3 50
  rancher/digitalocean:
    gpu: gpu-h100x1-80gb
    large: s-8vcpu-16gb
    medium: s-4vcpu-8gb
    small: s-2vcpu-4gb
  rancher/harvester:
    large: 8cpu-16gb 100
    medium: 4cpu-8gb 100
    small: 2cpu-4gb 50
  rancher/vsphere:
    large: 8cpu-16gb 100
    medium: 4cpu-8gb 100
    small: 2cpu-4gb 50
