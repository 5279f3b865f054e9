#!/usr/bin/env bash
# Builds a program for each library through pkg-config, and one in C++.
source "$(dirname "$0")/common.sh"
need command -v pkg-config
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
write_consumer

# Usage: compile COMPILER SOURCE PROGRAM FLAGS
compile() {
    local flags
    read -ra flags <<<"$4"
    "$1" -Wall -Wextra -pedantic -Werror -MD "$2" -o "$3" "${flags[@]}" "-Wl,-rpath,$prefix/lib"
    grep -qE "$prefix/.*/(clfft_ct|fftw3|clFFT)\.h" "$3.d" || fail "$2 did not get the installed header."
}

compile "$cc" consumer/core.c shared "-std=c11 $(pkg-config --cflags --libs clfft-ct)"
compile "$cc" consumer/core.c static \
    "$(pkg-config --cflags --libs --static clfft-ct | sed 's/-lclfft-ct/-l:libclfft-ct.a/')"
for name in fftw3 clfft; do compile "$cc" "consumer/$name.c" $name "$(pkg-config --cflags --libs clfft-ct-$name)"; done
run_programs .

need command -v c++
cat >version.cpp <<'PROGRAM'
#include <clfft_ct.h>
#include <iostream>
int main() { std::cout << CLFFT_CT_VERSION << " " << clfft_ct_version(); }
PROGRAM
compile c++ version.cpp version "-std=c++11 $(pkg-config --cflags --libs clfft-ct)"
version=$(pkg-config --modversion clfft-ct)
expect_output "$version $version" ./version
