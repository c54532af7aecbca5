cubelens_layer(platform)

if(EMSCRIPTEN)
    # The browser has the files, the camera and the codecs.
    cubelens_library(cubelens_sources
        SOURCES media/skills_text.cpp media/timing_text.cpp media/view_json.cpp media/work_text.cpp
        PUBLIC cubelens_workflow
        PRIVATE nlohmann_json::nlohmann_json)
    return()
endif()

cubelens_library(cubelens_store
    SOURCES store/algorithms.cpp store/files.cpp store/places.cpp store/table_cache.cpp store/text_file.cpp
    PUBLIC cubelens_solver
    PRIVATE Boost::headers nlohmann_json::nlohmann_json PkgConfig::xxhash)
target_include_directories(cubelens_store SYSTEM PRIVATE ${UTF8CPP_FOLDER})
if(WIN32)
    target_sources(cubelens_store PRIVATE system/windows.cpp
        INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${CMAKE_CURRENT_SOURCE_DIR}/system/program.rc>)
else()
    target_sources(cubelens_store PRIVATE system/posix.cpp store/sharing.cpp)
endif()
# Some x86 builds of xxHash can choose wider vectors, which takes half a millisecond off every start.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::xxhash)
check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h XXHASH_DISPATCHES)
target_compile_definitions(cubelens_store PRIVATE $<$<BOOL:${XXHASH_DISPATCHES}>:XXHASH_DISPATCHES>)

if(CUBELENS_TERMINAL)
    cubelens_library(cubelens_console
        SOURCES console/command.cpp console/interruption.cpp console/reporter.cpp
        PUBLIC cubelens_store
        PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
    target_compile_definitions(cubelens_console PRIVATE CUBELENS_VERSION="${PROJECT_VERSION}")
endif()

if(CUBELENS_SCANNER)
    # All of the platform that needs OpenCV, and the only code that links codecs.
    cubelens_library(cubelens_sources
        SOURCES media/animation.cpp media/clip.cpp media/colour_space.cpp media/converter.cpp media/files.cpp
                media/heic.cpp media/strict_decoder.cpp media/photo.cpp media/photo_format.cpp media/scan_file.cpp
                media/video.cpp media/view_json.cpp media/shelf_folder.cpp media/work_text.cpp media/crop_text.cpp
                media/skills_text.cpp media/recording.cpp media/times_folder.cpp media/timing_text.cpp
                media/name_order.cpp camera/camera.cpp camera/modes.cpp camera/webcam.cpp
                store/profiles.cpp
        PUBLIC cubelens_store cubelens_workflow
        PRIVATE Boost::headers nlohmann_json::nlohmann_json opencv_imgproc opencv_imgcodecs PkgConfig::ffmpeg
                PkgConfig::heif PkgConfig::webp PkgConfig::lcms PkgConfig::headers)
    if(WIN32)
        # Exiv2's pkg-config file does not name the last three, which a static link needs.
        target_link_libraries(cubelens_sources PRIVATE shlwapi psapi ws2_32 z)
    else()
        target_link_libraries(cubelens_sources PRIVATE PkgConfig::icu)
    endif()
    # The page's core has its own form of these functions, which a program can link in their place.
    set_source_files_properties(media/crop_text.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    # On Windows these bring the system's macros, which would reach the files after them.
    set_source_files_properties(media/name_order.cpp media/photo_format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    if(CUBELENS_V4L2)
        target_sources(cubelens_sources
            PRIVATE camera/device.cpp camera/exposure.cpp camera/pixels.cpp camera/stream.cpp)
        target_compile_definitions(cubelens_sources PUBLIC CUBELENS_V4L2)
    else()
        target_sources(cubelens_sources PRIVATE camera/capture.cpp)
        target_link_libraries(cubelens_sources PRIVATE opencv_videoio)
    endif()
    if(CUBELENS_V4L2 AND CUBELENS_TESTS)
        # Only so that the compiler and the linter see it.
        add_library(cubelens_capture OBJECT camera/capture.cpp)
        target_link_libraries(cubelens_capture PRIVATE cubelens_workflow opencv_videoio)
    endif()
endif()
