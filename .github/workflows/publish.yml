# Publishes the offline site on GitHub Pages and builds the Android app. docs/install.md has the set-up.
name: Publish

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: pip install ".[web]"
      - run: kingsburg site site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  pages:
    needs: site
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  apk:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install "flet[cli]==1.0.5"
      - name: Build the APK
        env:
          KEY_STORE: ${{ secrets.ANDROID_KEY_STORE }}
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [ -n "$KEY_STORE" ]; then
            export FLET_ANDROID_SIGNING_KEY_STORE="$RUNNER_TEMP/release.jks"
            base64 --decode <<< "$KEY_STORE" > "$FLET_ANDROID_SIGNING_KEY_STORE"
          else
            echo "::warning::No signing key is set, so this APK cannot update an earlier one."
          fi
          flet build apk --yes --no-rich-output --build-number "$GITHUB_RUN_NUMBER"
      - uses: actions/upload-artifact@v5
        with:
          name: apk
          path: build/apk/*.apk
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: apk
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: apk
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.apk --clobber
