#!/usr/bin/env bash
# Builds a program for each library through find_package, which must refuse a version that it is not.
source "$(dirname "$0")/common.sh"
write_consumer
version=$(sed -n 's/^#define CLFFT_CT_VERSION "\([0-9.]*\)".*/\1/p' "$root/include/clfft_ct.h")

build consumer build -DROUTE=find_package -DFROM="$prefix" -DVERSION="$version"
run_programs build

if "$cmake" build -DVERSION=$((${version%%.*} + 1)) >refusal 2>&1; then fail "A later major version was accepted."; fi
grep -F "version: $version" refusal
