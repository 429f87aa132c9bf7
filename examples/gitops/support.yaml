apiVersion: v1
kind: ConfigMap
metadata: { name: desk, namespace: support }
data:
  moim.yaml: |
    name: desk
    calls: [treasury/rates]
    a2a: { description: The front desk. }
  main.py: |
    import moim

    async def run(data):
        return (await moim.call("treasury/rates", data["question"])).text
---
apiVersion: moim.dev/v1alpha1
kind: Workflow
metadata: { name: desk, namespace: support }
spec:
  filesFrom: [{ configMapRef: { name: desk } }]
