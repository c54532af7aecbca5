#include "platform/media/name_order.hpp"

#include <algorithm>

#ifdef _WIN32
#include <shlwapi.h>
#else
#include <unicode/ucol.h>
#endif

namespace cubelens {

void sortByName(std::vector<std::filesystem::path>& files) {
    // Names that count as equal, such as 1.jpg and 01.jpg, keep this order.
    std::ranges::sort(files);
#ifdef _WIN32
    std::ranges::stable_sort(files,
                             [](const auto& a, const auto& b) { return StrCmpLogicalW(a.c_str(), b.c_str()) < 0; });
#else
    auto status = U_ZERO_ERROR;
    const icu::LocalUCollatorPointer collator(ucol_open("und-u-kn", &status));
    std::ranges::stable_sort(files, [&](const auto& a, const auto& b) {
        return ucol_strcollUTF8(collator.getAlias(), a.c_str(), -1, b.c_str(), -1, &status) == UCOL_LESS;
    });
#endif
}

}  // namespace cubelens
