#!/usr/bin/env bash
# Each installed tool has a well-formed man page, with an entry for every option of its --help.
source "$(dirname "$0")/common.sh"
need command -v groff

options() { grep -oE -- '--[a-z][a-z0-9-]*' | sort -u; }

for tool in "$prefix"/bin/*; do
    page=$prefix/share/man/man1/${tool##*/}.1
    groff -man -Tascii -ww -P-cbou -rHY=0 "$page" >text 2>warnings
    [[ ! -s warnings ]] || fail "$page: $(<warnings)"
    "$tool" --help | options >in_help
    grep -qx -- --version in_help
    diff in_help <(options <text)
    diff in_help <(grep -A1 -x .TP "$page" | tr -d '\\' | options)
done
