#!/bin/sh
# Puts uv at .tools/bin/uv, by whatever means this machine has.
set -eu
mkdir -p .tools/bin
if found=$(command -v uv); then
    ln -sf "$found" .tools/bin/uv
    exit
fi
echo "Installing uv into .tools/"
if python3 -m pip --version >/dev/null 2>&1; then
    python3 -m pip install --quiet --quiet --upgrade --target .tools/uv uv
else
    python3 -c 'import ensurepip' 2>/dev/null || scripts/install_packages.sh python3-venv
    python3 -m venv .tools/uv
    .tools/uv/bin/pip install --quiet uv
fi
ln -sf ../uv/bin/uv .tools/bin/uv
