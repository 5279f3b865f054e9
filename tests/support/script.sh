# What the test scripts share. Sourcing it moves to an empty folder, $work, which goes when the script ends.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$*" >&2
    exit 1
}

# Skips the test unless the command succeeds.
need() {
    "$@" >/dev/null 2>&1 && return
    echo "Skipped, because this failed: $*"
    exit 77
}
