#!/usr/bin/env bash
# Installs into an empty prefix, and uses the result as a user would: through pkg-config, from the
# README's first C program and from C++.
# Usage: installed.sh CMAKE BUILD_FOLDER README CC CXX
set -euo pipefail
cmake=$1 build=$2 readme=$3 cc=$4 cxx=$5

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$cmake" --install "$build" --prefix "$work/prefix"
test -f prefix/lib/libclfft-ct.a
if [[ -e $build/bin/clfft-bench ]]; then prefix/bin/clfft-bench --version; fi

read -ra flags <<<"$(PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig pkg-config --cflags --libs clfft-ct)"
flags+=(-Wall -Wextra -Werror "-Wl,-rpath,$work/prefix/lib")

awk '/^```c$/ { inside = 1; next } inside && /^```/ { exit } inside' "$readme" >first.c
"$cc" -std=c11 first.c -o first "${flags[@]}" -lm
./first

cat >version.cpp <<'PROGRAM'
#include <clfft_ct.h>
#include <cstring>
int main() { return std::strcmp(clfft_ct_version(), CLFFT_CT_VERSION); }
PROGRAM
"$cxx" -std=c++11 -pedantic version.cpp -o version "${flags[@]}"
./version
