# What the package tests share. Each works in an empty folder outside the checkout.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cmake=${CMAKE:-cmake} cc=${CC:-cc}
unset LD_LIBRARY_PATH

# install.sh leaves this link, to a folder with a prefix and a .deb.
installation=$PWD/installation
prefix=$(readlink -m "$installation")/prefix

source "$root/tests/support/script.sh"

# Usage: copy_source FOLDER
copy_source() {
    mkdir "$1"
    cp -R "$root"/{CMakeLists.txt,README.md,CHANGELOG.md,docs,include,kernels,src,tests,tools} "$1"
}

# Usage: build SOURCE BUILD_FOLDER [OPTION...]
build() {
    "$cmake" -S "$1" -B "$2" -DCMAKE_BUILD_TYPE=None "${@:3}"
    "$cmake" --build "$2"
}

first_c_block() { awk '/^```c$/ { inside = 1; next } inside && /^```/ { exit } inside' "$1"; }

# A user's project in ./consumer, with a program for each library. Two are the manual's own.
write_consumer() {
    cp -R "$root/tests/packages/consumer" .
    first_c_block "$root/README.md" >consumer/core.c
    first_c_block "$root/docs/clfft.md" >consumer/clfft.c
}

# Usage: expect_output TEXT COMMAND...
expect_output() {
    local output
    output=$("${@:2}")
    [[ $output == *"$1"* ]] || fail "${*:2} printed \"$output\", and not \"$1\"."
}

# Usage: run_programs FOLDER [NAME...]
# Each must be right, and must load the library that it is named after, by a versioned name.
run_programs() {
    local name names=("${@:2}") answer needed
    ((${#names[@]})) || names=(shared static fftw3 clfft)
    for name in "${names[@]}"; do
        answer="bin 2 is 8"
        [[ $name != clfft ]] || answer="bin 0 is 17"
        expect_output "$answer" "$1/$name"
        needed=$(objdump -p "$1/$name" | awk '$1 == "NEEDED" && /clfft-ct/ { print $2 }')
        case $name in
        static) [[ -z $needed ]] ;;
        shared) [[ $needed =~ ^libclfft-ct\.so\.[0-9]+$ ]] ;;
        *) [[ $needed =~ ^libclfft-ct-$name\.so\.[0-9]+$ ]] ;;
        esac || fail "The program $name loads \"$needed\"."
    done
}

header_without_comments() { sed -zE 's:/\*([^*]|\*+[^*/])*\*+/::g' "$root/include/clfft_ct.h"; }
public_functions() { header_without_comments | grep -oE 'clfft_ct_\w+\(' | tr -d '(' | sort; }
