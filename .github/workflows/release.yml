name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

concurrency: release-${{ github.ref }}

# The jobs that run packages' code can publish and sign nothing.
jobs:
  packages:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with: { persist-credentials: false }
      - name: Check that the tag is the version
        run: |
          version=v$(jq -r .version package.json)
          [[ $GITHUB_REF_NAME == "$version" ]] || { echo "::error::The tag is $GITHUB_REF_NAME, but package.json has $version"; exit 1; }
      - uses: mamba-org/setup-micromamba@add3a49764cedee8ee24e82dfde87f5bc2914462 # v2.0.7
        with: { micromamba-binary-path: '${{ runner.temp }}/bin/micromamba' }
      - run: npm run package
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: build-packages
          path: |
            dist/packages/*.tgz
            dist/packages/*.whl
          if-no-files-found: error

  images:
    strategy:
      matrix:
        include:
          - { architecture: amd64, runner: ubuntu-24.04 }
          - { architecture: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with: { persist-credentials: false }
      - name: Build
        run: |
          for target in services sandbox; do
            docker build --pull --file deploy/Dockerfile --target "$target" --tag "moim/$target" \
              --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" \
              --label "org.opencontainers.image.revision=$GITHUB_SHA" \
              --label "org.opencontainers.image.version=${GITHUB_REF_NAME#v}" .
            docker save --output "$RUNNER_TEMP/$target-$ARCHITECTURE.tar" "moim/$target"
          done
      - name: Check that they start
        run: |
          docker run --rm moim/services moim --version
          docker run --rm --entrypoint python moim/sandbox -c 'import moim_runner.supervisor'
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: build-${{ matrix.architecture }}
          path: ${{ runner.temp }}/*.tar
          if-no-files-found: error
          retention-days: 7

  publish:
    needs: [packages, images]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
      # For the certificate that cosign signs with.
      id-token: write
    defaults:
      run:
        # A login shell has the environment's programs on PATH.
        shell: bash -elo pipefail {0}
    steps:
      - uses: actions/checkout@fbc6f3992d24b796d5a048ff273f7fcc4a7b6c09 # v5.1.0
        with: { persist-credentials: false }
      - uses: mamba-org/setup-micromamba@add3a49764cedee8ee24e82dfde87f5bc2914462 # v2.0.7
        with:
          environment-name: release
          create-args: cosign=3.0.4 syft=1.44.0 crane=0.21.6 kubernetes-helm=4
      - uses: actions/download-artifact@634f93cb2916e3fdff6788551b99b062d0335ce0 # v5.0.0
        with: { pattern: build-*, merge-multiple: true, path: builds }
      - name: Publish and sign
        env:
          TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          deploy/release/publish.sh "ghcr.io/${GITHUB_REPOSITORY,,}" builds
      - name: Verify as a user would
        run: |
          while read -r artifact; do
            cosign verify "$artifact" --certificate-identity "$GITHUB_SERVER_URL/$GITHUB_WORKFLOW_REF" \
              --certificate-oidc-issuer https://token.actions.githubusercontent.com
          done <builds/release/digests.txt
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with: { name: release, path: builds/release, if-no-files-found: error }

  announce:
    needs: publish
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@634f93cb2916e3fdff6788551b99b062d0335ce0 # v5.0.0
        with: { name: release }
      - name: Make the release page
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag \
            --notes "$(sed 's/^/    /' digests.txt)" -- *
