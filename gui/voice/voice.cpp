#include "gui/voice/voice.hpp"

#include <QSoundEffect>
#include <QTextToSpeech>
#include <algorithm>

#include "gui/look/text.hpp"

namespace cubelens::gui {

Voice::Voice(const Settings& settings, Flow& flow) : settings_(settings) {
    connect(&flow, &Flow::changed, this, [this, &flow] { tell(narrator_.cueFor(flow.state())); });
}

bool Voice::canSpeak() {
    if (speech_ != nullptr) return canSpeak_;
    speech_ = new QTextToSpeech(this);
    // A voice of another language would make nonsense of the words.
    const auto spoken = languageInUse();
    auto locales = speech_->availableLocales();
    locales.removeIf([&](const QLocale& locale) { return locale.language() != spoken.language(); });
    canSpeak_ = !locales.empty();
    if (canSpeak_) speech_->setLocale(locales.contains(spoken) ? spoken : locales.front());
    return canSpeak_;
}

void Voice::play(Narrator::Sound sound) {
    constexpr std::array kNames{"captured", "turned", "slipped"};
    auto*& effect = sounds_[static_cast<int>(sound)];
    if (effect == nullptr) {
        effect = new QSoundEffect(this);
        effect->setSource(QUrl(QString("qrc:/voice/%1.wav").arg(kNames[static_cast<int>(sound)])));
    }
    effect->play();
    emit sounded(sound);
}

void Voice::tell(const Narrator::Cue& cue) {
    if (cue.sound && settings_.sounds) play(*cue.sound);
    if (canSpeak_ && (cue.hush || !cue.words.empty())) speech_->stop();
    if (!cue.words.empty() && settings_.speech && canSpeak()) speech_->say(qt(cue.words));
}

}  // namespace cubelens::gui
