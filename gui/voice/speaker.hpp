#pragma once

#include <QLocale>
#include <QThread>
#include <atomic>

class QTextToSpeech;

namespace cubelens::gui {

/// Which of these voices, by their names and languages, is to speak. A joke never is.
std::optional<int> plainestVoice(const QList<QPair<QString, QLocale>>& voices, const QLocale& wanted);

/// The system's voice for one language. Reaching it can take seconds, so it has a thread of its own, and only the
/// destructor waits for that.
class Speaker {
public:
    /// `onTried` is called on that thread, once it is known whether there is a voice.
    Speaker(const QLocale& language, const std::function<void()>& onTried);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Cuts short whatever is being said. Empty words do only that. A reminder is dropped instead.
    void say(const QString& words, bool isReminder = false);
    /// It has turned out that there is no such voice.
    bool isMute() const { return mute_; }

private:
    QThread thread_;
    QObject* context_ = nullptr;
    QTextToSpeech* speech_ = nullptr;  ///< Belongs to the thread.
    std::atomic<bool> mute_ = false;
    std::atomic<int> latest_ = 0;
};

}  // namespace cubelens::gui
