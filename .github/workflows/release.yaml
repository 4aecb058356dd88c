name: Release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
permissions:
  contents: read
jobs:
  ci:
    uses: ./.github/workflows/ci.yaml
  publish:
    needs: ci
    # The programs use the C library, and an older one lets them run on more hosts.
    runs-on: ubuntu-22.04
    timeout-minutes: 40
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
          cache: false
      - name: Build
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME"
          echo "IMAGE=$image" >>"$GITHUB_ENV"
          docker build --build-arg VERSION="$GITHUB_REF_NAME" --tag "$image" .
          make dist VERSION="$GITHUB_REF_NAME" IMAGE="$image" HOMEPAGE="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          helm lint --strict dist/*.tgz
      - name: Publish the image and the chart
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push "$IMAGE"
          helm push dist/*.tgz "oci://ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/charts"
      - name: Publish the archives and the manifests
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*.{tar.gz,tgz,yaml} dist/SHA256SUMS
