name: Release

on:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish to npm. Left off, the run is a rehearsal.
        type: boolean
        default: false

concurrency: release

permissions:
  contents: write

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    container: node:24-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: npm run release:dry-run
      - name: Publish and tag
        if: inputs.publish
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          if compgen -G '.changeset/*.md'; then
            echo 'These changesets are pending: commit the result of "npm run release:version" first.'
            exit 1
          fi
          npm config set //registry.npmjs.org/:_authToken "$NPM_TOKEN"
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          node scripts/pnpm.mjs exec changeset publish
          git push --tags
        shell: bash
