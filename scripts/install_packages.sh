#!/bin/sh
# Installs those of the named Debian packages whose program is missing; without root, says how to.
set -eu
PATH="$PATH:/usr/sbin"

is_present() {
    case $1 in
    postgresql) command -v initdb || ls /usr/lib/postgresql/*/bin/initdb ;;
    chromium) command -v chromium-headless-shell || command -v chromium || command -v chromium-browser ;;
    firefox-esr) command -v firefox-esr || command -v firefox ;;
    webkit2gtk-driver) command -v WebKitWebDriver ;;
    xvfb) command -v Xvfb ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# The tests are quicker on Chromium's headless shell, which not every distribution has.
packages() {
    if apt-cache show chromium-headless-shell >/dev/null 2>&1; then
        echo "$missing" | sed 's/chromium/&-headless-shell/'
    else
        echo "$missing"
    fi
}

missing=
for package in "$@"; do
    is_present "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "Run this, and then try again: sudo apt-get install$(packages)" >&2
    exit 1
fi
echo "Installing with apt:$missing"
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
# shellcheck disable=SC2046
apt-get install -y -qq --no-install-recommends $(packages) >/dev/null
