# Runs clfft-bench as a user would: cmake -DBENCH=PROGRAM -DCASES=FOLDER -DTEST=NAME -P cli.cmake
cmake_minimum_required(VERSION 3.21)

# Leaves what the program printed in `output`.
function(succeeds)
    execute_process(COMMAND ${BENCH} ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}: status ${status}\n${output}${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect text pattern)
    if(NOT text MATCHES "${pattern}")
        message(SEND_ERROR "expected '${pattern}' in:\n${text}")
    endif()
endfunction()

function(refuses pattern)
    execute_process(COMMAND ${BENCH} ${ARGN} RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE errors)
    expect("${ARGN}: ${status}" ": 1$")
    expect("${errors}" "clfft-bench: .*${pattern}")
endfunction()

function(test_bad_input)
    refuses("too small" 0)
    refuses("negative" -4)
    refuses("'12x' is not written like" 12x)
    refuses("too large" 99999999999999999999)
    refuses("more than 8 axes" 2x2x2x2x2x2x2x2x2)
    refuses("." 4294967296x4294967296)
    refuses("unknown option '--fast'" --fast)
    refuses("needs a value" 8 --batch)
    refuses("'1e3' is not a whole number" 8 --batch 1e3)
    refuses("'fht' is not one of c2c" 8 --kind fht)
    refuses("--hop '0'" 4096 --kind stft --hop 0)
    refuses("are for conv" 8 --filter 3)
    refuses("'numpy' is not one of" 8 --peers=numpy)
    refuses("no-such-device" 8 --device no-such-device)
    refuses("cannot read" --cases no-such.cases)
    refuses("no-such.wisdom" 8 --wisdom no-such.wisdom)
endfunction()

function(test_cases_file)
    string(ASCII 239 187 191 byte_order_mark)
    file(WRITE windows.cases "${byte_order_mark}# two cases\r\n\r\n 8X4\t--Kind R2C # real\r\n16 --batch=3")
    succeeds(--list-cases --precision f16 --cases windows.cases)
    expect("${output}" "^8x4 --kind r2c --precision f16 --batch 1\n16 --kind c2c --precision f16 --batch 3\n$")
    file(WRITE broken.cases "8\n\n8 --kind fht\n")
    refuses("broken.cases, line 3: --kind 'fht'" --cases broken.cases)

    file(GLOB shipped ${CASES}/*.cases)
    foreach(path ${shipped})
        succeeds(--list-cases --cases ${path})
    endforeach()

    succeeds(--list-cases --random 60 --seed 7)
    set(drawn "${output}")
    file(WRITE drawn.cases "${drawn}")
    succeeds(--list-cases --cases drawn.cases)
    expect("${output}" "^${drawn}$")
endfunction()

function(test_json)
    succeeds(8x16 --batch 8 --algorithm portable --json)
    expect("${output}" "^{[^\n]*}\n$")
    foreach(field library=clfft-ct device=.+ kind=c2c precision=f32 shape=8x16 batch=8 time_us=[0-9].* plan_ms=[0-9].*
            error=[0-9].*e-0[78])
        string(REGEX MATCH "^[a-z_]+" key ${field})
        string(JSON value GET "${output}" ${key})
        expect("${key}=${value}" "^${field}$")
    endforeach()
    succeeds(8x16 --algorithm portable --json --plan-only)
    expect("${output}" "plan_ms")
endfunction()

# The exit status says that every result was inside the error bound.
function(test_kinds)
    file(WRITE kinds.cases [[
        64 --inverse --in-place
        6x10 --kind r2c --pitch 16
        6x10 --kind c2r --in-place
        4x6x5 --axes 1 --planes
        64 --precision f16
        64 --host
        60 --kind dct2
        60 --kind conv --filter 7 --mode same
        60 --kind rconv
        500 --kind stft --frame 32 --hop 8
        64 --callback
    ]])
    succeeds(--cases kinds.cases --batch 32 --algorithm portable)
endfunction()

# FFTW is the one peer that needs no compiling. Where it is missing, its column holds dashes.
function(test_peers)
    file(WRITE peers.cases "6x10 --kind c2r\n6x10 --kind rconv --filter 3x3\n500 --kind stft --frame 32 --hop 8\n")
    succeeds(--cases peers.cases --batch 32 --algorithm portable --peers=fftw)
    expect("${output}" "FFTW us\n([^\n]*[-0-9]\n)+\nGeometric means")
endfunction()

function(test_svg)
    file(REMOVE chart.svg)
    succeeds(64 --batch 16 --algorithm portable --svg chart.svg)
    file(READ chart.svg chart)
    expect("${chart}" "^<svg .*c2c f32 64.*</svg>\n$")
endfunction()

cmake_language(CALL test_${TEST})
