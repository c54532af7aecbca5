#include "data/query.hpp"

#include <memory>

#include <boost/algorithm/string/replace.hpp>
#include <uriparser/Uri.h>

namespace cubelens {

Fields parseForm(std::string_view text) {
    // The library's strings end at a NUL, which would drop the rest of a value unseen. U+FFFD stands in for it.
    std::string form(text);
    for (const auto& nul : {std::string("%00"), std::string(1, '\0')}) boost::replace_all(form, nul, "\uFFFD");
    UriQueryListA* list = nullptr;
    if (uriDissectQueryMallocA(&list, nullptr, form.data(), form.data() + form.size()) != URI_SUCCESS)
        throw std::bad_alloc();
    const std::unique_ptr<UriQueryListA, decltype(&uriFreeQueryListA)> owner(list, uriFreeQueryListA);
    Fields fields;
    for (const auto* field = list; field != nullptr; field = field->next) {
        if (*field->key != '\0') fields[field->key] = field->value != nullptr ? field->value : "";
    }
    return fields;
}

std::string formEncoded(std::string_view value) {
    std::string text(3 * value.size(), '\0');
    text.resize(uriEscapeA(std::string(value).c_str(), text.data(), /*spaceToPlus=*/URI_TRUE, URI_FALSE) - text.data());
    return text;
}

std::string percentDecoded(std::string text) {
    text.resize(uriUnescapeInPlaceA(text.data()) - text.data());
    return text;
}

}  // namespace cubelens
