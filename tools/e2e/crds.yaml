# Other projects' CRDs that the end-to-end tests install, all Apache-2.0: where each is published, and its SHA-256.
# A file's URL is ADDRESS/FILE. `group` is its folder, in the cache and under CRD_DIR.

- group: digitalocean
  address: https://raw.githubusercontent.com/crossplane-contrib/provider-upjet-digitalocean/v1.0.1/package/crds
  files:
    digitalocean.digitalocean.m.crossplane.io_tags.yaml: 7e52e619dde7c1733f2422e26b54ff608e47b485c61a8c09965efddc88159366
    digitalocean.m.crossplane.io_clusterproviderconfigs.yaml: cc63a9402892fa9c1fa46977d7125bc5b54e5f4293bfe380f2e7675d1254aef1
    digitalocean.m.crossplane.io_providerconfigs.yaml: 5dec3a8e2f7aeb0b81165535f3c8ae42dbb52be1535010500d513eaf67e90adb
    kubernetes.digitalocean.m.crossplane.io_clusters.yaml: 98dfdfb4ff3135474c2fbd2069ad3bd2f9bc1ec8b5679217b084c52ca8d3f228
    kubernetes.digitalocean.m.crossplane.io_nodepools.yaml: 0728c84fc880fa8116243e84494c1311ac06eaf4d5393433e0b8b0c81d890276
    vpc.digitalocean.m.crossplane.io_vpcs.yaml: 4d7568dd1c517ad532192e3a147e3fa213d451174c7174c1f5cb46439ecd9ffa

- group: gcp
  address: https://raw.githubusercontent.com/crossplane-contrib/provider-upjet-gcp/v3.0.0/package/crds
  files:
    cloudplatform.gcp.m.upbound.io_projectiammembers.yaml: f4503992b4d9513fcf549b174d64dfdc2c73ad34c3e1cd1f40af46eeea355ea6
    cloudplatform.gcp.m.upbound.io_serviceaccounts.yaml: 877839d8f01e168ddeed0cf5afe5edd68e0c86665f6169c1bc7cca2c915cff04
    compute.gcp.m.upbound.io_networks.yaml: 138508ad654d79574db0393bb349ba4476d7d14ec36ec5cb5a54e40cef0f34f3
    compute.gcp.m.upbound.io_routernats.yaml: 6a0971dd1c59fe68e31277427c15236e7c55bb24ad136b11e8d2556a717362f0
    compute.gcp.m.upbound.io_routers.yaml: 47b274fa7118416392c84235f998a1e1565c8e2af7827062776df123cb827421
    compute.gcp.m.upbound.io_subnetworks.yaml: dc09cd502413776b1953871905e087cf590205a1b0bff371551269f3197846ca
    container.gcp.m.upbound.io_clusters.yaml: 889cdde8d772ce9282598303c7d74b9aac46ef58c956aa5b94f85192e0e1af9d
    container.gcp.m.upbound.io_nodepools.yaml: 9484113a4c2942001ffab37df79b3321c8644d9bf1fbfe95e0dcb728fcf782e5
    containerazure.gcp.m.upbound.io_clients.yaml: 9687a93d5e9716e3a27486afb227c6db35ef0ced39f62cd492e17c38491da243
    containerazure.gcp.m.upbound.io_clusters.yaml: d8922c1ee3510757ce5846976fbe66871ca33cab47f1ee86801d7c047d9c3ede
    containerazure.gcp.m.upbound.io_nodepools.yaml: 80477717e1b181504322abee67b28fae8af021d359ccd8df866a2a01f6757207
    gcp.m.upbound.io_clusterproviderconfigs.yaml: cf64b6a21fc965dfa0b7abad32442fef332097aab59bf6f28a6b4a7f2a6e2a19
    gcp.m.upbound.io_providerconfigs.yaml: 0915f91581dc78a4a522b64cf7e2131848009b083106fe36c09e9c29f3658532

- group: gcp-cluster-scoped
  address: https://raw.githubusercontent.com/crossplane-contrib/provider-upjet-gcp/v2.6.0/package/crds
  files:
    containerazure.gcp.upbound.io_clients.yaml: dd9f99163d25395614299420b4574a424950644b1ca79a77e392e25572dc9a7a
    containerazure.gcp.upbound.io_clusters.yaml: be2275fe3f4d2703e188839bc59da5f6b3befac07d33f7e202c771318e133801
    containerazure.gcp.upbound.io_nodepools.yaml: e88d762774d372e685de3d5832c211ffa00c34c21c55294d9e8efa27bbaf0552

- group: rancher
  address: https://raw.githubusercontent.com/disaster37/provider-rancher2/98a9a617f9d66d11824ae9096645a9e7ec3c5a05/package/crds
  files:
    k8s.rancher2.m.contrib.crossplane.io_configmapv2s.yaml: 981ce50970e72833bcd936a61322b3a705135bae8d8ba34c2a16e3d6bfb0ada9
    k8s.rancher2.m.contrib.crossplane.io_secretv2s.yaml: b29052c26b23a085690b7b323909377860fc341f012610fbb40a6a66023b08de
    rancher.rancher2.m.contrib.crossplane.io_cloudcredentials.yaml: 86b593a22f08bd69abbe7301c91bd5067e5064bf91fd6a8a6aa61775995bca86
    rancher.rancher2.m.contrib.crossplane.io_clusterroletemplatebindings.yaml: 765344de1f6e6c2000b41d9d6977e2c43fe63f2c2d1f0e741fdef8980c548104
    rancher.rancher2.m.contrib.crossplane.io_clusters.yaml: 2dcbdce8de8f40fce4c04a17b044ac231d17bce8cc90e1d7e94ea717c67a5228
    rancher.rancher2.m.contrib.crossplane.io_clustersyncs.yaml: 51c90cd9c4b37ac0b847ec230280d3e4a8ca218c129637524a2c752652aaea13
    rancher.rancher2.m.contrib.crossplane.io_clusterv2s.yaml: 46044765b520d989313be1d8e3519596f32b9d64b198bee3965f47b71d0b63a6
    rancher.rancher2.m.contrib.crossplane.io_machineconfigv2s.yaml: de4f11b9ec6f0317cee2e49065a682a4fd1f06a5ec920697674405dd9432783c
    rancher2.m.contrib.crossplane.io_clusterproviderconfigs.yaml: 69481c67fd57dc28cb83e1a4e51454bd8133377102138400a1ff437236cd36e3
    rancher2.m.contrib.crossplane.io_providerconfigs.yaml: 3dcaafabd083542f73c621942a43351f527f61470ba8120e77eb6ab20ab9b1bc

- group: kubernetes
  address: https://raw.githubusercontent.com/crossplane-contrib/provider-kubernetes/v1.2.1/package/crds
  files:
    kubernetes.m.crossplane.io_objects.yaml: 93791ad042a19837a4e781ae1a3bb8260df04adce766fd212cd5e96fd4e3f436
    kubernetes.m.crossplane.io_providerconfigs.yaml: e02587fad25aecf30654a9b819e72fa099a8a6f856f24560a427bd25cf08a64f

- group: helm
  address: https://raw.githubusercontent.com/crossplane-contrib/provider-helm/v1.4.0/package/crds
  files:
    helm.m.crossplane.io_providerconfigs.yaml: e721a3a97d1dc7e4fb72e57cbd0ac3f8b34b33ec92a5f82ff7cedb07d3b1684d
    helm.m.crossplane.io_releases.yaml: ccdeadd00c1e94acdd7560403dc09c975943737d51c7f7869edfd7b8c6f90242

- group: addons
  address: https://raw.githubusercontent.com/etcd-io/etcd-operator/v0.2.0/config/crd/bases
  files:
    operator.etcd.io_etcdclusters.yaml: 7414c7270d254090e9a93b057357b4784dda591099a35a01bfe35072f4e522b8

- group: addons
  address: https://raw.githubusercontent.com/redhat-marketplace/redhat-marketplace-operator/2.18.0/v2/config/crd/bases
  files:
    marketplace.redhat.com_razeedeployments.yaml: ef139e86ab34ee447d9b91c36747a88204fad627e2c79c5f0360b0bb41ae5e43

- group: crossplane
  address: https://raw.githubusercontent.com/crossplane/crossplane/v2.3.4/cluster/crds
  files:
    apiextensions.crossplane.io_compositeresourcedefinitions.yaml: fd430e433e202905c4eaa3321857788c8680d0351269ecf8d24593aa58af68aa
    apiextensions.crossplane.io_compositionrevisions.yaml: 34228ec5d6f81a331ae64f5964a2ba25f979f455961ca249fa843329e933666f
    apiextensions.crossplane.io_compositions.yaml: 13951a1af3ca5afa49c7fb9ddde423f59dc172026bcb8131b62e3e402c3fa309
    apiextensions.crossplane.io_environmentconfigs.yaml: e7195819ad029752668bba52546aa141ad257495a8ab0c7149df0e8561079aff
    apiextensions.crossplane.io_managedresourceactivationpolicies.yaml: 9d74cc005d0e8158d96d18f3499d6f6733e4852d47706b083ba688a486a2c5ea
    apiextensions.crossplane.io_managedresourcedefinitions.yaml: 32e7a85fa99890e7b76821f59e473650721f89fa7aaef8e7d39c3071c49a31ac
    apiextensions.crossplane.io_usages.yaml: 851f24f57d559c255358d8d31d768f8ef8248281e1cee95b182294e5912d1400
    ops.crossplane.io_cronoperations.yaml: c1294414ba1efb4c7876a83fdf2c041c6763b784b0e35d4bea083dda55b60886
    ops.crossplane.io_operations.yaml: e1f57d35592c36e7f570c0997eb6a11a82fb18f69bf8ef2b204112b6ae390e9e
    ops.crossplane.io_watchoperations.yaml: ea7b2d7a1c3ff2ace20ab074a1e06288286ff0631991f0a6684c48f0179ae9db
    pkg.crossplane.io_configurationrevisions.yaml: 7b383e8a4d6b94e0de444865cce27f8277cc9157b6208b6bbaa46d8565fc12f4
    pkg.crossplane.io_configurations.yaml: b464d309cda7880faa18bb18488bc0a1449b92b438d081ae1817929e0f02b572
    pkg.crossplane.io_deploymentruntimeconfigs.yaml: 039fb9ab97777bb40ced2a6071e1a4bb4764023b720f2912aee8e84cda202087
    pkg.crossplane.io_functionrevisions.yaml: b8afbd07c788e55fcb570bf4f71890a6a5e72165e7b834caa5a2bfd5ca008881
    pkg.crossplane.io_functions.yaml: fa8d48b538450a6e37b9cbabd7fdb069157a07c43790f1cbe393e1407fc5c83e
    pkg.crossplane.io_imageconfigs.yaml: 81580527c9229e663cc055ec50bdc2e98911d097d098078ad6c46cb2126c3f22
    pkg.crossplane.io_locks.yaml: c2362a307deb55fce159d032405148d46cc6fe77494c9c94d021526b17e0395c
    pkg.crossplane.io_providerrevisions.yaml: 2dbf477144aa0ac54f6298a095fc85aadfdcf0c0a4a7875ef2d194644fbc7aa0
    pkg.crossplane.io_providers.yaml: 8530bffdda934641f0afb5de600fdb0561155bf008a0ace36d7e530a948521d0
    protection.crossplane.io_clusterusages.yaml: 721f00cd3ec294b1d75c41a379cae61dee14cf614f0ecbe4b0329193f796be44
    protection.crossplane.io_usages.yaml: 23fc67d87deaf87b6a2a869334544ee94840917370a3dc55b390778d341fc855
