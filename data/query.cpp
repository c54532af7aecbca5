#include "data/query.hpp"

#include <algorithm>

#include <boost/spirit/home/x3.hpp>
#include <fmt/format.h>

namespace cubelens {
namespace x3 = boost::spirit::x3;

Fields parseForm(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, '+', ' ');
    Fields fields;
    const auto take = [&](auto& context) {
        const std::string field(x3::_attr(context).begin(), x3::_attr(context).end());
        const auto name = field.substr(0, field.find('='));
        if (!name.empty())
            fields[percentDecoded(name)] = percentDecoded(field.substr(std::min(field.size(), name.size() + 1)));
    };
    x3::parse(spaced.begin(), spaced.end(), x3::raw[*~x3::char_('&')][take] % '&');
    return fields;
}

std::string formEncoded(std::string_view value) {
    std::string text;
    for (const char c : value) {
        const bool plain = x3::parse(&c, &c + 1, x3::char_("a-zA-Z0-9._~ -"));
        text += plain ? std::string{c == ' ' ? '+' : c} : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return text;
}

std::string percentDecoded(std::string text) {
    std::string bytes;
    const auto keep = [&](auto& context) { bytes += static_cast<char>(x3::_attr(context)); };
    x3::parse(text.begin(), text.end(), *(('%' >> x3::uint_parser<unsigned, 16, 2, 2>()[keep]) | x3::char_[keep]));
    return bytes;
}

}  // namespace cubelens
