apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: on-azure, namespace: team-a}
spec:
  provider: rancher
  region: westeurope
  version: v1.34.2+k3s1
  rancher:
    driver: azure
    cloudCredential: {secretName: azure}
    azure: {resourceGroup: kubernetes, vnet: main, subnet: nodes}
    clusterAgentDeploymentCustomization:
      schedulingCustomization: {podDisruptionBudget: {maxUnavailable: 50%}}
  nodePools: [{name: workers, size: medium, count: 2, zones: ["1"]}]
---
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: on-vsphere, namespace: team-a}
spec:
  provider: rancher
  version: v1.34.2+rke2r1
  rancher:
    driver: vsphere
    cloudCredential: {secretName: vcenter}
    vsphere: {vcenter: vcenter.example.com, username: rancher, cloneFrom: /dc1/vm/ubuntu, network: [/dc1/network/nodes]}
  nodePools: [{name: workers, machineType: 8cpu-32gb, count: 2, diskGiB: 120}]
---
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: on-harvester, namespace: team-a}
spec:
  provider: rancher
  version: v1.34.2+rke2r1
  rancher:
    driver: harvester
    cloudCredential: {secretName: harvester}
    harvester: {vmNamespace: team-a, imageName: public/ubuntu, networkName: public/vlan10, sshUser: ubuntu}
  nodePools: [{name: all, size: large, count: 3, roles: [etcd, controlPlane, worker]}]
---
# No pools: you register the nodes, with the command that Rancher shows for the cluster.
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: own-nodes, namespace: team-a}
spec:
  provider: rancher
  version: v1.34.2+k3s1
  rancher: {driver: custom}
