# ./build-page adds this to OpenCV's own build, most of whose time would go into reading one header for every file.

function(cubelens_precompile_headers)
    foreach(module core imgproc)
        target_precompile_headers(opencv_${module} PRIVATE ${CMAKE_SOURCE_DIR}/modules/${module}/src/precomp.hpp)
    endforeach()
endfunction()

cmake_language(DEFER CALL cubelens_precompile_headers)
