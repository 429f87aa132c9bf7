# The programs that Moim runs on. The launcher installs from here whichever of them PATH lacks.
name: moim
channels:
  - conda-forge
dependencies:
  - nodejs=24
  - postgresql=18
  - valkey-server=9
  - python=3.12
  - uv=0.12
  - bubblewrap=0.11
  # For the checks.
  - kubernetes-helm=4
  - kubernetes-client=1.34
  - docker-compose=5
  - go-nocgo=1.26
  - seaweedfs=4
  - traefik=3.7
  - openjdk=25
  - maven=3.9
  - actionlint=1.7
  - shellcheck=0.11
