#!/usr/bin/env bash
# Moim and the example bank on Kind. Run again, it upgrades them to the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."

for program in docker kind kubectl helm; do
  command -v "$program" >/dev/null || { echo "kind:up needs $program on PATH." >&2; exit 1; }
done

# A tag of its own, because pods keep an image whose name has not changed.
tag=dev-$(date +%s)
deploy/kind/images.sh "$tag"
helm --kube-context kind-moim upgrade --install moim charts/moim --namespace moim --create-namespace \
  --values deploy/kind/values.yaml --wait --timeout 10m --hide-notes \
  --set "images.services=localhost/moim/services:$tag,images.sandbox=localhost/moim/sandbox:$tag"

kubectl=(kubectl --context kind-moim --namespace moim)
"${kubectl[@]}" apply --kustomize deploy/monitoring
"${kubectl[@]}" exec deploy/moim-admin-api -- moim examples
cat <<END

  Gateway    http://localhost:8080, and gRPC on localhost:8090
  Console    http://localhost:8081. With the variables below, "npm run -s moim -- console" prints a link that signs in
  Traces     http://localhost:16686
  Dashboard  http://localhost:3000, and alerts at http://localhost:9090/alerts

For the CLI, such as "npm run -s moim -- chat master":

  export MOIM_URL=http://localhost:8081
  export MOIM_TOKEN=\$(${kubectl[*]} get secret moim-keys -o jsonpath='{.data.admin-token}' | base64 -d)
END
