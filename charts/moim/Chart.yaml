apiVersion: v2
name: moim
description: Turns a team's Python function into a durable A2A agent
version: 0.2.0
appVersion: 0.2.0
annotations:
  moim/telemetry-contract: '1'
# For an autoscaler's v2 API, and a disruption budget that lets unhealthy pods go.
kubeVersion: '>=1.28.0-0'
