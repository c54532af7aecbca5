#include "cli/live_scan.hpp"

#include <set>

#include "platform/camera/webcam.hpp"
#include "platform/console/interruption.hpp"
#include "platform/console/reporter.hpp"

namespace cubelens::cli {

Result<void> watchCamera(std::optional<int> number, int seconds, ScanSession& session,
                         const std::function<bool(const Frame&, const ScanSession::Look&)>& onFrame) {
    const Interruption interruption;
    Webcam webcam({.number = number, .noOther = number.has_value()});
    session.send(event::InputBegan{.live = true});
    std::optional<double> began;
    std::set<Advice> told;
    while (!Interruption::hasCome()) {
        const auto frame = webcam.poll();
        if (webcam.hasTriedAll() || (!frame && began)) return fail(webcam.trouble());
        if (!frame) notice(frame.error().message + " Still trying…");
        if (!frame || !*frame) continue;
        if (!began) notice(session.workflow.screen().lines.at("next-side").text);
        began = began.value_or(*(*frame)->time);
        if (*(*frame)->time - *began > seconds) break;
        const auto glimpse = session.look(**frame);
        webcam.camera().meter(**frame, glimpse.light);
        if (isAboutLight(glimpse.advice) && told.insert(glimpse.advice).second) notice(inWords(glimpse.advice));
        if (!onFrame(**frame, glimpse)) break;
    }
    return {};
}

}  // namespace cubelens::cli
