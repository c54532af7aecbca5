#pragma once

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"

class QScrollArea;

namespace cubelens::gui {

/// The recent cubes, to open or to delete.
class ShelfPage : public QWidget {
public:
    ShelfPage(const Settings& settings, Flow& flow);

    void draw();

private:
    const StickerStyle& styleOf(const Inks& inks);

    const Settings& settings_;
    Flow& flow_;
    Parts parts_;
    QScrollArea* list_;
    std::map<Inks, StickerStyle> styles_;  ///< The views refer to them.
};

}  // namespace cubelens::gui
