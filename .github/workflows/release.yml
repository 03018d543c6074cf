# Releases a tag. docs/install.md says what must be set in the repository.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

concurrency: release-${{ github.ref }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
          check-latest: true
          cache: false # one tag cannot read another's
      - name: Let Chromium make its sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: go test ./... -timeout 30m

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    outputs:
      site: site-${{ github.run_attempt }} # Pages refuses a name that two attempts have used
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
          check-latest: true
          cache: false
      - name: Build the archives
        run: scripts/release.sh -o dist -v "$GITHUB_REF_NAME"
      - name: Render the notebooks with the released program
        run: |
          tar -xzf "dist/gamebook_${GITHUB_REF_NAME}_linux_amd64.tar.gz" -C "$RUNNER_TEMP" --strip-components 1
          "$RUNNER_TEMP/gamebook" report notebooks -o site
      - uses: actions/upload-artifact@v7
        with:
          name: archives
          path: dist
          if-no-files-found: error
          overwrite: true
      - uses: actions/upload-pages-artifact@v5
        with:
          name: site-${{ github.run_attempt }}
          path: site
          retention-days: 30

  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    outputs:
      latest: ${{ steps.latest.outputs.tag }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: archives
          path: dist
      - name: Publish the release
        run: scripts/publish.sh "$GITHUB_REF_NAME" dist
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Find the latest release
        id: latest
        if: ${{ !contains(github.ref_name, '-') }}
        run: |
          tag=$(gh release view --json tagName --jq .tagName)
          echo "tag=$tag" >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: [build, release]
    if: needs.release.outputs.latest == github.ref_name # not a pre-release, nor an old tag that is run again
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ needs.build.outputs.site }}
