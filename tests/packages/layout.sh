#!/usr/bin/env bash
# The installed files lie where the manual says, hide no other library, and show only public names.
source "$(dirname "$0")/common.sh"
cd "$prefix"

for library in clfft-ct clfft-ct-fftw3 clfft-ct-clfft; do
    soname=$(objdump -p "lib/lib$library.so" | awk '$1 == "SONAME" { print $2 }')
    [[ $soname =~ ^lib$library\.so\.[0-9]+$ && -L lib/$soname ]] || fail "The soname of $library is \"$soname\"."
done
ls include/clfft-ct/{clfft/clFFT.h,fftw3/fftw3.h} share/doc/clfft-ct/{CHANGELOG.md,docs/reference.md}
diff <(ls include) <(printf '%s\n' clfft-ct clfft_ct.h | sort)

names() { nm --defined-only --format=just-symbols "$@" | sort; }
diff <(names --dynamic lib/libclfft-ct.so) <(public_functions)
diff <(names --extern-only lib/libclfft-ct.a) <(public_functions)
# The 33 functions of clFFT's header, clfftInitSetupData and clfftLocalMemSize.
[[ $(names --dynamic lib/libclfft-ct-clfft.so | wc -l) == 35 ]]

while IFS= read -r file; do
    if objdump -p "$file" | grep -E 'R(UN)?PATH +(.*:)?/'; then fail "$file searches a fixed folder."; fi
done < <(find bin lib -type f \( -path 'bin/*' -o -name 'lib*.so.*' -o -name '*.mex' \))
