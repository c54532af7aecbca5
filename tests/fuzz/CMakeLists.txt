# Every build compiles the fuzzers, so that they cannot rot. Only the "fuzz" preset, which has libFuzzer, links them.
add_library(fuzz-entry OBJECT entry.cpp)
target_link_libraries(fuzz-entry PRIVATE cubelens_settings)

function(cubelens_fuzzer name)
    if(CUBELENS_SANITIZE MATCHES fuzzer)
        add_executable(fuzz-${name} ${name}.cpp)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${name} OBJECT ${name}.cpp)
    endif()
    target_link_libraries(fuzz-${name} PRIVATE fuzz-entry ${ARGN})
endfunction()

cubelens_fuzzer(notation cubelens_solver)
cubelens_fuzzer(text_files cubelens_sources)
cubelens_fuzzer(pictures cubelens_sources)
cubelens_fuzzer(requests cubelens_web)
