#include "gui/settings/settings.hpp"

#include <QSettings>
#include <algorithm>

#include "gui/look/text.hpp"
#include "platform/store/places.hpp"

namespace cubelens::gui {
namespace {

constexpr int kVersion = 1;

QSettings openFile() {
    return {qt((store::configFolder() / "window.ini").string()), QSettings::IniFormat};
}

QString keyOf(Colour colour) {
    return "palette/" + qt(std::string(name(colour)));
}

}  // namespace

Settings Settings::load() {
    auto file = openFile();
    Settings settings;
    settings.theme = static_cast<Theme>(std::clamp(file.value("theme").toInt(), 0, 2));
    settings.language = file.value("language").toString();
    settings.stickers.letters = file.value("letters").toBool();
    for (const auto colour : kColours) {
        if (const QColor stored(file.value(keyOf(colour)).toString()); stored.isValid())
            settings.stickers.colours[index(colour)] = stored;
    }
    settings.follow = file.value("follow", true).toBool();
    settings.timesByCamera = file.value("timer_camera", true).toBool();
    settings.timesStrictly = file.value("timer_strict").toBool();
    settings.speech = file.value("speech", true).toBool();
    settings.sounds = file.value("sounds", true).toBool();
    settings.camera = file.value("camera").toString();
    settings.cameraNumber = file.value("camera_number", -1).toInt();
    if (const auto guide = file.value("guide").toRectF(); guide.isValid() && QRectF(0, 0, 1, 1).contains(guide))
        settings.guide = guide;
    for (int k = 0, count = file.beginReadArray("cameras"); k < count; ++k) {
        file.setArrayIndex(k);
        settings.profiles[file.value("name").toString()] = file.value("profile").toString();
    }
    file.endArray();
    return settings;
}

Result<void> Settings::save() const {
    auto file = openFile();
    if (file.value("version").toInt() > kVersion) return {};
    file.setValue("version", kVersion);
    file.setValue("theme", static_cast<int>(theme));
    file.setValue("language", language);
    file.setValue("letters", stickers.letters);
    for (const auto colour : kColours) file.setValue(keyOf(colour), stickers.colours[index(colour)].name());
    file.setValue("follow", follow);
    file.setValue("timer_camera", timesByCamera);
    file.setValue("timer_strict", timesStrictly);
    file.setValue("speech", speech);
    file.setValue("sounds", sounds);
    file.setValue("camera", camera);
    file.setValue("camera_number", cameraNumber);
    file.setValue("guide", guide);
    file.beginWriteArray("cameras");
    int row = 0;
    for (auto entry = profiles.begin(); entry != profiles.end(); ++entry) {
        file.setArrayIndex(row++);
        file.setValue("name", entry.key());
        file.setValue("profile", entry.value());
    }
    file.endArray();
    file.sync();
    if (file.status() != QSettings::AccessError) return {};
    return fail(
        ErrorCode::UnwritableFile,
        say("The settings could not be saved in {}. Check that its folder is writable and that the disk has room.",
            file.fileName().toStdString()));
}

}  // namespace cubelens::gui
