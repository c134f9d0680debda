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
  contents: read

jobs:
  rehearse:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    container: node:24-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: npm run release:dry-run

  # A job of its own, so that the tests never hold the right to publish.
  publish:
    if: inputs.publish
    needs: rehearse
    runs-on: ubuntu-latest
    container: node:24-bookworm
    permissions:
      contents: write
      id-token: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Refuse pending changesets
        run: |
          if compgen -G '.changeset/*.md'; then
            echo 'These changesets are pending: commit the result of "npm run release:version" first.'
            exit 1
          fi
      - run: npm run build
      - name: Name the repository, which npm compares with the workflow's
        run: |
          for folder in packages/* apps/cli; do
            (cd "$folder" && npm pkg set repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - name: Publish and tag
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          node scripts/pnpm.mjs exec changeset publish
          git push --tags
