name: CI

on:
  pull_request:
  # The deploy workflow calls this one for every push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        # The oldest that the package supports, and the one that Lambda runs.
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npx playwright install --with-deps chromium
      - run: npm test -- --thorough
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results-node-${{ matrix.node }}
          path: test-results

  infrastructure:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: conda create --yes --prefix .cache/tools --override-channels --channel conda-forge cfn-lint=1.47 actionlint=1.7
      - run: npm run check:infra

  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run check:package

  browsers:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v5
      # Debian has both browsers, but not Firefox's driver.
      - run: conda create --yes --prefix .cache/tools --override-channels --channel conda-forge geckodriver=0.37
      - name: Run the main job in Debian's WebKit and Firefox
        run: |
          docker run --rm --init --shm-size 2g --volume "$PWD:/verandah" --workdir /verandah node:24-bookworm bash -ec '
            apt-get update -qq
            DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends webkit2gtk-driver xvfb firefox-esr
            ln -s /verandah/.cache/tools/bin/geckodriver /usr/local/bin/
            npm ci
            npm run check:browsers
          '
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results-browsers
          path: test-results
