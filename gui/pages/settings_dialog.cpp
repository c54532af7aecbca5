#include "gui/pages/settings_dialog.hpp"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>

#include "gui/look/controls.hpp"
#include "gui/look/theme.hpp"

namespace cubelens::gui {
namespace {

QLayout* paletteRow(Settings& settings, const std::function<void()>& changed, QDialog* dialog) {
    auto* const swatches = row({});
    const auto repaint = [&settings, changed, swatches] {
        for (const auto colour : kColours) {
            static_cast<QPushButton*>(swatches->itemAt(index(colour))->widget())
                ->setIcon(stickerIcon(colour, settings.stickers));
        }
        changed();
    };
    for (const auto colour : kColours) {
        auto* const swatch = button({}, [=, &settings] {
            auto& ink = settings.stickers.colours[index(colour)];
            if (const auto chosen = QColorDialog::getColor(ink, dialog, nameOf(colour)); chosen.isValid()) ink = chosen;
            repaint();
        });
        swatch->setIcon(stickerIcon(colour, settings.stickers));
        swatch->setAccessibleName(nameOf(colour));
        swatch->setToolTip(nameOf(colour));
        swatches->addWidget(swatch);
    }
    swatches->addWidget(button(ui("Reset"), [=, &settings] {
        settings.stickers.colours = StickerStyle().colours;
        repaint();
    }));
    return swatches;
}

}  // namespace

QDialog* settingsDialog(Settings& settings, const Voice& voice, const std::function<void()>& changed, QWidget* parent) {
    auto* const dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ui("Settings"));

    auto* const theme = choice(ui("Theme"), {ui("As the system"), ui("Light"), ui("Dark")}, [=, &settings](int chosen) {
        settings.theme = static_cast<Theme>(chosen);
        changed();
    });
    theme->setCurrentIndex(static_cast<int>(settings.theme));

    const QStringList codes{"", "en", "es", "zh_CN"};
    auto* const language = choice(
        ui("Language"), {ui("As the system"), "English", "Español (traducción automática)", "简体中文（机器翻译）"},
        [=, &settings](int chosen) {
            settings.language = codes[chosen];
            changed();
        });
    language->setCurrentIndex(std::max(0, static_cast<int>(codes.indexOf(settings.language))));

    const auto option = [&](const QString& text, bool& setting) {
        auto* const box = tick(text, [=, &setting](bool on) {
            setting = on;
            changed();
        });
        box->setChecked(setting);
        return box;
    };

    auto* const form = new QFormLayout(dialog);
    form->setContentsMargins(24, 24, 24, 24);
    form->setSpacing(12);
    form->addRow(ui("Theme"), theme);
    form->addRow(ui("Language"), language);
    form->addRow(ui("Sticker colours"), paletteRow(settings, changed, dialog));
    form->addRow("", option(ui("Show letters on the stickers"), settings.stickers.letters));
    form->addRow(ui("Sound"), option(ui("Say the moves aloud"), settings.speech));
    auto* const mute =
        label(ui("This computer has no voice for this language. Install one, such as eSpeak NG."), "hint");
    form->addRow("", mute);
    mute->setVisible(voice.isMute());
    QObject::connect(&voice, &Voice::tried, mute, [=, &voice] { mute->setVisible(voice.isMute()); });
    form->addRow("", option(ui("Chime for each side and each turn"), settings.sounds));
    form->addRow(closingRow(dialog));
    return dialog;
}

}  // namespace cubelens::gui
