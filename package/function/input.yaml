# Written by `make generate`. Do not edit.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: inputs.cluster.fn.crossplane.io
spec:
  group: cluster.fn.crossplane.io
  names:
    kind: Input
    plural: inputs
    categories:
    - crossplane
  scope: Namespaced
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: The platform team's defaults and rules for cluster claims.
        properties:
          defaults:
            type: object
            description: Part of a claim's spec, merged under the claim when the cluster is created.
            x-kubernetes-preserve-unknown-fields: true
          allowed:
            type: object
            description: The values that a field may take, by path, such as nodePools.size.
            additionalProperties:
              type: array
              items:
                x-kubernetes-preserve-unknown-fields: true
          limits:
            type: object
            description: Bounds on one claim.
            properties:
              maxNodes:
                type: integer
                minimum: 1
                maximum: 2147483647
                description: The most nodes, counting each autoscaled pool at its maximum.
              maxPools:
                type: integer
                minimum: 1
                maximum: 2147483647
                description: The most pools.
          allowExternalIDs:
            type: boolean
            description: 'Let claims give raw cloud ids, which can reach other teams'' things. Default: false.'
          providers:
            type: object
            description: Settings by provider. Both its rules and the general ones apply.
            properties:
              digitalocean:
                type: object
                description: For DigitalOcean.
                properties:
                  defaults:
                    type: object
                    description: Part of a claim's spec, merged under the claim when the cluster is created.
                    x-kubernetes-preserve-unknown-fields: true
                  allowed:
                    type: object
                    description: The values that a field may take, by path, such as nodePools.size.
                    additionalProperties:
                      type: array
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                  sizes:
                    type: object
                    description: Size classes to add or redefine.
                    additionalProperties:
                      type: object
                      description: 'A size class: what a pool''s `size` stands for.'
                      properties:
                        machineType:
                          type: string
                          pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                          maxLength: 63
                          description: The provider's machine type.
                        diskGiB:
                          type: integer
                          minimum: 10
                          maximum: 65536
                          description: Boot disk of a pool that sets none.
                        gpu:
                          type: object
                          description: GPUs to attach. GKE only.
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
                  versions:
                    type: object
                    description: The exact version that each minor version stands for.
                    additionalProperties:
                      type: string
                      pattern: ^(latest|v?[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]{1,3}([-+][a-z0-9.]{1,16})?)?)$
                      maxLength: 253
              gke:
                type: object
                description: For GKE.
                properties:
                  defaults:
                    type: object
                    description: Part of a claim's spec, merged under the claim when the cluster is created.
                    x-kubernetes-preserve-unknown-fields: true
                  allowed:
                    type: object
                    description: The values that a field may take, by path, such as nodePools.size.
                    additionalProperties:
                      type: array
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                  sizes:
                    type: object
                    description: Size classes to add or redefine.
                    additionalProperties:
                      type: object
                      description: 'A size class: what a pool''s `size` stands for.'
                      properties:
                        machineType:
                          type: string
                          pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                          maxLength: 63
                          description: The provider's machine type.
                        diskGiB:
                          type: integer
                          minimum: 10
                          maximum: 65536
                          description: Boot disk of a pool that sets none.
                        gpu:
                          type: object
                          description: GPUs to attach. GKE only.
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
                  versions:
                    type: object
                    description: The exact version that each minor version stands for.
                    additionalProperties:
                      type: string
                      pattern: ^(latest|v?[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]{1,3}([-+][a-z0-9.]{1,16})?)?)$
                      maxLength: 253
              gkeOnAzure:
                type: object
                description: For GKE on Azure.
                properties:
                  defaults:
                    type: object
                    description: Part of a claim's spec, merged under the claim when the cluster is created.
                    x-kubernetes-preserve-unknown-fields: true
                  allowed:
                    type: object
                    description: The values that a field may take, by path, such as nodePools.size.
                    additionalProperties:
                      type: array
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                  sizes:
                    type: object
                    description: Size classes to add or redefine.
                    additionalProperties:
                      type: object
                      description: 'A size class: what a pool''s `size` stands for.'
                      properties:
                        machineType:
                          type: string
                          pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                          maxLength: 63
                          description: The provider's machine type.
                        diskGiB:
                          type: integer
                          minimum: 10
                          maximum: 65536
                          description: Boot disk of a pool that sets none.
                        gpu:
                          type: object
                          description: GPUs to attach. GKE only.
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
                  versions:
                    type: object
                    description: The exact version that each minor version stands for.
                    additionalProperties:
                      type: string
                      pattern: ^(latest|v?[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]{1,3}([-+][a-z0-9.]{1,16})?)?)$
                      maxLength: 253
                  clusterScoped:
                    type: boolean
                    description: 'Compose containerazure.gcp.upbound.io/v1beta1. For legacy composites only. Default: false.'
              rancher:
                type: object
                description: For Rancher.
                properties:
                  defaults:
                    type: object
                    description: Part of a claim's spec, merged under the claim when the cluster is created.
                    x-kubernetes-preserve-unknown-fields: true
                  allowed:
                    type: object
                    description: The values that a field may take, by path, such as nodePools.size.
                    additionalProperties:
                      type: array
                      items:
                        x-kubernetes-preserve-unknown-fields: true
                  sizes:
                    type: object
                    description: Size classes to add or redefine.
                    additionalProperties:
                      type: object
                      description: 'A size class: what a pool''s `size` stands for.'
                      properties:
                        machineType:
                          type: string
                          pattern: ^[A-Za-z0-9][-A-Za-z0-9_.]*$
                          maxLength: 63
                          description: The provider's machine type.
                        diskGiB:
                          type: integer
                          minimum: 10
                          maximum: 65536
                          description: Boot disk of a pool that sets none.
                        gpu:
                          type: object
                          description: GPUs to attach. GKE only.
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
                  versions:
                    type: object
                    description: The exact version that each minor version stands for.
                    additionalProperties:
                      type: string
                      pattern: ^(latest|v?[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]{1,3}([-+][a-z0-9.]{1,16})?)?)$
                      maxLength: 253
                  apiVersion:
                    type: string
                    enum:
                    - v1
                    - v1alpha1
                    description: 'The API version that your Rancher provider serves. Default: "v1".'
          etcdOperator:
            type: object
            description: How the etcd operator is installed.
            properties:
              manifestURL:
                type: string
                pattern: ^https?://[^\s@]+$
                maxLength: 2048
                description: 'The operator''s release manifest. Default: "https://raw.githubusercontent.com/etcd-io/etcd-operator/v0.2.0/dist/install-v0.2.0.yaml".'
              sha256:
                type: string
                pattern: ^[0-9a-f]{64}$
                maxLength: 253
                description: 'Its checksum. Default: "6e2b9383fee9e70873994f01c52556d82bc193d43ad66e3cd9cbb680b81d82d8".'
              installerImage:
                type: string
                minLength: 1
                description: 'An image with sh, curl, sha256sum and kubectl. Default: "alpine/k8s:1.34.1".'
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
