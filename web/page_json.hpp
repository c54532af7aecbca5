#pragma once

#include "workflow/narrator.hpp"
#include "workflow/scan_session.hpp"
#include "workflow/sheet.hpp"

/// What the page is told, so that it need know nothing about cubes. page/src/api.ts has the same shapes.
namespace cubelens::web {

/// All that the page draws, apart from the solution.
Json describe(const ScanSession& session);
/// How to show each move.
Json playbackOf(const Solution& solution);
Json describe(const Narrator::Cue& cue);
Json describe(const Sheet& sheet, const Inks& inks);
Json describe(const Demonstration& shown);
/// A square picture, as 0xRRGGBB row by row, since the core in a browser has no codec.
Json describe(const cv::Mat3b& photo);

/// In the pixels of the picture that was sent, which has `scale` of them to one of the frame's.
Json sidesOf(const std::vector<Glimpse::Outline>& faces, float scale);
Json linesOf(const std::vector<Arrow>& arrows, float scale);
/// How the page's cube makes a move.
Json motionOf(Move move, int size);

}  // namespace cubelens::web
