#!/usr/bin/env bash
# add_subdirectory gives the libraries, and changes nothing else in the parent.
source "$(dirname "$0")/common.sh"
write_consumer
copy_source source
options=(-DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_INSTALL_PREFIX="$work/installed" -DFROM="$work/source")
"$cmake" -S consumer -B alone -DROUTE=none "${options[@]}"
"$cmake" -S consumer -B build -DROUTE=subdirectory "${options[@]}"

cache() {
    grep -vE '^(#|//|$|ROUTE|CLFFT_CT_|clfft[-_]ct|CMAKE_NUMBER_OF_MAKEFILES)' "$1/CMakeCache.txt" |
        sed "s:$work/$1::"
}
diff <(cache alone) <(cache build)

grep '"command".*/consumer/[a-z0-9]*\.c"' build/compile_commands.json >commands
if grep -E ' -([DOWf]|std)|/source/(src|kernels)' commands; then fail "Our flags reached the parent's programs."; fi
if grep -E '"file".*/source/(tools|tests|src/compat/mex)/' build/compile_commands.json; then
    fail "Those are built too."
fi
expect_output 'Total Tests: 0' "${cmake%cmake}ctest" --test-dir build --show-only
if compgen -G 'build/CPack*'; then fail "The parent got our package."; fi

"$cmake" --build build
run_programs build
"$cmake" --install build
diff <(cd installed && find . -not -type d | sort) <(printf './bin/%s\n' clfft fftw3 shared static)

rm -rf source build consumer
run_programs installed/bin static
