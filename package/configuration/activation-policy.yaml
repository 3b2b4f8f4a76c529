# Activates the kinds that the function composes, for control planes that do not activate everything.
# An entry does nothing until its provider is installed.
apiVersion: apiextensions.crossplane.io/v1alpha1
kind: ManagedResourceActivationPolicy
metadata:
  name: configuration-cluster
spec:
  activate:
    # DigitalOcean
    - clusters.kubernetes.digitalocean.m.crossplane.io
    - nodepools.kubernetes.digitalocean.m.crossplane.io
    - tags.digitalocean.digitalocean.m.crossplane.io
    - vpcs.vpc.digitalocean.m.crossplane.io
    # GKE
    - clusters.container.gcp.m.upbound.io
    - nodepools.container.gcp.m.upbound.io
    - networks.compute.gcp.m.upbound.io
    - routernats.compute.gcp.m.upbound.io
    - routers.compute.gcp.m.upbound.io
    - subnetworks.compute.gcp.m.upbound.io
    - projectiammembers.cloudplatform.gcp.m.upbound.io
    - serviceaccounts.cloudplatform.gcp.m.upbound.io
    # GKE on Azure, namespaced and cluster-scoped
    - clients.containerazure.gcp.m.upbound.io
    - clusters.containerazure.gcp.m.upbound.io
    - nodepools.containerazure.gcp.m.upbound.io
    - clients.containerazure.gcp.upbound.io
    - clusters.containerazure.gcp.upbound.io
    - nodepools.containerazure.gcp.upbound.io
    # Rancher
    - cloudcredentials.rancher.rancher2.m.contrib.crossplane.io
    - clusterroletemplatebindings.rancher.rancher2.m.contrib.crossplane.io
    - clustersyncs.rancher.rancher2.m.contrib.crossplane.io
    - clusterv2s.rancher.rancher2.m.contrib.crossplane.io
    - machineconfigv2s.rancher.rancher2.m.contrib.crossplane.io
    - configmapv2s.k8s.rancher2.m.contrib.crossplane.io
    - secretv2s.k8s.rancher2.m.contrib.crossplane.io
    # Add-ons
    - objects.kubernetes.m.crossplane.io
    - releases.helm.m.crossplane.io
