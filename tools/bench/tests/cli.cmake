# Runs clfft-bench as a user would:
# cmake -DBENCH=PROGRAM -DSKEWED_BENCH=PROGRAM -DRIVALLED_BENCH=PROGRAM -DCASES=FOLDER -DTEST=NAME -P cli.cmake
cmake_minimum_required(VERSION 3.21)

# Leaves what the program printed in `output`.
function(ends_with expected)
    execute_process(COMMAND ${BENCH} ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(NOT status EQUAL expected)
        message(FATAL_ERROR "${ARGN}: status ${status}\n${output}${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

macro(succeeds)
    ends_with(0 ${ARGN})
endmacro()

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
    refuses("'voodoo' is not one of nvidia-ampere" 8 --imitate voodoo)
    refuses("cannot read" --cases no-such.cases)
    refuses("no-such.wisdom" 8 --wisdom no-such.wisdom)
    refuses("nothing to check" 8 --check --plan-only)
    refuses("chooses its own problems" --check --precision f64)
    refuses("cannot write no-such/chart.svg" 8 --check --device host --svg no-such/chart.svg)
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

    succeeds(--list-cases --random 3 --draw lengths)
    expect("${output}" "^[0-9]+ --kind c2c [^\n]*\n[0-9]+ --kind r2c [^\n]*\n[0-9]+ --kind c2r [^\n]*\n$")
    succeeds(--list-cases --random 2 --draw single)
    expect("${output}" "^[0-9]+x[0-9]+ [^\n]*--batch 1\n[0-9]+x[0-9]+x[0-9]+ [^\n]*--batch 1\n$")

    succeeds(--list-cases --random 60 --seed 7)
    set(drawn "${output}")
    file(WRITE drawn.cases "${drawn}")
    succeeds(--list-cases --cases drawn.cases)
    expect("${output}" "^${drawn}$")
endfunction()

function(test_endless_cases)
    refuses("/dev/zero is too long: the most allowed is 16777216 bytes" --cases /dev/zero)

    string(REPEAT " " 16777215 padding)
    file(WRITE longest.cases "${padding}8")
    succeeds(--list-cases --cases longest.cases)
    expect("${output}" "^8 --kind c2c")
    file(APPEND longest.cases "\n")
    refuses("longest.cases is too long" --list-cases --cases longest.cases)
    file(REMOVE longest.cases)
endfunction()

# While one run measures 16 points, a rival saves its own entries for 8 and for 16. The run names the file by a link.
function(test_shared_wisdom)
    set(tune --tune=0.001 --plan-only)
    file(REMOVE_RECURSE wisdom rival.wisdom link.wisdom)
    file(MAKE_DIRECTORY wisdom)
    file(CREATE_LINK wisdom/shared link.wisdom SYMBOLIC)
    succeeds(8 16 ${tune} --wisdom rival.wisdom)
    file(READ rival.wisdom rivals)
    string(REGEX REPLACE "\\|[^|\n]*\n" "| split=77\n" rivals "${rivals}")
    file(WRITE rival.wisdom "${rivals}")

    set(BENCH ${RIVALLED_BENCH})
    succeeds(16 ${tune} --wisdom link.wisdom)
    file(READ wisdom/shared merged)
    expect("${merged}" " 8:8[^\n]*split=77\n")
    expect("${merged}" " 16:16.*\nend 2\n$")
    if(merged MATCHES " 16:16[^\n]*split=77" OR output MATCHES "rival got the lock")
        message(SEND_ERROR "the older entry won, or the folder was not locked:\n${merged}${output}")
    endif()
    file(GLOB left wisdom/*)
    expect("${left}" "^[^;]*/shared$")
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
        500 --kind istft --frame 32 --hop 8
        64 --callback
    ]])
    succeeds(--cases kinds.cases --batch 32 --algorithm portable)
endfunction()

# FFTW is the one peer that needs no compiling. Where it is missing, its column holds dashes.
function(test_peers)
    file(WRITE peers.cases "6x10 --kind c2r\n6x10 --kind rconv --filter 3x3\n500 --kind stft --frame 32 --hop 8\n")
    succeeds(--cases peers.cases --batch 32 --algorithm portable --peers=fftw)
    expect("${output}" "FFTW us\n([^\n]*[-0-9]\n)+\nGeometric means")
    if(output MATCHES "times as fast as FFTW")
        succeeds(6x10 --kind c2r --device host --peers=fftw)
        expect("${output}" "times as fast as FFTW \\(1 of 1 cases")
    endif()
endfunction()

function(test_svg)
    file(REMOVE chart.svg)
    succeeds(64 --batch 16 --algorithm portable --svg chart.svg)
    file(READ chart.svg chart)
    expect("${chart}" "^<svg .*c2c f32 64.*</svg>\n$")
endfunction()

# The host device compiles nothing. What only an OpenCL device runs is seen in the list.
function(test_sweep)
    succeeds(--check --device host)
    expect("${output}" "^clfft-ct [0-9.]+ accuracy check\nDevice: +host.*\nPlatform: .+\nDriver: .+\n")
    expect("${output}" "\nprimes by Bluestein +[0-9]+ +0\\.[0-9]+ +0\\.[0-9]+ +0\\.[0-9]+\n")
    expect("${output}" "\nPASS: [0-9]+ right, 0 wrong, 0 not run. 0 fell back[^\n]*\n$")

    succeeds(--help)
    string(REGEX MATCH "--kind KIND +([^\n]*)" unused "${output}")
    string(REGEX MATCHALL "[a-z][a-z0-9]+" kinds "${CMAKE_MATCH_1}")
    list(REMOVE_ITEM kinds default)
    succeeds(--check --list-cases)
    foreach(kind ${kinds} dct2 dct3 dct4 dst2 dst3 dst4)
        expect("${output}" "--kind ${kind} --precision f16 [^\n]*--algorithm portable")
        expect("${output}" "--kind ${kind} --precision f(32|64) --batch [0-9]+( --(filter|mode|frame|hop) [a-z0-9]+)*\n")
    endforeach()
    expect("${output}" "--inverse --algorithm textbook")
    set(listed "${output}")
    file(WRITE sweep.cases "${listed}")
    succeeds(--list-cases --cases sweep.cases)
    string(COMPARE EQUAL "${output}" "${listed}" same)
    expect("the list reads back: ${same}" "1$")
endfunction()

function(test_wrong_results)
    file(WRITE two.cases "64 --batch 32\n64 --batch 32 --precision f16\n")
    succeeds(--check --cases two.cases --algorithm portable)
    expect("${output}" "\nPASS: 2 right")

    # The skew is far below the rounding of f16.
    set(BENCH ${SKEWED_BENCH})
    ends_with(1 --check --cases two.cases --algorithm portable)
    expect("${output}" "\nWRONG: 64 --kind c2c --precision f32 --batch 32[^\n]*\n +The error is 2...e-07, and the bound 1.89e-07")
    expect("${output}" "\nFAIL: 1 right, 1 wrong, 0 not run")
    ends_with(1 --check --cases two.cases --algorithm portable --json)
    expect("${output}" "^{[^\n]*\"right\": false[^\n]*}\n{[^\n]*\"right\": true[^\n]*}\n{\"verdict\": \"FAIL\"[^\n]*\"driver\"[^\n]*}\n$")
endfunction()

function(test_findings)
    file(WRITE findings.cases "64 --precision f64 --traits f64=0\n64 --traits local_bytes=0\n")
    ends_with(1 --check --cases findings.cases --batch 32)
    expect("${output}" "\nNOT RUN: 64 [^\n]*f64=0\n +precision is f64, but")
    expect("${output}" "\nFELL BACK: 64 [^\n]*local_bytes=0\n +The device's work-groups or local memory")
    expect("${output}" "\nINCOMPLETE: 1 right, 0 wrong, 1 not run. 1 fell back")
    ends_with(1 --check --cases findings.cases --batch 32 --json)
    expect("${output}" "\"failure\": \"precision is f64.*\"fallback\": \"The device's.*\"verdict\": \"INCOMPLETE\"")

    # NVIDIA's assembly is an error anywhere else.
    succeeds(--check 1024 --batch 5 --traits gpu_kernels=1,group_size=64,ptx=1,chain=1,local_bytes=4096)
    if(NOT output MATCHES "Device: +NVIDIA")
        expect("${output}" "\nFELL BACK: 1024 [^\n]*\n +The device refused a faster plan.*\nPASS: 1 right.* 1 fell back")
    endif()
endfunction()

# FFTW runs beside any device, since nothing is timed. A length of 1 has no error, and so no mark.
function(test_error_chart)
    file(REMOVE errors.svg)
    succeeds(--check 1 64 60 61 16 --batch 64 --precision f64 --device host --peers=fftw --svg errors.svg)
    file(READ errors.svg chart)
    set(point "[0-9.]+,[0-9.]+ ")
    foreach(panel "powers of two:${point}${point}" "smooth lengths:${point}" "large primes:${point}")
        string(REPLACE ":" "</text>\n[^\n]*\n<polyline [^\n]*points='" pattern "${panel}")
        expect("${chart}" "^<svg .*>f64, ${pattern}'/>.*</svg>\n$")
    endforeach()
    if(NOT output MATCHES " -\n")
        expect("${output}" "\nf64 powers of two +(0\\.[89]|1\\.[012]). \\(2\\)\n.*\nall +[01]\\... \\(4\\)\n")
        expect("${chart}" ">FFTW<")
    endif()
endfunction()

cmake_language(CALL test_${TEST})
