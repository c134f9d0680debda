#!/usr/bin/env bash
# Runs Gymnasium's own checks on the environment, then the training script. Python's packages go in .tools/python.
set -euo pipefail
cd "$(dirname "$0")"
tools=$(cd ../.. && pwd)/.tools/python

if ! "$tools/bin/python" -c 'import gymnasium' 2>/dev/null; then
  rm -rf "$tools"
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$tools" --channel conda-forge python 'gymnasium>=1,<2'
  else
    python3 -m venv "$tools"
    "$tools/bin/python" -m pip install --quiet 'gymnasium>=1,<2'
  fi
fi

export GEMFALL='node ../../apps/cli/dist/main.js' PYTHONDONTWRITEBYTECODE=1
"$tools/bin/python" -m unittest --quiet test_env
"$tools/bin/python" train.py
