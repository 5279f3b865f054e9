# What the client scripts share. Each takes the build folder as its first argument, and works in an empty folder.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(cd "$1" && pwd)
library=$build/lib/libclfft-ct-fftw3.so
python=/usr/bin/python3 # the one that Debian's packages are for

source "$here/../../../support/script.sh"

# Usage: on_route ROUTE COMMAND...
# Runs the command on the preloaded library, with its messages in the file `report`. A failed preload would
# go unnoticed, so the library must report executions on that route. The route "any" is the library's choice.
on_route() {
    local route=$1 counted=$1 status=0
    [[ $route != any ]] || route='' counted='(host|portable|tuned)'
    LD_PRELOAD=$library CLFFT_CT_FFTW_REPORT=1 CLFFT_CT_FFTW_ROUTE=$route "${@:2}" 2>report || status=$?
    cat report >&2
    ((status == 0)) || fail "$2 ended with status $status."
    grep -qE "^clfft-ct-fftw3: .* [1-9][0-9]* $counted" report || fail "No transform of $2 ran on route $1."
}
