# Deleting a namespace deletes the Usages in it, and then the clusters that they protected. This policy refuses to
# delete a namespace while one of function-cluster's protection Usages is inside.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: function-cluster-namespace-protection
spec:
  failurePolicy: Fail
  paramKind:
    apiVersion: protection.crossplane.io/v1beta1
    kind: Usage
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [namespaces]
        operations: [DELETE]
  validations:
    # The policy runs once for each Usage that the binding finds, so reaching this rule is reason enough.
    - expression: "false"
      reason: Forbidden
      message: This namespace holds a protected cluster. Set spec.deletionProtection to false in its claim first.
      messageExpression: string(params.spec.reason)
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: function-cluster-namespace-protection
spec:
  policyName: function-cluster-namespace-protection
  validationActions: [Deny]
  paramRef:
    # With no namespace given, Usages are looked for in the one that is being deleted.
    selector:
      matchLabels:
        cluster.fn.crossplane.io/protection: "true"
    parameterNotFoundAction: Allow
