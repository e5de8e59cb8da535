# A tag such as v1.0.0 makes a draft release. Started by hand, it only builds the packages.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, so that the packages ask for no newer libraries than Debian 12 has.
          - os: ubuntu-22.04
            launcher: target/packaging/deb/opt/shiftlens/bin/shiftlens
          - os: ubuntu-22.04-arm
            launcher: target/packaging/deb/opt/shiftlens/bin/shiftlens
          - os: macos-15
            launcher: /Volumes/Shiftlens/Shiftlens.app/Contents/MacOS/Shiftlens
          - os: macos-15-intel
            launcher: /Volumes/Shiftlens/Shiftlens.app/Contents/MacOS/Shiftlens
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - name: Keep the Windows packages of the x86-64 machine, which ran them under Wine
        if: matrix.os == 'ubuntu-22.04-arm'
        run: rm target/installers/*-windows-*
      - if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress -Pinstaller verify -DskipTests
      - if: runner.os == 'macOS'
        run: hdiutil attach target/installers/*.dmg
      - name: Start the packaged program, and compare its version with the tag
        env:
          LAUNCHER: ${{ matrix.launcher }}
        run: |
          version=$("$LAUNCHER" --version)
          echo "$version"
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$version" = "Shiftlens ${GITHUB_REF_NAME#v}" ]
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/installers/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum shiftlens-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes shiftlens-* SHA256SUMS
