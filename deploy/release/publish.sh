#!/usr/bin/env bash
# Publishes a release: both images with their SBOMs, and the chart. It signs each by its digest.
#
# Usage: deploy/release/publish.sh REPOSITORY FOLDER [FLAG FOR COSIGN...]
#   REPOSITORY  such as registry.example.com/moim
#   FOLDER      has TARGET-ARCHITECTURE.tar from `docker save`, and the tarball and wheel from `npm run package`.
#               The files for a release page are left in FOLDER/release.
# Without flags, cosign signs with the identity of the CI job. It needs cosign 3, crane, syft, helm and jq.
set -euo pipefail
shopt -s inherit_errexit

repository=${1:?name a repository}
folder=$(realpath "${2:?name the folder of the builds}")
signing=(--yes "${@:3}")
cd "$(dirname "$0")/../.."
version=$(jq -r .version package.json)
out=$folder/release
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

TARGETS=(services sandbox)
ARCHITECTURES=(amd64 arm64)
# An SBOM without these has missed the bundles, the console or the runner's packages.
declare -A EXPECTED=([services]='npm/fastify npm/react' [sandbox]='pypi/httpx pypi/uv')

fail() {
  echo "publish.sh: $*" >&2
  exit 1
}

sbom_of() { echo "$out/$1-$version-$2.cdx.json"; }

# The sbom-cataloger reads the list of bundled npm packages, which the image has as a file.
describe() {
  local target=$1 architecture=$2 archive=$folder/$1-$2.tar built package
  [[ -f $archive ]] || fail "there is no $archive"
  built=$(tar -xOf "$archive" "$(tar -xOf "$archive" manifest.json | jq -r '.[0].Config')" | jq -r .architecture)
  [[ $built == "$architecture" ]] || fail "$archive is for $built"
  SYFT_CHECK_FOR_APP_UPDATE=false SYFT_FILE_METADATA_SELECTION=none syft scan --quiet "docker-archive:$archive" \
    --select-catalogers +sbom-cataloger --source-name "$repository/$target" --source-version "$version" \
    --output "cyclonedx-json@1.6=$(sbom_of "$target" "$architecture")"
  for package in ${EXPECTED[$target]}; do
    jq -e --arg start "pkg:$package@" 'any(.components[]; .purl // "" | startswith($start))' \
      "$(sbom_of "$target" "$architecture")" >/dev/null || fail "the SBOM of $archive lacks $package"
  done
}

# Prints the image's name, with its tag and digest. The version's tag comes last, so it never names an unsigned image.
publish_image() {
  local target=$1 name=$repository/$1 architecture image digest manifests=()
  for architecture in "${ARCHITECTURES[@]}"; do
    image=$(crane push "$folder/$target-$architecture.tar" "$name:build-$version-$architecture")
    cosign attest "${signing[@]}" --type cyclonedx --predicate "$(sbom_of "$target" "$architecture")" "$image" >&2
    manifests+=(--manifest "$image")
  done
  crane index append --docker-empty-base "${manifests[@]}" --tag "$name:build-$version" >&2
  digest=$(crane digest "$name:build-$version")
  cosign sign "${signing[@]}" --recursive "$name@$digest" >&2
  crane tag "$name@$digest" "$version" >&2
  echo "$name:$version@$digest"
}

rm -rf "$out"
mkdir "$out"
cp "$folder/moim-$version.tgz" "$folder/moim-$version"-*.whl "$out"
for target in "${TARGETS[@]}"; do
  for architecture in "${ARCHITECTURES[@]}"; do describe "$target" "$architecture"; done
done

# The chart names the images by digest, so its signature covers them too.
cp -RL charts/moim "$work"
for target in "${TARGETS[@]}"; do
  image=$(publish_image "$target")
  sed -i "s|localhost/moim/$target:$version\$|$image|" "$work/moim/values.yaml"
  grep -qF "$image" "$work/moim/values.yaml" || fail "the chart's values.yaml does not name $target:$version"
  echo "$image" >>"$out/digests.txt"
done

helm package "$work/moim" --destination "$work"
helm push "$work/moim-$version.tgz" "oci://$repository/charts" 2>&1 | tee "$work/pushed"
digest=$(sed -n 's/^Digest: //p' "$work/pushed")
cosign sign "${signing[@]}" "$repository/charts/moim@$digest"
echo "$repository/charts/moim:$version@$digest" >>"$out/digests.txt"

(cd "$out" && sha256sum -- * >"$work/SHA256SUMS")
mv "$work/SHA256SUMS" "$out"
cosign sign-blob "${signing[@]}" --bundle "$out/SHA256SUMS.sigstore.json" "$out/SHA256SUMS"
cat "$out/digests.txt"
