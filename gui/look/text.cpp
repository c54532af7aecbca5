#include "gui/look/text.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <array>

#include "data/language.hpp"

namespace cubelens::gui {

QString ui(const char* english) {
    return QCoreApplication::translate("", english);
}

QString nameOf(Colour colour) {
    const auto word = qt(translated(name(colour)));
    return word.left(1).toUpper() + word.mid(1);
}

void useLanguage(const QString& code) {
    auto* const application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const auto locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    // Qt's own texts, in its dialogs, follow where its translations are installed. Ours fill their gaps.
    [[maybe_unused]] constexpr std::array kGaps{phrase("Drive"), phrase("Folder")};
    for (const auto& [catalogue, folder] :
         {std::pair<QString, QString>{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"cubelens", ":/translations"}}) {
        auto* const translator = new QTranslator(application);
        if (!translator->load(catalogue + "_" + locale.name(), folder)) continue;
        translator->setObjectName(catalogue);
        translator->setProperty("locale", locale);
        QCoreApplication::installTranslator(translator);
    }
    setTranslator([](std::string_view english) { return ui(std::string(english).c_str()).toStdString(); });
}

QLocale languageInUse() {
    const auto* const translator = QCoreApplication::instance()->findChild<QTranslator*>("cubelens");
    if (translator != nullptr) return translator->property("locale").toLocale();
    return QLocale::system().language() == QLocale::English ? QLocale::system() : QLocale(QLocale::English);
}

}  // namespace cubelens::gui
