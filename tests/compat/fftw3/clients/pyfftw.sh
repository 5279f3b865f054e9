#!/usr/bin/env bash
# pyFFTW's own tests, once fetch_pyfftw_tests.sh has brought them: a quick part, or what pytest is told.
# Usage: pyfftw.sh BUILD_FOLDER [ARGUMENT_FOR_PYTEST...]
source "$(dirname "$0")/common.sh"
need "$python" -c 'import pyfftw, pytest, scipy'
need cp -r "$build/pyfftw/tests" .

pytest=("$python" -m pytest -q -p no:cacheprovider --disable-warnings --tb=short)
if (($# > 1)); then
    on_route "${ROUTE:-any}" "${pytest[@]}" "${@:2}"
    exit
fi
on_route host "${pytest[@]}" tests/test_pyfftw_{wisdom,call,class_misc}.py tests/test_r2r.py
on_route portable "${pytest[@]}" tests/test_pyfftw_{complex,real_forward,real_backward}.py \
    -k '(1d or 2d or wisdom_only or flags) and not time and not LongDouble'
