apiVersion: moim.dev/v1alpha1
kind: TenantRole
metadata: { name: owners, namespace: treasury }
spec: { group: treasury-leads, role: owner }
---
# In production, External Secrets or Vault writes this.
apiVersion: v1
kind: Secret
metadata: { name: rates, namespace: treasury }
stringData: { WON_PER_DOLLAR: '1400' }
---
apiVersion: moim.dev/v1alpha1
kind: Workflow
metadata: { name: rates, namespace: treasury }
spec:
  manifest:
    a2a: { description: Tells the exchange rate. }
  secretsFrom: [{ secretRef: { name: rates } }]
  files:
    main.py: |
      import os

      async def run(data):
          return f"A dollar costs {os.environ['WON_PER_DOLLAR']} won."
---
apiVersion: moim.dev/v1alpha1
kind: Grant
metadata: { name: rates-for-desk, namespace: treasury }
spec: { agent: rates, caller: support/desk }
