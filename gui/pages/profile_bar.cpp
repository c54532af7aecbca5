#include "gui/pages/profile_bar.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

#include "platform/store/profiles.hpp"

namespace cubelens::gui {

ProfileBar::ProfileBar(const Profile& current) : current_(current) {
    names_ = choice(ui("Profile"), {}, [this](int) { take(loadProfile(names_->currentText().toStdString())); });
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* const manage = button(ui("Manage…"), {});
    auto* const menu = new QMenu(manage);
    menu->addAction(ui("Duplicate…"), this, [this] { copy(true); });
    menu->addAction(ui("Rename…"), this, [this] { copy(false); });
    menu->addAction(ui("Delete…"), this, &ProfileBar::remove);
    menu->addAction(ui("Import…"), this, [this] {
        const auto file = QFileDialog::getOpenFileName(this, ui("Import…"), {}, "JSON (*.json)");
        if (!file.isEmpty()) take(importProfile(file.toStdString()));
    });
    menu->addAction(ui("Export…"), this, &ProfileBar::exportFile);
    manage->setMenu(menu);
    setLayout(row({new QLabel(ui("Profile")), {names_, 1}, manage}));
    layout()->setContentsMargins(0, 0, 0, 0);
}

void ProfileBar::refresh() {
    names_->clear();
    for (const auto& name : profileNames()) names_->addItem(qt(name));
    if (names_->findText(qt(current_.name)) < 0) names_->addItem(qt(current_.name));
    names_->setCurrentText(qt(current_.name));
}

void ProfileBar::take(const Result<Profile>& profile) {
    if (profile) {
        emit chosen(*profile);
    } else {
        emit failed(profile.error());
    }
    refresh();
}

void ProfileBar::copy(bool keepOriginal) {
    const auto original = current_.name;
    const auto name =
        QInputDialog::getText(this, ui("Profile"), ui("New name"), QLineEdit::Normal, qt(original)).trimmed();
    if (name.isEmpty()) return;
    const auto saved = saveProfileAs(current_, name.toStdString());
    // A built-in profile has no file to delete, and simply stays.
    if (saved && !keepOriginal) std::ignore = deleteProfile(original);
    take(saved);
}

void ProfileBar::remove() {
    QMessageBox question(QMessageBox::Question, ui("Profile"), ui("Delete the profile “%1”?").arg(qt(current_.name)),
                         QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    if (question.exec() == QMessageBox::Yes)
        take(deleteProfile(current_.name).and_then([] { return loadProfile("default"); }));
}

void ProfileBar::exportFile() {
    const auto file =
        QFileDialog::getSaveFileName(this, ui("Export…"), QDir::home().filePath("profile.json"), "JSON (*.json)");
    if (file.isEmpty()) return;
    if (const auto saved = exportProfile(current_, file.toStdString()); !saved) emit failed(saved.error());
}

}  // namespace cubelens::gui
