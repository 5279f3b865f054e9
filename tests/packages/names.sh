#!/usr/bin/env bash
# Every public name is in the reference page, and that page has no name that does not exist.
source "$(dirname "$0")/common.sh"
page=$root/docs/reference.md

prefixed() { grep -owE '(clfft_ct|CLFFT_CT)_\w+' | grep -vx CLFFT_CT_H | sort -u; }
variables() { grep -rhoE 'getenv\("\w+"\)' "$@" | cut -d '"' -f 2 | sort -u; }

variables "$root"/{src,tools} --include='*.[ch]' --exclude-dir=tests >variables
grep -qx CLFFT_CT_DEVICE variables
diff <({ header_without_comments && cat variables; } | prefixed) <(prefixed <"$page") ||
    fail "Names with < are missing from $page, and those with > do not exist."
while read -r name; do
    grep -qF "\`$name\`" "$page" || fail "The variable $name is missing from $page."
done <variables
for name in $(variables "$root/src" --exclude-dir=compat); do
    grep -qw "$name" "$root/include/clfft_ct.h" || fail "The variable $name is missing from the header."
done

# Each struct has a heading, and then a table with its fields in the first column.
header_without_comments | awk '
    /^typedef struct .* \{/ { name = $3; next }
    /^}/ { name = "" }
    name { gsub(/\[[^]]*\]/, ""); for (i = 1; i <= NF; i++) if ($i ~ /[,;]$/) print name "." $i }' |
    tr -d '*,;' | grep -v '\.reserved$' | sort >declared
grep -qx clfft_ct_layout.pitch declared
awk -F '|' '
    /^#/ { name = $0 ~ /^### `clfft_ct_/ ? substr($0, 5) : "" }
    name && $2 ~ /`/ { count = split($2, fields, ","); for (i = 1; i <= count; i++) print name "." fields[i] }
    ' "$page" | tr -d '` ' | sort >documented
diff declared documented || fail "Fields with < are missing from $page, and those with > do not exist."
