#!/bin/sh
# Installs the conda-forge packages that a file lists into a folder; with no installer, says how to.
set -eu
list=$1 folder=$2

if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
    cat >&2 <<END
These checks need the programs in $list, which come from conda-forge.
Put micromamba (one file), mamba or conda on the PATH, and then try again:
  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
'make test' needs none of them.
END
    exit 1
fi
echo "Installing the programs in $list into $folder/"
rm -rf "$folder"
"$installer" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge --file "$list"
