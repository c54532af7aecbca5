#pragma once

#include <QObject>

#include "gui/settings/settings.hpp"
#include "gui/voice/speaker.hpp"
#include "gui/work/flow.hpp"
#include "workflow/narrator.hpp"

class QSoundEffect;

namespace cubelens::gui {

/// Speaks and sounds what the narrator decides, as far as the settings allow. Without a voice or a loudspeaker it is
/// silent.
class Voice : public QObject {
    Q_OBJECT

public:
    Voice(const Settings& settings, Flow& flow);

    /// Call it once the language is chosen, and whenever the settings have changed.
    void applySettings();
    /// It has turned out that this machine cannot speak the window's language.
    bool isMute() const { return speaker_ && speaker_->isMute(); }

signals:
    void tried();
    void sounded(cubelens::Narrator::Sound sound);

private:
    void tell(const Narrator::Cue& cue);
    void play(Narrator::Sound sound);

    const Settings& settings_;
    Narrator narrator_;
    QLocale language_;
    std::optional<Speaker> speaker_;         ///< While speech is switched on.
    std::array<QSoundEffect*, 3> sounds_{};  ///< Each is made when it is first needed.
};

}  // namespace cubelens::gui
