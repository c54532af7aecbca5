#pragma once

#include <QColor>
#include <QMap>
#include <QRectF>
#include <QString>
#include <array>
#include <cstdint>

namespace cubelens::gui {

/// How stickers are drawn.
struct StickerStyle {
    std::array<QColor, 6> colours{QColor(0xFFFFFF), QColor(0xD62839), QColor(0x1FA855),
                                  QColor(0xFFD81F), QColor(0xFF8A1E), QColor(0x1D63D8)};
    bool letters = false;
};

/// What the window remembers between runs, in a versioned INI file.
struct Settings {
    enum class Theme : std::uint8_t { System, Light, Dark };

    Theme theme = Theme::System;
    QString language;  ///< Empty for the system's.
    StickerStyle stickers;
    bool follow = true;               ///< The camera follows the solve.
    QString camera;                   ///< The name of the one used last.
    int cameraNumber = -1;            ///< Tells it from an infrared camera of the same name.
    QMap<QString, QString> profiles;  ///< By camera's name; under an empty name, for files.
    QRectF guide{0.3, 0.2333, 0.4, 0.5333};

    static Settings load();
    void save() const;
};

}  // namespace cubelens::gui
