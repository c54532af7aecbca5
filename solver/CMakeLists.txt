cubelens_layer(solver)

cubelens_library(cubelens_solver
    SOURCES
        puzzle/cube.cpp puzzle/face.cpp puzzle/face_turns.cpp puzzle/move.cpp puzzle/packed.cpp
        puzzle/pieces.cpp puzzle/puzzle.cpp puzzle/random.cpp puzzle/validity.cpp puzzle/big_cubes.cpp
        puzzle/mending.cpp puzzle/net.cpp puzzle/completions.cpp puzzle/twists.cpp
        notation/cube_text.cpp notation/links.cpp notation/move_text.cpp notation/words.cpp
        notation/move_list.cpp notation/net_text.cpp notation/sticker_text.cpp notation/row_text.cpp
        notation/cube_list.cpp notation/listed_cube.cpp notation/puzzle_name.cpp notation/scramble_text.cpp
        notation/wrapping.cpp notation/dictation.cpp
        tables/table_store.cpp tables/coordinates.cpp tables/symmetry.cpp tables/axis_graph.cpp tables/axis_index.cpp
        tables/phase_one_tables.cpp tables/phase_two_tables.cpp tables/optimal_tables.cpp
        tables/breadth_first.cpp tables/reduced_coordinate.cpp tables/small_tables.cpp
        tables/catalogue.cpp
        goals/mask.cpp goals/goal.cpp goals/deepening.cpp goals/cases.cpp goals/plan.cpp
        methods/fast.cpp methods/pocket.cpp methods/scramble.cpp methods/solution.cpp methods/solve.cpp
        methods/two_phase_search.cpp methods/optimal.cpp methods/optimal_search.cpp methods/thistlethwaite.cpp
        methods/beginner.cpp methods/layers.cpp methods/big_fast.cpp methods/near_solved.cpp methods/big_towards.cpp
        course/centres.cpp course/course.cpp course/edges.cpp course/picture.cpp course/position.cpp
        four/state.cpp four/centre_tables.cpp four/pairing_table.cpp four/reduction.cpp
        big/state.cpp big/coordinate.cpp big/keys.cpp big/costs.cpp big/phases.cpp big/beam.cpp big/reduction.cpp
        methods/compare.cpp methods/cfop.cpp methods/roux.cpp methods/zz.cpp methods/staged.cpp methods/robot.cpp
        methods/aims.cpp methods/partial.cpp methods/practice_cubes.cpp methods/relay.cpp methods/views.cpp
        methods/option_text.cpp methods/turn_costs.cpp methods/unwinding.cpp
        methods/simulator.cpp methods/solution_text.cpp methods/tally.cpp
        review/account.cpp review/analysis.cpp review/report.cpp review/times.cpp
    PUBLIC cubelens_data Threads::Threads
    PRIVATE Boost::headers nlohmann_json::nlohmann_json)
