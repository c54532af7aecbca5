cubelens_layer(samples)

cubelens_library(cubelens_renderer
    SOURCES renderer/film.cpp renderer/renderer.cpp renderer/rooms.cpp renderer/straight_faces.cpp
    PUBLIC cubelens_solver opencv_core
    PRIVATE opencv_imgcodecs opencv_imgproc opencv_videoio)

add_executable(make-samples renderer/make_samples.cpp)
target_link_libraries(make-samples PRIVATE cubelens_renderer cubelens_sources)

add_executable(make-lessons renderer/make_lessons.cpp)
target_link_libraries(make-lessons PRIVATE cubelens_renderer cubelens_scanner)

add_executable(film-solve renderer/film_solve.cpp)
target_link_libraries(film-solve PRIVATE cubelens_renderer cubelens_sources)
