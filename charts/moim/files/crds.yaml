# Written by "npm run generate".
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: tenants.moim.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
spec:
  group: moim.dev
  scope: Namespaced
  names:
    kind: Tenant
    singular: tenant
    plural: tenants
    categories:
      - moim
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Namespaces
          type: string
          jsonPath: .spec.namespaces
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: A team, with its quotas, its audiences and its namespaces
          properties:
            spec:
              type: object
              description: A team, with its quotas, its audiences and its namespaces
              properties:
                name:
                  type: string
                  description: Its name in Moim, if that is not metadata.name
                quotas:
                  type: object
                  description: One that is left out is no limit
                  properties:
                    workflows:
                      type: integer
                    cpu:
                      x-kubernetes-int-or-string: true
                    memory:
                      x-kubernetes-int-or-string: true
                    turns:
                      type: integer
                    storage:
                      x-kubernetes-int-or-string: true
                audiences:
                  type: array
                  description: Those that its agents may name in a token
                  maxItems: 64
                  items:
                    type: object
                    required:
                      - audience
                      - issuers
                    properties:
                      audience:
                        type: string
                        description: A token's `aud`
                      issuers:
                        type: array
                        description: Whose customers the token may name
                        maxItems: 16
                        items:
                          type: string
                namespaces:
                  type: array
                  description: Their resources belong to this tenant
                  maxItems: 64
                  items:
                    type: string
                deletionPolicy:
                  type: string
                  description: 'When it is pruned: Keep (the default), or Delete, after which its
                    name cannot be used again'
                  enum:
                    - Keep
                    - Delete
                adopt:
                  type: boolean
                  description: Take the object over if it exists and no source manages it
                suspend:
                  type: boolean
                  description: Compare it, and change nothing
            status:
              type: object
              required:
                - observedGeneration
              properties:
                observedGeneration:
                  type: integer
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - observedGeneration
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        enum:
                          - Ready
                          - Reconciling
                          - Stalled
                      status:
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                      reason:
                        type: string
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                      lastTransitionTime:
                        type: string
                tenant:
                  type: string
                revision:
                  type: integer
                  description: The revision of a workflow that serves
                lastDrift:
                  type: object
                  description: The latest change by hand that was found
                  required:
                    - time
                    - fields
                  properties:
                    time:
                      type: string
                    fields:
                      type: array
                      items:
                        type: string
              default:
                observedGeneration: -1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: tenantroles.moim.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
spec:
  group: moim.dev
  scope: Namespaced
  names:
    kind: TenantRole
    singular: tenantrole
    plural: tenantroles
    categories:
      - moim
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Tenant
          type: string
          jsonPath: .status.tenant
        - name: Member
          type: string
          jsonPath: .spec.member
        - name: Group
          type: string
          jsonPath: .spec.group
        - name: Role
          type: string
          jsonPath: .spec.role
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: The role of a member or a group in a tenant
          required:
            - spec
          properties:
            spec:
              type: object
              description: The role of a member or a group in a tenant
              required:
                - role
              properties:
                member:
                  type: string
                  description: A member's name. Give this or group
                group:
                  type: string
                  description: A group of the identity provider
                role:
                  type: string
                  enum:
                    - owner
                    - developer
                    - viewer
                allow:
                  type: array
                  description: Permissions beyond the role
                  maxItems: 64
                  items:
                    type: string
                    enum:
                      - tenant:read
                      - member:read
                      - workflow:read
                      - secret:read
                      - key:read
                      - grant:read
                      - task:read
                      - a2a_agent:read
                      - workflow:write
                      - secret:write
                      - key:write
                      - log:read
                      - task:cancel
                      - a2a_agent:call
                      - a2a_agent:write
                      - workflow:delete
                      - grant:write
                      - conversation:read
                      - conversation:erase
                      - audit:read
                      - token:read
                      - token:write
                      - member:write
                      - doubt:resolve
                      - webhook:write
                deny:
                  type: array
                  description: Permissions of the role that are left out
                  maxItems: 64
                  items:
                    type: string
                    enum:
                      - tenant:read
                      - member:read
                      - workflow:read
                      - secret:read
                      - key:read
                      - grant:read
                      - task:read
                      - a2a_agent:read
                      - workflow:write
                      - secret:write
                      - key:write
                      - log:read
                      - task:cancel
                      - a2a_agent:call
                      - a2a_agent:write
                      - workflow:delete
                      - grant:write
                      - conversation:read
                      - conversation:erase
                      - audit:read
                      - token:read
                      - token:write
                      - member:write
                      - doubt:resolve
                      - webhook:write
                deletionPolicy:
                  type: string
                  description: 'When it is pruned: Delete (the default) ends the access, and Keep
                    does not'
                  enum:
                    - Delete
                    - Keep
                tenant:
                  type: string
                  description: By default the one that the namespace is bound to
                adopt:
                  type: boolean
                  description: Take the object over if it exists and no source manages it
                suspend:
                  type: boolean
                  description: Compare it, and change nothing
            status:
              type: object
              required:
                - observedGeneration
              properties:
                observedGeneration:
                  type: integer
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - observedGeneration
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        enum:
                          - Ready
                          - Reconciling
                          - Stalled
                      status:
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                      reason:
                        type: string
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                      lastTransitionTime:
                        type: string
                tenant:
                  type: string
                revision:
                  type: integer
                  description: The revision of a workflow that serves
                lastDrift:
                  type: object
                  description: The latest change by hand that was found
                  required:
                    - time
                    - fields
                  properties:
                    time:
                      type: string
                    fields:
                      type: array
                      items:
                        type: string
              default:
                observedGeneration: -1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: externalagents.moim.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
spec:
  group: moim.dev
  scope: Namespaced
  names:
    kind: ExternalAgent
    singular: externalagent
    plural: externalagents
    categories:
      - moim
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Tenant
          type: string
          jsonPath: .status.tenant
        - name: Card
          type: string
          jsonPath: .spec.cardUrl
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: An A2A agent that runs elsewhere
          required:
            - spec
          properties:
            spec:
              type: object
              description: An A2A agent that runs elsewhere
              required:
                - cardUrl
              properties:
                name:
                  type: string
                  description: Its name in Moim, if that is not metadata.name
                cardUrl:
                  type: string
                  description: The card's URL. For a bare origin, the well-known path
                credentialHeader:
                  type: string
                  description: 'Carries the credential as it is. By default it goes as
                    "Authorization: Bearer"'
                listed:
                  type: boolean
                concurrency:
                  type: integer
                users:
                  type: object
                  description: Without it, the agent is told nothing of customers
                  required:
                    - audience
                    - issuers
                  properties:
                    audience:
                      type: string
                      description: Of the token that each call for a customer carries
                    issuers:
                      type: array
                      description: Whose customers it takes
                      maxItems: 16
                      items:
                        type: string
                    required:
                      type: boolean
                      description: Refuse a call that has no such customer
                    direct:
                      type: boolean
                      description: Take a customer's own token in place of an Auth Key
                credentialFrom:
                  type: object
                  required:
                    - secretKeyRef
                  properties:
                    secretKeyRef:
                      type: object
                      required:
                        - name
                        - key
                      properties:
                        name:
                          type: string
                        key:
                          type: string
                timeout:
                  type: string
                  description: For a turn, and for its wait in the queue
                deletionPolicy:
                  type: string
                  description: 'When it is pruned: Stop (the default) keeps its tasks, Keep lets
                    it serve, Delete erases it'
                  enum:
                    - Stop
                    - Keep
                    - Delete
                tenant:
                  type: string
                  description: By default the one that the namespace is bound to
                adopt:
                  type: boolean
                  description: Take the object over if it exists and no source manages it
                suspend:
                  type: boolean
                  description: Compare it, and change nothing
            status:
              type: object
              required:
                - observedGeneration
              properties:
                observedGeneration:
                  type: integer
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - observedGeneration
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        enum:
                          - Ready
                          - Reconciling
                          - Stalled
                      status:
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                      reason:
                        type: string
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                      lastTransitionTime:
                        type: string
                tenant:
                  type: string
                revision:
                  type: integer
                  description: The revision of a workflow that serves
                lastDrift:
                  type: object
                  description: The latest change by hand that was found
                  required:
                    - time
                    - fields
                  properties:
                    time:
                      type: string
                    fields:
                      type: array
                      items:
                        type: string
              default:
                observedGeneration: -1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workflows.moim.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
spec:
  group: moim.dev
  scope: Namespaced
  names:
    kind: Workflow
    singular: workflow
    plural: workflows
    categories:
      - moim
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Tenant
          type: string
          jsonPath: .status.tenant
        - name: Revision
          type: integer
          jsonPath: .status.revision
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: A workflow, with its code and its secrets
          properties:
            spec:
              type: object
              description: A workflow, with its code and its secrets
              properties:
                name:
                  type: string
                  description: Its name in Moim, if that is not metadata.name
                folder:
                  type: string
                  description: 'Only for "moim apply": a folder, relative to this file'
                filesFrom:
                  type: array
                  description: Each key of these ConfigMaps is a file, in the folder that path
                    names
                  maxItems: 32
                  items:
                    type: object
                    required:
                      - configMapRef
                    properties:
                      configMapRef:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                      path:
                        type: string
                files:
                  type: object
                  description: Texts by path. They replace files from elsewhere
                  additionalProperties:
                    type: string
                manifest:
                  type: object
                  description: Keys of moim.yaml. They are merged into that file, if there is one
                  properties:
                    env:
                      type: object
                      additionalProperties:
                        type: string
                      nullable: true
                    a2a:
                      type: object
                      properties:
                        version:
                          type: string
                      x-kubernetes-preserve-unknown-fields: true
                      nullable: true
                  x-kubernetes-preserve-unknown-fields: true
                secretsFrom:
                  type: array
                  description: Each key of these Secrets is a secret of the workflow
                  maxItems: 32
                  items:
                    type: object
                    required:
                      - secretRef
                    properties:
                      secretRef:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                secrets:
                  type: array
                  description: Single keys of Secrets, under names of your choice
                  maxItems: 256
                  items:
                    type: object
                    required:
                      - name
                      - secretKeyRef
                    properties:
                      name:
                        type: string
                      secretKeyRef:
                        type: object
                        required:
                          - name
                          - key
                        properties:
                          name:
                            type: string
                          key:
                            type: string
                deletionPolicy:
                  type: string
                  description: 'When it is pruned: Stop (the default) keeps its tasks, Keep lets
                    it serve, Delete erases it'
                  enum:
                    - Stop
                    - Keep
                    - Delete
                tenant:
                  type: string
                  description: By default the one that the namespace is bound to
                adopt:
                  type: boolean
                  description: Take the object over if it exists and no source manages it
                suspend:
                  type: boolean
                  description: Compare it, and change nothing
            status:
              type: object
              required:
                - observedGeneration
              properties:
                observedGeneration:
                  type: integer
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - observedGeneration
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        enum:
                          - Ready
                          - Reconciling
                          - Stalled
                      status:
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                      reason:
                        type: string
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                      lastTransitionTime:
                        type: string
                tenant:
                  type: string
                revision:
                  type: integer
                  description: The revision of a workflow that serves
                lastDrift:
                  type: object
                  description: The latest change by hand that was found
                  required:
                    - time
                    - fields
                  properties:
                    time:
                      type: string
                    fields:
                      type: array
                      items:
                        type: string
              default:
                observedGeneration: -1
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: grants.moim.dev
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
spec:
  group: moim.dev
  scope: Namespaced
  names:
    kind: Grant
    singular: grant
    plural: grants
    categories:
      - moim
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Tenant
          type: string
          jsonPath: .status.tenant
        - name: Agent
          type: string
          jsonPath: .spec.agent
        - name: Caller
          type: string
          jsonPath: .spec.caller
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
        - name: Status
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].message
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: A tenant's consent that a workflow calls one of its agents
          required:
            - spec
          properties:
            spec:
              type: object
              description: A tenant's consent that a workflow calls one of its agents
              required:
                - agent
                - caller
              properties:
                agent:
                  type: string
                  description: An agent of this tenant
                caller:
                  type: string
                  description: The workflow that may call it, as tenant/name. It must name the
                    agent in its calls
                deletionPolicy:
                  type: string
                  description: 'When it is pruned: Delete (the default) ends the access, and Keep
                    does not'
                  enum:
                    - Delete
                    - Keep
                tenant:
                  type: string
                  description: By default the one that the namespace is bound to
                adopt:
                  type: boolean
                  description: Take the object over if it exists and no source manages it
                suspend:
                  type: boolean
                  description: Compare it, and change nothing
            status:
              type: object
              required:
                - observedGeneration
              properties:
                observedGeneration:
                  type: integer
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - observedGeneration
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        enum:
                          - Ready
                          - Reconciling
                          - Stalled
                      status:
                        type: string
                        enum:
                          - 'True'
                          - 'False'
                      reason:
                        type: string
                      message:
                        type: string
                      observedGeneration:
                        type: integer
                      lastTransitionTime:
                        type: string
                tenant:
                  type: string
                revision:
                  type: integer
                  description: The revision of a workflow that serves
                lastDrift:
                  type: object
                  description: The latest change by hand that was found
                  required:
                    - time
                    - fields
                  properties:
                    time:
                      type: string
                    fields:
                      type: array
                      items:
                        type: string
              default:
                observedGeneration: -1
