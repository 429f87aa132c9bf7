# cluster.yaml maps these node ports to 8080, 8081 and 8090 on this machine.
publicUrl: http://localhost:8080
grpc: { publicAddress: 'localhost:8090', nodePort: 30090 }
settings: { MOIM_DEFAULT_AGENT: master }
gateway: { replicas: 1, service: { type: NodePort, nodePort: 30080 } }
adminApi: { service: { type: NodePort, nodePort: 30081 } }
taskWorker: { replicas: 1 }
# A trial should find each of its few traces.
collector: { endpoint: 'http://jaeger.moim.svc:4318', metrics: false, keepPercent: 100 }
