#include "tests/fuzz/fuzz.hpp"
#include "web/arguments.hpp"
#include "web/server/access.hpp"
#include "web/server/uploads.hpp"

/// The first line stands for every header and for the query, and the rest is the body.
void cubelens::fuzz::parse(std::string_view bytes) {
    const std::string line(bytes.substr(0, bytes.find('\n')));
    web::Request request{
        "POST", "/", parseForm(line), {}, std::string(bytes.substr(std::min(bytes.size(), line.size() + 1)))};
    for (const char* header : {"content-type", "cookie", "authorization"}) request.headers[header] = line;
    request.headers["host"] = "localhost";
    require(web::Access{.token = std::string(10'000, 't')}.refusal(request).has_value());

    web::Arguments arguments(web::fieldsOf(request).value_or(Fields()));
    require(arguments.number("size", 2, 3).value_or(2) <= 3);
    arguments.flag("mirror");
    for (const auto& upload : web::parseUploads(line, request.body).value_or(std::vector<web::Upload>()))
        require(upload.bytes.size() < request.body.size());
}
