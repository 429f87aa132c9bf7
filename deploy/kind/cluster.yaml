kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
name: moim
nodes:
  - role: control-plane
    extraPortMappings:
      - { containerPort: 30080, hostPort: 8080, listenAddress: 127.0.0.1 }
      - { containerPort: 30081, hostPort: 8081, listenAddress: 127.0.0.1 }
      - { containerPort: 30090, hostPort: 8090, listenAddress: 127.0.0.1 }
      - { containerPort: 30300, hostPort: 3000, listenAddress: 127.0.0.1 }
      - { containerPort: 30686, hostPort: 16686, listenAddress: 127.0.0.1 }
      - { containerPort: 30909, hostPort: 9090, listenAddress: 127.0.0.1 }
