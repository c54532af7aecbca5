cubelens_layer(scanner)

# Gives a source file a network's weights, as a string literal to include.
function(embed_weights folder name source)
    file(READ ${folder}/${name}.weights weights HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" weights "${weights}")
    file(CONFIGURE OUTPUT ${name}_weights.inc CONTENT "\"@weights@\"" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name}.weights)
    set_source_files_properties(${folder}/${source} PROPERTIES
        INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR} COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
embed_weights(decode namer network.cpp)
embed_weights(locate finder finder_network.cpp)

cubelens_library(cubelens_scanner
    SOURCES
        locate/cells.cpp locate/cube_search.cpp locate/face_score.cpp locate/finder_network.cpp locate/grid.cpp
        locate/haze.cpp locate/lighting.cpp locate/outlines.cpp locate/pose.cpp locate/pose_fit.cpp locate/pyramid.cpp
        locate/read.cpp locate/sampling.cpp locate/flat_cube.cpp locate/whole_cube.cpp locate/window.cpp
        decode/assembly.cpp decode/colour_model.cpp decode/decode.cpp decode/first_guesses.cpp decode/matching.cpp
        decode/observations.cpp decode/piece_search.cpp decode/ranking.cpp decode/scan_result.cpp decode/schemes.cpp
        decode/joints.cpp decode/mirror.cpp decode/pattern.cpp decode/verdict.cpp decode/namer.cpp decode/network.cpp
        decode/orbit_search.cpp decode/mishaps.cpp decode/notes.cpp decode/opinions.cpp decode/slips.cpp
        decode/scan_text.cpp
        follow/arrows.cpp follow/belief.cpp follow/colour_map.cpp follow/evenness.cpp follow/follower.cpp
        follow/guidance.cpp follow/palette.cpp follow/plan.cpp follow/stance.cpp follow/stance_search.cpp
        follow/surroundings.cpp follow/tracker.cpp follow/evidence.cpp follow/lattice.cpp follow/layout.cpp
        follow/lineup.cpp follow/scribe.cpp follow/transcript.cpp
        session/alone.cpp session/annotate.cpp session/gathering.cpp session/likeness.cpp session/readings.cpp
        session/sides_seen.cpp session/veil.cpp session/viewfinder.cpp
    PUBLIC cubelens_calibration
    PRIVATE opencv_imgproc nlohmann_json::nlohmann_json)
if(EMSCRIPTEN)
    # OpenCV 4.6 chooses WebAssembly's vectors only for its own sources.
    set_property(SOURCE follow/colour_map.cpp locate/finder_network.cpp locate/pyramid.cpp APPEND PROPERTY
        COMPILE_OPTIONS -DCV_WASM_SIMD=1 --include=wasm_simd128.h)
endif()
