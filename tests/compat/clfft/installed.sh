#!/usr/bin/env bash
# Installs into an empty prefix, and builds the manual's program through pkg-config.
# Usage: installed.sh CMAKE BUILD_FOLDER MANUAL CC
set -euo pipefail
cmake=$1 build=$2 manual=$3 cc=$4

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
for folder in src src/compat/clfft; do "$cmake" --install "$build/$folder" --prefix "$work/prefix"; done
test ! -e prefix/include/clFFT.h

read -ra flags <<<"$(PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig pkg-config --cflags --libs clfft-ct-clfft)"
sed -n '/^```c$/,/^```$/{/^```/!p}' "$manual" >program.c
"$cc" -std=c11 -Wall -Wextra -Werror -MD program.c -o program "${flags[@]}" "-Wl,-rpath,$work/prefix/lib"
grep -q clfft-ct/clfft/clFFT.h program.d
test "$(./program)" = "bin 0 is 17"

# The 33 functions of clFFT's header, clfftInitSetupData and clfftLocalMemSize.
test "$(nm --dynamic --defined-only prefix/lib/libclfft-ct-clfft.so | wc -l)" = 35
