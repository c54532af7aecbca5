#pragma once

#include "data/error.hpp"
#include "data/query.hpp"

namespace cubelens::web {

struct Request {
    std::string method, path;
    Fields query;
    Fields headers;  ///< By their names in lower case.
    std::string body;

    std::string header(const std::string& name) const;
};

struct Response {
    int status = 200;
    std::string type, body;
    Fields headers;
};

/// Those of its query, and of a body that is a form or a JSON object.
Result<Fields> fieldsOf(const Request& request);

Response jsonResponse(const Json& json, int status = 200);
/// The command line's error object. Unless given, the status follows from the code.
Response errorResponse(const Error& error, int status = 0);
int statusOf(ErrorCode code);

}  // namespace cubelens::web
