#include "gui/voice/voice.hpp"

#include <QSoundEffect>

#include "gui/look/text.hpp"

namespace cubelens::gui {

Voice::Voice(const Settings& settings, Flow& flow) : settings_(settings) {
    connect(&flow, &Flow::changed, this,
            [this, &flow] { tell(narrator_.cueFor(flow.screen(), flow.workflow().work())); });
}

void Voice::applySettings() {
    if (std::exchange(language_, languageInUse()) != languageInUse() || !settings_.speech) speaker_.reset();
    if (settings_.speech && !speaker_) speaker_.emplace(languageInUse(), [this] { emit tried(); });
    emit tried();
}

void Voice::play(Narrator::Sound sound) {
    auto*& effect = sounds_[static_cast<int>(sound)];
    if (effect == nullptr) {
        effect = new QSoundEffect(this);
        effect->setSource(QUrl(QString("qrc:/voice/%1.wav").arg(Narrator::kSoundNames[static_cast<int>(sound)])));
    }
    effect->play();
    emit sounded(sound);
}

void Voice::tell(const Narrator::Cue& cue) {
    if (cue.sound && settings_.sounds) play(*cue.sound);
    if (speaker_ && (cue.hush || !cue.words.empty())) speaker_->say(qt(cue.words), cue.isReminder);
}

}  // namespace cubelens::gui
