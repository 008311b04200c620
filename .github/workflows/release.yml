# To release: set the version in package.json, run `npm run bundle`, commit, and publish a GitHub release tagged vX.Y.Z.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  ci:
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  move-major-tag:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
      - name: Check the tag against package.json
        run: test "$TAG" = "v$(jq -r .version package.json)"
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
