#pragma once

#include <QObject>

#include "gui/settings/settings.hpp"
#include "gui/work/flow.hpp"
#include "workflow/instruction.hpp"

class QSoundEffect;
class QTextToSpeech;

namespace cubelens::gui {

/// Speaks and sounds what the narrator decides, as far as the settings allow. Without a voice or a loudspeaker it is
/// silent.
class Voice : public QObject {
    Q_OBJECT

public:
    Voice(const Settings& settings, Flow& flow);

    /// Whether this machine can speak the window's language.
    bool canSpeak();

signals:
    void sounded(cubelens::Narrator::Sound sound);

private:
    void tell(const Narrator::Cue& cue);
    void play(Narrator::Sound sound);

    const Settings& settings_;
    Narrator narrator_;
    // These reach for the system's services, so they are made when they are first needed.
    QTextToSpeech* speech_ = nullptr;
    std::array<QSoundEffect*, 3> sounds_{};
    bool canSpeak_ = false;
};

}  // namespace cubelens::gui
