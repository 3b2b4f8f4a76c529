# Claims that cannot be created. Each is a patch on a provider's example, with the start of every problem expected.
- why: a typo in a size
  base: digitalocean
  patch: {nodePools: {web: {size: meduim}}}
  says: ['spec.nodePools[web].size: unknown size "meduim". Did you mean "medium"?']
- why: a typo in a field
  base: gke
  patch: {highAvailibility: true}
  says: ['spec.highAvailibility: unknown field. Did you mean "highAvailability"?']
- why: a typo in the provider
  base: digitalocean
  patch: {provider: digitalocaen}
  says: ['spec.provider: unknown value "digitalocaen". Did you mean "digitalocean"?']
- why: nothing at all
  base: digitalocean
  patch: {provider: null, region: null, version: null, nodePools: null}
  says: ["spec.provider: is required", "spec.version: is required"]
- why: problems of every sort are reported together, and none of their echoes
  base: gke
  patch:
    region: null
    gke: null
    version: 1.3
    network: {podCIDR: 10.0.0.0/16}
    nodePools: {system: {count: 2.5}, web: {size: hueg, roles: [etcd]}, Bad_Name: {size: small, count: 1}}
  says:
    - "spec.gke.project: is required"
    - "spec.network.podCIDR: 10.0.0.0/16 overlaps nodeCIDR (10.0.0.0/20)"
    - 'spec.nodePools[Bad_Name].name: "Bad_Name" is not valid'
    - "spec.nodePools[system].count: must be a whole number, without quotes, not 2.5"
    - "spec.nodePools[web].roles: cannot be honoured on gke"
    - 'spec.nodePools[web].size: unknown size "hueg"'
    - "spec.region: is required"
    - "spec.version: must be a string, but YAML read it as the number 1.3 (an unquoted 1.30 becomes 1.3)"
- why: true is no count
  base: digitalocean
  patch: {nodePools: {jobs: {count: true}}}
  says: ["spec.nodePools[jobs].count: must be a whole number, without quotes, not true"]
- why: a fixed pool of no nodes never converges
  base: digitalocean
  patch: {nodePools: {jobs: {count: 0}}}
  says: ["spec.nodePools[jobs].count: 0 is too small. Use 1 or more"]
- why: a count beside autoscaling would keep resetting the pool
  base: digitalocean
  patch: {nodePools: {web: {count: 3}}}
  says: ["spec.nodePools[web].count: cannot be set beside autoscaling"]
- why: a pool with no size
  base: digitalocean
  patch: {nodePools: {web: {size: null}}}
  says: ["spec.nodePools[web].size: is required, unless you set machineType"]
- why: bounds the wrong way round
  base: gke
  patch: {nodePools: {web: {autoscaling: {min: 5, max: 2}}}}
  says: ["spec.nodePools[web].autoscaling.min: 5 is above max (2)"]
- why: two pools of one name
  base: gke
  patch: {nodePools: [{name: a, size: small, count: 1}, {name: a, size: large, count: 1}]}
  says: ["spec.nodePools[a].name: appears 2 times"]
- why: a pool that is not an object
  base: gke
  patch: {nodePools: [web]}
  says: ['spec.nodePools: must be an object, not "web"']
- why: the name of a successor
  base: gke
  patch: {nodePools: {web--2: {size: small, count: 1}}}
  says: ['spec.nodePools[web--2].name: "web--2" is not valid']
- why: a template in a label
  base: digitalocean
  patch: {nodePools: {web: {labels: {tier: "${file(x)}", "bad key": a}}}}
  says: ['spec.nodePools[web].labels.bad key: "bad key" is not valid', 'spec.nodePools[web].labels.tier: "${file(x)}" is not']
- why: another namespace
  base: digitalocean
  patch: {connectionSecret: {name: a, namespace: kube-system}}
  says: ["spec.connectionSecret.namespace: unknown field"]
- why: another provider's block, so no ClusterV2 is ever made for a GKE cluster, nor any claim of registration
  base: gke
  patch: {rancher: {driver: custom}}
  says: ["spec.rancher: cannot be honoured on gke: it is for provider rancher"]
- why: a pasted token is not repeated
  base: rancher
  patch: {rancher: {cloudCredential: {secretName: dop_v1_0123456789abcdef}}}
  says: ['spec.rancher.cloudCredential.secretName: "[redacted]" is not valid']
- why: a CIDR with host bits
  base: gke
  patch: {network: {nodeCIDR: 10.2.3.4/20}}
  says: ['spec.network.nodeCIDR: "10.2.3.4/20" has host bits set. Did you mean "10.2.0.0/20"?']

- why: a patch version that DigitalOcean does not know
  base: digitalocean
  patch: {version: 1.33.1}
  says: ['spec.version: "1.33.1" is not a digitalocean version']
- why: tags that the provider hides on reading
  base: digitalocean
  patch: {tags: [k8s, "k8s:prod", "terraform:true"]}
  says: ['spec.tags: "k8s" is reserved', 'spec.tags: "k8s:prod" is reserved', 'spec.tags: "terraform:true" is reserved']
- why: one subnet without the other is not VPC-native
  base: digitalocean
  patch: {network: {podCIDR: 10.104.0.0/16}}
  says: ["spec.network.serviceCIDR: is required with podCIDR"]
- why: a tainted inline pool
  base: digitalocean
  patch: {nodePools: {system: {taints: [{key: a, effect: NoSchedule}]}}}
  says: ["spec.nodePools[system].taints: this pool is part of the cluster"]
- why: no way to tell the inline pool
  base: digitalocean
  patch: {nodePools: {system: null}}
  says: ["spec.digitalocean.defaultPool: one pool is part of the cluster for life. Name one of: jobs, web"]

- why: pools in a release channel must upgrade themselves
  base: gke
  patch: {gke: {autoUpgrade: false}}
  says: ["spec.gke.autoUpgrade: unknown field"]
- why: Google's own labels, taints and pool name
  base: gke
  patch:
    nodePools:
      web: {labels: {goog-gke-node: a}, taints: [{key: sandbox.gke.io/runtime}]}
      default-pool: {size: small, count: 1}
  says:
    - "spec.nodePools[default-pool].name: is the name of the pool that GKE makes"
    - "spec.nodePools[web].labels.goog-gke-node: the prefix goog-gke"
    - "spec.nodePools[web].taints[sandbox.gke.io/runtime]: GKE manages this taint"
- why: a zone of another region
  base: gke
  patch: {gke: {zones: [us-east1-b]}}
  says: ['spec.gke.zones: "us-east1-b" is not a zone of europe-west1']

- why: a composed cluster needs more than pools do
  base: existingCluster
  patch: {gkeOnAzure: {existingCluster: null}}
  says:
    - "spec.gkeOnAzure.adminUsers: is required"
    - "spec.gkeOnAzure.applicationID: is required"
    - "spec.gkeOnAzure.azureRegion: is required"
    - "spec.gkeOnAzure.projectNumber: is required"
    - "spec.gkeOnAzure.tenantID: is required"
- why: Azure has no GPU size
  base: existingCluster
  patch: {nodePools: {web: {size: gpu}}}
  says: ['spec.nodePools[web].size: unknown size "gpu". Use one of: large, medium, small']

- why: Rancher cannot resolve a minor
  base: rancher
  patch: {version: "1.34"}
  says: ['spec.version: rancher needs an exact version for this, not "1.34"']
- why: a credential's display name or a secret URL, where its id is needed
  base: rancher
  patch: {rancher: {etcd: {s3Config: {bucket: b, endpoint: s3.example.com, cloudCredential: {id: "secret://a:b"}}}}}
  says: ['spec.rancher.etcd.s3Config.cloudCredential.id: "secret://a:b" is not valid']
- why: Rancher drops nested config
  base: rancher
  patch: {rancher: {machineGlobalConfig: {kubelet: {max-pods: 200}}}}
  says: ["spec.rancher.machineGlobalConfig: kubelet is nested"]
- why: the network cannot be set around the guard
  base: rancher
  patch: {rancher: {machineGlobalConfig: {cni: canal}, machineSelectorConfig: [{config: {cluster-cidr: 10.9.0.0/16}}]}}
  says:
    - "spec.rancher.machineGlobalConfig.cni: has a field of its own"
    - "spec.rancher.machineSelectorConfig[0].config.cluster-cidr: must be the same on every node"
- why: an even number of etcd members
  base: rancher
  patch: {nodePools: {system: {roles: [etcd, controlPlane]}}}
  says: ["spec.nodePools: 2 nodes have the role etcd"]
- why: no worker
  base: rancher
  patch: {nodePools: {system: null, web: {roles: [etcd, controlPlane]}}}
  says: ["spec.nodePools: no pool has the role worker"]
- why: a concurrency of 0 means all at once
  base: rancher
  patch: {rancher: {upgradeStrategy: {workerConcurrency: 0}}}
  says: ["spec.rancher.upgradeStrategy.workerConcurrency: Rancher reads 0 as all nodes at once"]
- why: a driver without its settings
  base: rancher
  patch: {region: eu-west-1, rancher: {driver: amazonec2, digitalocean: {image: a}}}
  says: ["spec.rancher.amazonec2: is required", "spec.rancher.digitalocean: cannot be honoured on rancher"]

- why: the operator's TLS protects nothing, and an even size adds no safety
  base: digitalocean
  patch: {addons: {etcd: [{name: cache, size: 2, tls: {provider: auto}}]}}
  says: ["spec.addons.etcd[cache].size: 2 members survive no more", "spec.addons.etcd[cache].tls: unknown field"]
- why: a raw manifest could carry a Secret into an Object
  base: digitalocean
  patch: {addons: {manifests: [{kind: Secret}]}}
  says: ["spec.addons.manifests: unknown field"]
- why: an unpinned chart
  base: digitalocean
  patch: {addons: {helm: [{name: a, chart: {repository: "https://charts.example.com", name: a, version: ^1.0.0}}]}}
  says: ['spec.addons.helm[a].chart.version: "^1.0.0" is not valid']
- why: add-ons with no cluster to deliver them to
  base: existingCluster
  patch: {addons: {providerConfigs: [helm]}}
  says: ["spec.addons: cannot be honoured on gkeOnAzure"]
