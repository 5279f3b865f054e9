#!/usr/bin/env bash
# The installed tools find their library, peers and case files from the prefix.
source "$(dirname "$0")/common.sh"

expect_output KERNEL_ARGUMENTS "$prefix/bin/clfft-explain" 8 --source
"$prefix/bin/clfft-explain" 8 --html lesson.html
grep -q '<svg' lesson.html

bench=$prefix/bin/clfft-bench
need test -e "$bench"
diff -r "$root/tools/bench/cases" "$prefix/share/clfft-ct/cases"
expect_output 1024 "$bench" --list-cases --cases "$prefix/share/clfft-ct/cases/cpu.cases"
expect_output '"our clFFT"' "$bench" 64 --json --peers=our-clfft
for peer in "$prefix"/lib/clfft-ct/peers/*.so; do
    if ldd "$peer" | grep 'not found'; then fail "$peer cannot be loaded."; fi
done

if [[ -d $prefix/lib/clfft-ct/mex/octave ]] && command -v octave-cli; then
    expect_output 'sum 10' octave-cli --norc --no-history --path "$prefix/lib/clfft-ct/mex" \
        --eval 'y = clfft.fft([1 2 3 4]); printf("sum %g", y(1))'
fi
