# Which folder may use which. Each is compiled against a folder of links to only those, so any other #include fails.

set(uses_data data)
set(uses_solver ${uses_data} solver)
set(uses_calibration ${uses_solver} calibration)
set(uses_scanner ${uses_calibration} scanner)
set(uses_workflow ${uses_scanner} workflow)
# Down to here is the core, which opens no file and no device.
set(uses_platform ${uses_workflow} platform)
foreach(front_end samples bindings cli gui web)
    set(uses_${front_end} ${uses_platform} ${front_end})
endforeach()
set(uses_tests ${uses_samples} bindings cli gui web tests)

# Call it first in each top folder's CMakeLists.txt.
function(cubelens_layer name)
    set(view ${PROJECT_BINARY_DIR}/layers/${name})
    file(REMOVE_RECURSE ${view})
    file(MAKE_DIRECTORY ${view})
    foreach(folder ${uses_${name}})
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${view}/${folder} SYMBOLIC)
    endforeach()
    include_directories(${view})
endfunction()
