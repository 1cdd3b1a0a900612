name: Windows

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      ENVSCOPE_CACHE: /var/cache/envscope
    steps:
      - name: Install what the checkout needs
        run: |
          apt-get update -qq
          apt-get install -qq -y git curl bzip2 zstd ca-certificates python3 g++
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /var/cache/envscope
          key: windows-${{ hashFiles('installer/dependencies.sh', 'scripts/common.sh') }}
      - run: installer/build.sh
      - uses: actions/upload-artifact@v4
        with:
          name: programs
          path: build/windows/bin/envscope*.exe
      - if: startsWith(github.ref, 'refs/tags/')
        run: installer/package.sh --programs build/windows/bin
      - if: startsWith(github.ref, 'refs/tags/')
        uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages

  lab:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: programs
          path: programs
      - shell: powershell
        run: scripts\native-lab.ps1 -Cli programs\envscope-cli.exe -Scratch "$env:RUNNER_TEMP\lab"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: result-${{ matrix.system }}
          path: ${{ runner.temp }}\lab\result.json
