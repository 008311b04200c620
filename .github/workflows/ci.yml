name: CI

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions: {}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@6044e13b5dc448c55e2357c09f80417699197238 # v6.2.0
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Serve the demo shop
        run: node dist/cli/index.js demo --serve 8080 > /dev/null 2>&1 &
      - name: Meet its trap
        id: unknown
        uses: ./
        with:
          start_url: http://127.0.0.1:8080
          delay_ms: 0
          comment: never
          fail_on: never
      - name: Pass once the trap is accepted
        uses: ./
        with:
          start_url: http://127.0.0.1:8080
          delay_ms: 0
          comment: never
          baseline: ${{ steps.unknown.outputs.proposed_baseline_path }}
      - name: Check that the first run found it
        env:
          VERDICT: ${{ steps.unknown.outputs.verdict }}
        run: test "$VERDICT" = fail
