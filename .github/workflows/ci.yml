name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}

      - if: runner.os != 'Windows'
        run: npm test

      # The other tests script their sessions in a POSIX shell.
      - if: runner.os == 'Windows'
        run: npm start -- --version
      - if: runner.os == 'Windows'
        run: npm run check -- packages/guards packages/prune packages/shell

      - name: Install the tarball and use it
        shell: bash
        env:
          TFORGE_HOME: ${{ runner.temp }}/tforge
          CLAUDE_CONFIG_DIR: ${{ runner.temp }}/claude
        run: |
          npm pack ./apps/cli
          npm install --global ./tforge-*.tgz
          tforge
          tforge init --agent claude-code --yes
          tforge doctor --agent claude-code
          tforge exec -- git status
          tforge map find completionCommand
          tforge uninstall --yes

  packaging:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: sudo apt-get update && sudo apt-get install --yes fish tmux zsh
      - run: npm run test:packaging
      # The runner's image has Chromium on the PATH.
      - run: npx vitest run --project full dashboard
