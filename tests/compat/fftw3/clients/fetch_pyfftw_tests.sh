#!/usr/bin/env bash
# Debian's pyFFTW package leaves out its tests, so this takes them from Debian's source of it.
# Usage: fetch_pyfftw_tests.sh BUILD_FOLDER
mkdir -p "$1"
source "$(dirname "$0")/common.sh"
[[ ! -d $build/pyfftw/tests ]] || exit 0

mkdir -p lists/partial empty "$build/pyfftw"
echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian" \
    "$(source /etc/os-release && echo "$VERSION_CODENAME") main" >sources.list
apt=(apt-get -qq -oDir::Etc::SourceList="$work/sources.list" -oDir::Etc::SourceParts="$work/empty"
    -oDir::State::Lists="$work/lists" -oDir::Cache="$work/empty" -oAPT::Sandbox::User="$(id -un)")
"${apt[@]}" update
"${apt[@]}" source --download-only pyfftw
tar -xf pyfftw_*.orig.tar.* -C "$build/pyfftw" --strip-components=1 --wildcards '*/tests'
