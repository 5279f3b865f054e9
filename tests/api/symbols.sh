#!/usr/bin/env bash
# The library exports only its own names, and has no way to print, exit or abort.
# Usage: symbols.sh LIBRARY
set -euo pipefail

names() { nm --dynamic --format=posix "$1" "$2" | sed 's/[@ ].*//'; }
exported=$(names --defined-only "$1")
imported=$(names --undefined-only "$1")

grep -qx clfft_ct_plan_create <<<"$exported"
if grep -v '^clfft_ct_' <<<"$exported"; then
    echo "Those names must not be exported." >&2
    exit 1
fi
if grep -xE 'abort|_?exit|__assert_fail|(__)?printf(_chk)?|puts|perror|stdout|stderr' <<<"$imported"; then
    echo "The library must not use those." >&2
    exit 1
fi
