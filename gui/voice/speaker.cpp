#include "gui/voice/speaker.hpp"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <map>
#ifdef CUBELENS_SPEECH
#include <QTextToSpeech>
#endif

namespace cubelens::gui {

std::optional<int> plainestVoice(const QList<QPair<QString, QLocale>>& voices, const QLocale& wanted) {
    QFile file(":/voice/voices.json");
    const auto lists = QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
    std::map<std::tuple<bool, bool, qsizetype>, int> ranked;
    for (int number = 0; number < voices.size(); ++number) {
        const auto& [name, locale] = voices[number];
        const auto isAmong = [&, called = name.section(" (", 0, 0)](const char* list) {
            return lists[list].toArray().contains(called);
        };
        // eSpeak NG's accents and novelties have the longer names.
        if (!isAmong("jokes")) ranked.try_emplace({!isAmong("plain"), locale != wanted, name.size()}, number);
    }
    return ranked.empty() ? std::nullopt : std::optional(ranked.begin()->second);
}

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
    QList<QPair<QString, QLocale>> names;
    for (const auto& voice : voices) names.append({voice.name(), voice.locale()});
    const auto plainest = plainestVoice(names, wanted);
    if (!plainest) return false;
    speech.setLocale(voices[*plainest].locale());
    speech.setVoice(voices[*plainest]);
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

void Speaker::say(const QString& words, bool isReminder) {
    QMetaObject::invokeMethod(context_, [this, words, isReminder, number = ++latest_] {
        if (mute_ || number != latest_ || (isReminder && speech_->state() == QTextToSpeech::Speaking)) return;
        speech_->stop();
        if (!words.isEmpty()) speech_->say(words);
    });
}

#else
// This Qt has no speech, which the settings then say.
Speaker::Speaker(const QLocale& /*language*/, const std::function<void()>& /*onTried*/) : mute_(true) {}
Speaker::~Speaker() = default;
void Speaker::say(const QString& /*words*/, bool /*isReminder*/) {}
#endif

}  // namespace cubelens::gui
