#!/usr/bin/env bash
# Runs a real clFFT client, as Debian ships it, with our library preloaded. Exits with 77 if it is absent.
# Usage: clients.sh gpyfft|client LIBRARY
set -euo pipefail
client=$1 library=$2

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A failed preload falls back to the real library in silence, so the loader's own log is the proof.
on_our_library() {
    rm -f bindings.*
    LD_PRELOAD=$library LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings "$@" >output 2>&1 || {
        cat output
        return 1
    }
    grep -h "symbol .clfft[A-Z]" bindings.* | grep -v 'binding file [^ ]*libclFFT' >calls
    grep -q "to $library .*clfftEnqueueTransform" calls
    if grep -vF "to $library " calls; then
        echo "Those calls did not reach $library." >&2
        return 1
    fi
}

run_gpyfft() {
    /usr/bin/python3 -c 'import gpyfft, parameterized' 2>/dev/null || exit 77
    on_our_library /usr/bin/python3 -B -m unittest --buffer gpyfft.test.test_{gpyfftlib,gpyfft,batched,callback}
    tail -n 3 output
}

# The client wants exact zeros from a constant input, which lengths with no large prime factor give.
run_client() {
    command -v clFFT-client >/dev/null || exit 77
    local options
    while read -ra options; do
        on_our_library clFFT-client "${options[@]}"
        grep -F '*PASS*' output || {
            cat output
            return 1
        }
    done <<'CASES'
-x 1024 -b 3
-x 1000
-x 16 -y 8 --inv --outPlace --inLayout 2 --outLayout 2
-x 64 --inLayout 5 --outLayout 3 --outPlace
CASES
}

"run_$client"
