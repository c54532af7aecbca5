#pragma once

#include <QLocale>
#include <QString>
#include <string>

#include "solver/puzzle/face.hpp"

namespace cubelens::gui {

/// A text of the window, in the user's language.
QString ui(const char* english);

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

/// With a capital letter.
QString nameOf(Colour colour);

/// Chooses the language of the window and of the core's messages: a code such as "es", or empty for the system's.
void useLanguage(const QString& code);
/// That which the texts are in: English, where there is no translation for the chosen one.
QLocale languageInUse();

}  // namespace cubelens::gui
