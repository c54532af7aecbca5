#pragma once

#include <QFrame>

#include "gui/look/controls.hpp"
#include "gui/work/flow.hpp"

namespace cubelens::gui {

/// The workflow's notice, above whichever page is on show, with what it offers.
class NoticeBar : public QFrame {
public:
    NoticeBar(Flow& flow, const std::function<void()>& startAfresh);
};

}  // namespace cubelens::gui
