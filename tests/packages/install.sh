#!/usr/bin/env bash
# Installs a copy of the project and packs it. Then the copy and its build go, and the prefix moves.
source "$(dirname "$0")/common.sh"

copy_source source
build source build -DCLFFT_CT_TESTS=OFF -DCMAKE_INSTALL_PREFIX="$work/first"
"$cmake" --install build

mkdir kept
mv first kept/prefix
if type dpkg-shlibdeps file >/dev/null 2>&1; then
    "$cmake" --build build --target package
    mv build/*.deb kept
fi
folder=$(mktemp -d)
mv kept/* "$folder"
ln -sfn "$folder" "$installation"
