name: Release

on:
  push:
    tags: ['v[0-9]*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod, cache: false}
      - run: .ci/run
      - run: scripts/dist "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with: {name: dist, path: dist, retention-days: 1}

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: {name: dist, path: dist}
      - name: Publish the archives
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: Only linux/amd64 has been run. The other archives have only been compiled. CHANGELOG.md lists the changes.
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "$NOTES"
