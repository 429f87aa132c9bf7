#!/usr/bin/env bash
# Builds Moim's images under a tag, and loads them into the Kind cluster, which it makes if there is none.
set -euo pipefail
cd "$(dirname "$0")/../.."
tag=$1

kind get clusters | grep -x moim >/dev/null || kind create cluster --config deploy/kind/cluster.yaml
for target in services sandbox; do
  docker build --file deploy/Dockerfile --target "$target" --tag "localhost/moim/$target:$tag" .
  kind load docker-image --name moim "localhost/moim/$target:$tag"
done
