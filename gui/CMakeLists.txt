cubelens_layer(gui)

set(translations)
foreach(language es zh_CN)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/cubelens_${language}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND ${LRELEASE} -silent ${PROJECT_SOURCE_DIR}/data/translations/${language}.po -qm ${compiled}
        DEPENDS ${PROJECT_SOURCE_DIR}/data/translations/${language}.po)
    set_source_files_properties(${compiled} PROPERTIES QT_RESOURCE_ALIAS cubelens_${language}.qm)
    list(APPEND translations ${compiled})
endforeach()

cubelens_library(cubelens_window
    SOURCES
        main_window.cpp settings/settings.cpp
        look/controls.cpp look/parts.cpp look/theme.cpp look/text.cpp
        views/cube_model.cpp views/cube_view.cpp views/drawn.cpp views/gl_canvas.cpp views/hsv_plot.cpp
        views/net_view.cpp views/lamp.cpp views/move_list.cpp views/picture_view.cpp views/sheet.cpp
        voice/speaker.cpp voice/voice.cpp work/feed.cpp work/films.cpp work/flow.cpp
        pages/calibrate_page.cpp pages/check_page.cpp pages/course_dialog.cpp pages/play_page.cpp pages/scan_page.cpp
        pages/help.cpp pages/settings_dialog.cpp pages/shelf_page.cpp pages/solve_page.cpp
        pages/review_page.cpp pages/timer_page.cpp views/time_views.cpp
    PUBLIC cubelens_workflow cubelens_sources Qt6::Widgets
    PRIVATE Qt6::Multimedia Qt6::OpenGLWidgets opencv_imgproc)
if(Qt6TextToSpeech_FOUND)
    target_link_libraries(cubelens_window PRIVATE Qt6::TextToSpeech)
    set_source_files_properties(voice/speaker.cpp PROPERTIES COMPILE_DEFINITIONS CUBELENS_SPEECH)
endif()
set_source_files_properties(pages/help.cpp PROPERTIES COMPILE_DEFINITIONS CUBELENS_VERSION="${PROJECT_VERSION}")
set_target_properties(cubelens_window PROPERTIES AUTOMOC ON)
# Widgets are not where the time goes, and they build a third faster so.
target_compile_options(cubelens_window PRIVATE $<$<CONFIG:Release>:-O1>)
qt_add_resources(cubelens_window translations PREFIX /translations FILES ${translations})
qt_add_resources(cubelens_window style PREFIX / FILES look/style.qss look/chevron.png look/tick.png)
qt_add_resources(cubelens_window voices PREFIX /voice BASE ../data FILES ../data/voices.json)
qt_add_resources(cubelens_window sounds PREFIX /voice BASE ../data/sounds
    FILES ../data/sounds/captured.wav ../data/sounds/slipped.wav ../data/sounds/turned.wav)

add_executable(cubelens-gui main.cpp)
target_link_libraries(cubelens-gui PRIVATE cubelens_window cubelens_console)
