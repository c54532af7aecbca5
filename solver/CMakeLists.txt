cubelens_library(cubelens_solver
    SOURCES
        cube/cube.cpp cube/face.cpp cube/move.cpp cube/pieces.cpp cube/random.cpp cube/validity.cpp
        notation/cube_text.cpp notation/links.cpp notation/move_text.cpp notation/pasted_text.cpp notation/words.cpp
        tables/cache.cpp tables/coordinates.cpp tables/symmetry.cpp tables/two_phase_tables.cpp
        tables/breadth_first.cpp tables/reduced_coordinate.cpp
        methods/fast.cpp methods/pocket.cpp methods/scramble.cpp methods/solution.cpp methods/solve.cpp
        methods/two_phase_search.cpp
    PUBLIC cubelens_data Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash)
