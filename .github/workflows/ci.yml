name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: '${{ runner.temp }}/bin/micromamba' }
      - name: Let bubblewrap make user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run lint
      - run: npm test
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends pgbouncer squid
      - run: npm run test:slow
      - run: npm run test:install
      - run: npm run test:frameworks
      - run: sudo apt-get install --yes --no-install-recommends promtool
      - run: npm run test:monitoring
      - run: npm run test:browser

  faults:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      matrix: { seed: [1, 2, 3] }
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: '${{ runner.temp }}/bin/micromamba' }
      - name: Let bubblewrap make user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:faults -- --seed ${{ matrix.seed }}

  kind:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      KUBECONFIG: ${{ github.workspace }}/../kubeconfig
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: '${{ runner.temp }}/bin/micromamba' }
      - uses: helm/kind-action@v1
        with: { install_only: true }
      - name: Let bubblewrap make user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: deploy/kind/images.sh "$(jq -r .version package.json)"
      - name: Route to the pods, which the driver's contract suite dials
        run: |
          sudo ip route add 10.244.0.0/16 via \
            "$(docker inspect --format '{{.NetworkSettings.Networks.kind.IPAddress}}' moim-control-plane)"
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends prometheus
      - run: npm run test:cluster
