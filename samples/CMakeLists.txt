cubelens_layer(samples)

cubelens_library(cubelens_renderer
    SOURCES renderer/cuber.cpp renderer/film.cpp renderer/renderer.cpp renderer/rooms.cpp
    PUBLIC cubelens_solver opencv_core
    PRIVATE opencv_imgcodecs opencv_imgproc opencv_videoio)

# What the networks are trained on.
cubelens_library(cubelens_training
    SOURCES
        renderer/backdrops.cpp renderer/chance.cpp renderer/finishes.cpp renderer/sensor.cpp renderer/shapes.cpp
        renderer/straight_faces.cpp renderer/tracer.cpp renderer/wild.cpp
    PUBLIC cubelens_renderer opencv_imgproc
    PRIVATE opencv_imgcodecs)

add_executable(make-samples renderer/make_samples.cpp)
target_link_libraries(make-samples PRIVATE cubelens_renderer cubelens_sources)

add_executable(make-lessons renderer/make_lessons.cpp)
target_link_libraries(make-lessons PRIVATE cubelens_training cubelens_scanner)

add_executable(make-windows renderer/make_windows.cpp)
target_link_libraries(make-windows PRIVATE cubelens_training cubelens_scanner)

add_executable(film-solve renderer/film_solve.cpp)
target_link_libraries(film-solve PRIVATE cubelens_renderer cubelens_sources)

add_executable(film-cuber renderer/film_cuber.cpp)
target_link_libraries(film-cuber PRIVATE cubelens_renderer cubelens_store opencv_videoio)
