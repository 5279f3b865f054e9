#!/usr/bin/env bash
# Usage: pinned.sh PRINT_PLANS [--update]
# The plans of the benchmark's cases are those in pinned/. After a change that you have timed, give --update.
set -euo pipefail
here=$(dirname "$0")
cases=$here/../../tools/bench/cases
print_plans=$1 update=${2:-}

# Usage: pin NAME DEVICE TRAITS CASES...
pin() {
    local pinned=$here/pinned/$1.txt plans
    plans=$(for name in "${@:4}"; do "$print_plans" "$2" "$3" "$cases/$name.cases" || exit; done)
    if [[ $update == --update ]]; then echo "$plans" >"$pinned"; fi
    diff --unified "$pinned" - <<<"$plans"
}

pin h100 gpu "" gpu-{at-limit,headroom,single,jobs,pipelines,features}
pin h100-standard gpu extensions=0 gpu-{at-limit,headroom}
pin cpu cpu "" cpu cpu-pipelines
