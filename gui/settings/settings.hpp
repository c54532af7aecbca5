#pragma once

#include <QMap>
#include <QRectF>
#include <QString>

#include "data/error.hpp"
#include "gui/look/theme.hpp"

namespace cubelens::gui {

/// What the window remembers between runs, in a versioned INI file.
struct Settings {
    Theme theme = Theme::System;
    QString language;  ///< Empty for the system's.
    StickerStyle stickers;
    bool follow = true;  ///< The camera follows the solve.
    bool timesByCamera = true, timesStrictly = false;
    bool speech = true, sounds = true;
    QString camera;                   ///< The name of the one used last.
    int cameraNumber = -1;            ///< Tells it from an infrared camera of the same name.
    QMap<QString, QString> profiles;  ///< By camera's name; under an empty name, for files.
    QRectF guide{0.3, 0.2333, 0.4, 0.5333};

    static Settings load();
    Result<void> save() const;
};

}  // namespace cubelens::gui
