#pragma once

#include <map>
#include <string>
#include <string_view>

namespace cubelens {

using Fields = std::map<std::string, std::string>;

/// The fields of a URL's query, or of a form. Of two with one name, the later counts.
Fields parseForm(std::string_view text);
std::string formEncoded(std::string_view value);
/// Undoes %XX escapes.
std::string percentDecoded(std::string text);

}  // namespace cubelens
