#!/usr/bin/env bash
# Fails if one of the given libraries reaches OpenCL or the allocator without passing through the layer.
set -euo pipefail
imports=$(nm --dynamic --undefined-only "$@")
grep -q __wrap_clCreateBuffer <<<"$imports"
if grep -E ' (cl[A-Z][A-Za-z]*|[mcv]alloc|realloc(array)?|aligned_alloc|(posix_)?memalign|strn?dup|v?asprintf)(@|$)' <<<"$imports"; then
    echo "Add those functions to tests/faults/layer."
    exit 1
fi
