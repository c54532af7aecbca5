cubelens_layer(workflow)

cubelens_library(cubelens_workflow
    SOURCES draft.cpp editing.cpp guiding.cpp instruction.cpp later_pictures.cpp playback.cpp repair.cpp
            scan_session.cpp scanning.cpp solving.cpp state.cpp teaching.cpp watcher.cpp workflow.cpp
    PUBLIC cubelens_scanner)
set_target_properties(cubelens_workflow PROPERTIES UNITY_BUILD OFF)
