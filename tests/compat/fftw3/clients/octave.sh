#!/usr/bin/env bash
# Octave's own tests of fft, fft2 and fftw, and ours of fftn, for which Octave has none.
source "$(dirname "$0")/common.sh"
need command -v octave-cli
cp "$here/fftn.tst" .
tests=$(octave-cli --norc --eval 'disp(__octave_config_info__("octtestsdir"))')
need cp "$tests"/libinterp/corefcn/fft{,2}.cc-tst "$tests/libinterp/dldfcn/fftw.cc-tst" .

for route in ${ROUTES:-any portable}; do
    on_route "$route" octave-cli --norc --no-history --eval '
        for file = glob("*tst")(:).'\''
            [passed, count] = test(file{1}, "quiet", stdout);
            printf("%s: %d of %d\n", file{1}, passed, count);
            assert(count > 0 && passed == count);
        end'
done
