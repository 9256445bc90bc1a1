# docs/ci.md describes this run, and how to do each step of it on your own machine.
name: Nightly

on:
  schedule:
    - cron: '23 2 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      jobs: ${{ steps.plan.outputs.jobs }}
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - id: plan
        run: |
          jobs=$(make -s nightly-plan)
          echo "jobs=$jobs" >>"$GITHUB_OUTPUT"

  run:
    name: ${{ matrix.build }} ${{ matrix.shard }}
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.jobs) }}
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v5
        if: matrix.cache
        with:
          path: ~/.cache/clconform/drivers
          key: driver-${{ matrix.build }}-${{ hashFiles('matrix/*') }}
      - run: make nightly-run
        env:
          BUILD: ${{ matrix.build }}
          SHARD: ${{ matrix.shard }}
          SELECT: ${{ matrix.drivers }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shards-${{ strategy.job-index }}
          path: |
            nightly/shards/*/*.result.json
            nightly/shards/*/logs
          overwrite: true
          retention-days: 14

  # Opt in with the repository variable GPU_RUNNERS.
  gpu:
    name: ${{ matrix.runner }}
    if: vars.GPU_RUNNERS != ''
    runs-on: [self-hosted, '${{ matrix.runner }}']
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(vars.GPU_RUNNERS || '[{"runner":"none"}]') }}
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod, cache: false}
      - run: make nightly-run
        env:
          BUILD: ${{ matrix.runner }}
          SELECT: --device gpu ${{ matrix.flags }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shards-gpu-${{ strategy.job-index }}
          path: |
            nightly/shards/*/*.result.json
            nightly/shards/*/logs
          overwrite: true
          retention-days: 14

  report:
    needs: [run, gpu]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # for the branch nightly-results
    outputs:
      site: ${{ steps.site.outcome }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - uses: actions/download-artifact@v8
        with: {pattern: 'shards-*', path: nightly/shards, merge-multiple: true}
      - id: history
        run: scripts/nightly-history open nightly/history
      - run: make nightly-report
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: head -c 1000000 nightly/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && steps.history.outcome == 'success' }}
        run: scripts/nightly-history save nightly/history
      - id: site
        if: ${{ !cancelled() && hashFiles('site/index.html') != '' }}
        uses: actions/upload-pages-artifact@v4
        with: {path: site}

  deploy:
    needs: report
    if: ${{ !cancelled() && needs.report.outputs.site == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        driver: [pocl-latest, intel-latest]
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - uses: mamba-org/setup-micromamba@v2
      - run: make nightly-fuzz
        env:
          DRIVER: ${{ matrix.driver }}
          SEED: ${{ github.run_number }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: fuzz-${{ matrix.driver }}
          path: nightly/fuzz
          if-no-files-found: ignore
          overwrite: true

  faults:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: actions/setup-go@v6
        with: {go-version-file: go.mod}
      - run: make test-faults
