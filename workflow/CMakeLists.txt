cubelens_layer(workflow)

cubelens_library(cubelens_workflow
    SOURCES draft.cpp playback.cpp repair.cpp scan_session.cpp state.cpp workflow.cpp
    PUBLIC cubelens_scanner)
