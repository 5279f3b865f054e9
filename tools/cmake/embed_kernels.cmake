# Writes the kernel files FILES, which are relative to ROOT, into the C file OUTPUT.
#
# It adds two more. "numbered_names" gives each pass's copy of a function that pass's number.
# "hidden_names" follows the kernels when a user's callbacks do: it undefines their macros and renames
# whatever else they declare, so that the user may use the same names.
string(REPLACE "," ";" FILES "${FILES}")
set(arrays "")
set(table "")
set(names "")
set(macros "")
set(numbered "")

function(embed name contents)
    string(MAKE_C_IDENTIFIER "${name}" array)
    string(HEX "${contents}" hex)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    set(arrays "${arrays}static const unsigned char ${array}[] = {${bytes}0};\n" PARENT_SCOPE)
    set(table "${table}    {\"${name}\", ${array}},\n" PARENT_SCOPE)
endfunction()

# Appends to `list` the name that each match of `pattern` ends with.
function(collect list pattern code)
    string(REGEX MATCHALL "${pattern}" matches "${code}")
    list(TRANSFORM matches REPLACE "^.*[^A-Za-z0-9_]([A-Za-z_][A-Za-z0-9_]*)[^A-Za-z0-9_]*$" "\\1")
    set(${list} ${${list}} ${matches} PARENT_SCOPE)
endfunction()

foreach(file IN LISTS FILES)
    file(READ "${ROOT}/${file}" code)
    embed("${file}" "${code}")
    string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" code "\n${code}")
    string(REGEX REPLACE "[][;]" "@" code "${code}")
    collect(macros "\n#define [A-Za-z0-9_]+" "${code}")
    collect(names "\nINLINE [^(\n]*\\(|\n} [a-z_]+@|\ntypedef [^{@\n]* [a-z0-9_]+@|\nconstant [a-z_]+ [a-z_]+@" "${code}")
    if(code MATCHES "PASS->" AND file MATCHES "^(cpu|gpu)/")
        collect(numbered "\nINLINE [^(\n]*\\(" "${code}")
    endif()
    string(REGEX MATCHALL "\nenum [^}]*}" enums "${code}")
    collect(names "[ \n][A-Z][A-Z0-9_]+" "${enums}")
endforeach()

list(REMOVE_DUPLICATES numbered)
list(REMOVE_ITEM names ${numbered})
list(APPEND macros ${numbered})
list(TRANSFORM numbered REPLACE "^.+$" "#define \\0 PASTE(\\0_, PASS_NUMBER)\n")
string(JOIN "" numbered ${numbered})
embed(numbered_names "${numbered}")

list(FILTER names EXCLUDE REGEX "^clfft_ct_")
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE "^.+$" "#define \\0 user_\\0\n")
list(TRANSFORM macros REPLACE "^.+$" "#undef \\0\n")
string(JOIN "" hidden ${macros} ${names})
embed(hidden_names "${hidden}")
file(WRITE "${OUTPUT}" "#include \"runtime/source.h\"\n${arrays}const kernel_file kernel_files[] = {\n${table}};\n")
