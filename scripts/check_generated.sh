#!/bin/sh
# Fails if `make generate` changes any of the given files or folders.
set -eu
checksums() { find "$@" -type f -not -name '*.pyc' | sort | xargs cksum; }
before=$(checksums "$@")
make --no-print-directory generate
if [ "$before" != "$(checksums "$@")" ]; then
    echo "Generated files were out of date. They have been regenerated; commit them." >&2
    exit 1
fi
