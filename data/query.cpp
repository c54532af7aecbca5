#include "data/query.hpp"

#include <memory>

#include <uriparser/Uri.h>

namespace cubelens {

Fields parseForm(std::string_view text) {
    UriQueryListA* list = nullptr;
    if (uriDissectQueryMallocA(&list, nullptr, text.data(), text.data() + text.size()) != URI_SUCCESS) return {};
    const std::unique_ptr<UriQueryListA, void (*)(UriQueryListA*)> owner(list, uriFreeQueryListA);
    Fields fields;
    for (const auto* field = list; field != nullptr; field = field->next) {
        if (*field->key != '\0') fields[field->key] = field->value != nullptr ? field->value : "";
    }
    return fields;
}

std::string formEncoded(std::string_view value) {
    std::string text(3 * value.size() + 1, '\0');
    text.resize(uriEscapeExA(value.data(), value.data() + value.size(), text.data(), URI_TRUE, URI_FALSE) -
                text.data());
    return text;
}

std::string percentDecoded(std::string text) {
    text.resize(uriUnescapeInPlaceA(text.data()) - text.data());
    return text;
}

}  // namespace cubelens
