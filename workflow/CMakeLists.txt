cubelens_layer(workflow)

cubelens_library(cubelens_workflow
    SOURCES address.cpp attempt.cpp charts.cpp desk.cpp draft.cpp drawing.cpp ending.cpp eye.cpp handwriting.cpp
            holder.cpp inks.cpp instruction.cpp jobs.cpp logbook.cpp narrator.cpp playback.cpp practice.cpp question.cpp
            reconcile.cpp reconstruction.cpp repair.cpp scan_session.cpp screen.cpp sheet.cpp shelf.cpp showing.cpp
            skills.cpp teaching.cpp tuning.cpp watch.cpp work.cpp workflow.cpp stages/aiming.cpp stages/anywhere.cpp
            stages/browsing.cpp stages/checking.cpp stages/clocking.cpp stages/guiding.cpp stages/guiding_screen.cpp
            stages/learning.cpp stages/pointing.cpp stages/recovering.cpp stages/reviewing.cpp stages/scanning.cpp
            stages/scanning_screen.cpp stages/solving.cpp stages/times.cpp stages/watching.cpp
    PUBLIC cubelens_scanner)
