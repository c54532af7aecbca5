cubelens_layer(calibration)

cubelens_library(cubelens_calibration
    SOURCES appearance.cpp hsv_range.cpp learning.cpp masks.cpp profile.cpp
    PUBLIC cubelens_solver opencv_core
    PRIVATE opencv_imgproc nlohmann_json::nlohmann_json)
