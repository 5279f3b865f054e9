#!/usr/bin/env bash
# A Fortran program, linked with FFTW, prints the same numbers there and on our library.
source "$(dirname "$0")/common.sh"
need command -v gfortran
need pkg-config --exists fftw3 fftw3f

gfortran -ffpe-trap=invalid,zero,overflow -I"$(pkg-config --variable=includedir fftw3)" "$here/transforms.f90" -o program \
    -lfftw3_threads -lfftw3 -lfftw3f
./program >expected
for route in ${ROUTES:-any portable}; do
    on_route "$route" ./program >found
    paste expected found | awk '
        { error[$1] += ($2 - $4) ^ 2; size[$1] += $2 ^ 2; if ($1 != $3) wrong = 1 }
        END {
            for (name in size) {
                bound = name ~ /^single/ ? 1e-6 : 2e-15
                if (!(size[name] > 0 && error[name] <= bound ^ 2 * size[name])) { print name " differs"; wrong = 1 }
            }
            exit wrong || NR == 0
        }'
done
