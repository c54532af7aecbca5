#include "gui/voice/speaker.hpp"

#include <algorithm>
#ifdef CUBELENS_SPEECH
#include <QTextToSpeech>
#endif

namespace cubelens::gui {

#ifdef CUBELENS_SPEECH
namespace {

/// False when there is none, since a voice of another language would make nonsense of the words.
bool chooseVoice(QTextToSpeech& speech, const QLocale& wanted) {
    QList<QVoice> voices;
    for (const auto& locale : speech.availableLocales()) {
        // eSpeak NG files Mandarin under a code that Qt does not know, so only the voice's name tells.
        const bool unknown = locale.language() == QLocale::C;
        if (!unknown && locale.language() != wanted.language()) continue;
        speech.setLocale(locale);
        for (const auto& voice : speech.availableVoices()) {
            if (!unknown || voice.name().startsWith(QLocale::languageToString(wanted.language()))) voices << voice;
        }
    }
    if (voices.empty()) return false;
    // Accents and novelties have the longer names.
    const auto plainest = std::ranges::min(
        voices, {}, [&](const QVoice& voice) { return std::pair(voice.locale() != wanted, voice.name().size()); });
    speech.setLocale(plainest.locale());
    speech.setVoice(plainest);
    return true;
}

}  // namespace

Speaker::Speaker(const QLocale& language, const std::function<void()>& onTried) : context_(new QObject) {
    context_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, context_, &QObject::deleteLater);
    QObject::connect(&thread_, &QThread::started, context_, [=, this] {
        speech_ = new QTextToSpeech(context_);
        mute_ = !chooseVoice(*speech_, language);
        onTried();
    });
    thread_.start();
}

Speaker::~Speaker() {
    thread_.quit();
    thread_.wait();
}

void Speaker::say(const QString& words) {
    QMetaObject::invokeMethod(context_, [this, words, number = ++latest_] {
        if (mute_ || number != latest_) return;
        speech_->stop();
        if (!words.isEmpty()) speech_->say(words);
    });
}

#else
// This Qt has no speech, which the settings then say.
Speaker::Speaker(const QLocale& /*language*/, const std::function<void()>& /*onTried*/) : mute_(true) {}
Speaker::~Speaker() = default;
void Speaker::say(const QString& /*words*/) {}
#endif

}  // namespace cubelens::gui
