cubelens_layer(workflow)

cubelens_library(cubelens_workflow
    SOURCES address.cpp desk.cpp draft.cpp eye.cpp instruction.cpp jobs.cpp narrator.cpp playback.cpp reconcile.cpp
            repair.cpp scan_session.cpp screen.cpp shelf.cpp teaching.cpp tuning.cpp work.cpp workflow.cpp
            stages/anywhere.cpp stages/browsing.cpp stages/checking.cpp stages/guiding.cpp stages/recovering.cpp
            stages/scanning.cpp stages/scanning_screen.cpp stages/solving.cpp
    PUBLIC cubelens_scanner)
