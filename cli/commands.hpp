#pragma once

#include "platform/console/command.hpp"

namespace cubelens::cli {

Action declareSolve(Options& declare);
Action declareCompare(Options& declare);
Action declareTables(Options& declare);
Action declareCheck(Options& declare);
Action declareApply(Options& declare);
Action declareScramble(Options& declare);
Action declarePlay(Options& declare);

// In cubelens-scan.
Action declareScan(Options& declare);
Action declareFollow(Options& declare);
Action declareReconstruct(Options& declare);
Action declareGuide(Options& declare);
Action declareCamera(Options& declare);
Action declareCalibrate(Options& declare);
Action declareProfile(Options& declare);

}  // namespace cubelens::cli
