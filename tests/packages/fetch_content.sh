#!/usr/bin/env bash
# FetchContent from a git URL, in a parent that installs the libraries and has strong habits of its own.
source "$(dirname "$0")/common.sh"
need command -v git
write_consumer
copy_source source
export GIT_CONFIG_GLOBAL=/dev/null
git -C source init --quiet --initial-branch=main
git -C source add .
git -C source -c user.name=test -c user.email= commit --quiet --message=Copy

build consumer build -DROUTE=fetch_content -DFROM="file://$work/source" -DCLFFT_CT_INSTALL=ON \
    -DCMAKE_INSTALL_LIBDIR=lib/deeper '-DCMAKE_INSTALL_RPATH=$ORIGIN/../lib/deeper' \
    -DCMAKE_C_VISIBILITY_PRESET=hidden -DCMAKE_UNITY_BUILD=ON -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON \
    -DCMAKE_C_EXTENSIONS=OFF
"$cmake" --install build --prefix installed

rm -rf source build consumer
run_programs installed/bin
