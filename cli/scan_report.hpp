#pragma once

#include "cli/solve_options.hpp"
#include "scanner/decode/scan_text.hpp"

namespace cubelens::cli {

/// Prints a scan, and the moves for its cube unless `options` is empty.
ExitStatus reportScan(const ScanResult& result, const std::optional<SolveOptions>& options, const SolveFlags& flags,
                      const Reporter& reporter);

}  // namespace cubelens::cli
