#!/usr/bin/env bash
# fftw-wisdom and fftwf-wisdom write our wisdom, and read it back.
source "$(dirname "$0")/common.sh"
need command -v fftw-wisdom fftwf-wisdom

for prefix in fftw fftwf; do
    LD_PRELOAD=$library $prefix-wisdom -n -v -o first cof64 rib12x10 ki8e10x6o01 cif16v3
    [[ $(head -n 1 first) == "(clfft-ct ${prefix}_wisdom 1" ]] || fail "The calls did not reach the library."
    [[ $(grep -c '^patient ' first) == 4 ]] || fail "The four shapes are not all there."
    LD_PRELOAD=$library $prefix-wisdom -n -w first -o second cof64
    diff first second
done

# A shape large enough for the device is measured there, and its winner is in the file.
CLFFT_CT_TRAITS=host_points=0 LD_PRELOAD=$library fftwf-wisdom -n -o measured cof131072
grep ' | c2c f32 ' measured
