// Poco gives each connection a thread, and reads and writes its messages.

#include "web/server/server.hpp"

#include <csignal>
#include <future>

#include <Poco/Net/HTTPServerRequestImpl.h>
#include <Poco/Net/HTTPServerResponseImpl.h>
#include <Poco/Net/HTTPServerSession.h>
#include <Poco/Net/NetException.h>
#include <Poco/Net/SecureServerSocket.h>
#include <Poco/Net/TCPServer.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <unistd.h>

#include "data/text.hpp"
#include "web/api.hpp"
#include "web/server/limits.hpp"
#include "web/server/uploads.hpp"

namespace cubelens::web {
namespace {

namespace net = Poco::Net;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

const Site* served = nullptr;
std::atomic<std::size_t> allRequests, allBodyBytes;

/// A part of a total, for as long as this lives.
struct Share {
    std::atomic<std::size_t>& total;
    std::size_t amount, reached = total += amount;
    ~Share() { total -= amount; }
};

Response refusal(int status, const std::string& why) {
    return errorResponse({status == 400 ? ErrorCode::BadUsage : ErrorCode::TooLarge, why}, status);
}

constexpr const char* kBusy = "Cubelens is busy. Try again in a moment.";
constexpr const char* kMalformed = "This is not a well-formed HTTP request.";

/// Stops the work when its time is out or its client hangs up.
Response watchedAnswer(const Request& request, const net::StreamSocket& client) {
    const Share turn{allRequests, 1};
    if (turn.reached > limits::kRequests) return refusal(503, kBusy);
    const auto fields = fieldsOf(request);
    if (!fields) return errorResponse(fields.error());
    const std::stop_source stop;
    api::Call call{request.path, Arguments(*fields), [&](bool several) { return photosIn(request, several); },
                   stop.get_token()};
    call.crowded = turn.reached > std::max(4U, std::thread::hardware_concurrency());
    const auto deadline = Clock::now() + limits::kSearchTime;
    auto answer = std::async(std::launch::async, api::answer, std::ref(call));
    while (answer.wait_for(20ms) != std::future_status::ready) {
        // A socket that is ready to be read, and has nothing, was closed.
        const bool gone = client.poll(0, net::Socket::SELECT_READ) && client.available() == 0;
        if (gone || (Clock::now() > deadline && !*call.unhurried)) stop.request_stop();
    }
    const auto json = answer.get();
    if (!json.contains("error")) return jsonResponse(json);
    return jsonResponse(json, json.contains("forgotten") ? 410 : statusOf(codeNamed(json["error"].value("code", ""))));
}

/// The connection is kept only when the request has been read to its end.
Response respond(net::HTTPServerRequestImpl& in, net::HTTPServerResponse& out) {
    if (!in.getVersion().starts_with("HTTP/")) return refusal(400, kMalformed);
    const auto& target = in.getURI();
    Request request{in.getMethod(), target.substr(0, target.find('?'))};
    request.query = parseForm(target.substr(std::min(target.size(), request.path.size() + 1)));
    for (const auto& [name, value] : in) request.headers[lowerCase(name)] = value;
    const bool chunked = in.getChunkedTransferEncoding();
    const std::uint64_t length = in.hasContentLength() ? in.getContentLength64() : 0;
    out.setKeepAlive(in.getKeepAlive() && !chunked && length == 0);
    if (auto answer = served->screen(request)) return *answer;

    const auto limit = api::routeOf(request.path)->takesPictures ? limits::kPhotoBytes : limits::kTextBytes;
    const auto tooLarge = [&] {
        return refusal(413,
                       fmt::format("The body is over the limit of {} KB. Send less, or smaller photos.", limit >> 10));
    };
    if (length > limit) return tooLarge();
    const Share room{allBodyBytes, chunked ? limit + 1 : static_cast<std::size_t>(length)};
    if (room.reached > limits::kAllBodyBytes) return refusal(503, kBusy);
    if (in.getExpectContinue()) out.sendContinue();
    request.body.resize(room.amount);
    request.body.resize(in.stream().read(request.body.data(), std::ssize(request.body)).gcount());
    if (request.body.size() > limit) return tooLarge();
    if (request.body.size() < length || in.stream().bad()) return refusal(400, kMalformed);
    out.setKeepAlive(in.getKeepAlive());
    return watchedAnswer(request, in.socket());
}

/// Poco's message is all that tells a head that is too long from one that is garbled.
Response unreadable(const std::string& cause) {
    const bool tooLong = std::ranges::any_of(std::array{"URI", "value too long", "Too many"},
                                             [&](const char* words) { return cause.find(words) != cause.npos; });
    return tooLong ? refusal(431, "The address or the headers are too long. Send the cube by POST.")
                   : refusal(400, kMalformed);
}

struct Reply : net::HTTPServerResponseImpl {
    explicit Reply(net::HTTPServerSession& session) : HTTPServerResponseImpl(session) {
        setVersion(HTTP_1_1);
        setKeepAlive(false);
    }
};

void send(const Response& response, Reply& out) {
    out.setStatusAndReason(static_cast<net::HTTPResponse::HTTPStatus>(response.status));
    out.setContentType(response.type);
    for (const auto& [name, value] : response.headers) out.set(name, value);
    if (response.status == 503) out.set("Retry-After", "1");
    out.set("X-Content-Type-Options", "nosniff");
    out.set("Cache-Control", "no-store");
    out.setContentLength(std::ssize(response.body));
    out.send() << response.body;
}

/// Someone who types the address leaves "https://" out. A handshake would fail without a word to them.
bool isToldOfHttps(net::StreamSocket& client) {
    constexpr char kHandshake = 0x16;
    constexpr std::string_view kAnswer =
        "HTTP/1.1 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
        "Cubelens speaks HTTPS here. Open the address that it printed, which begins with https://.\n";
    const int descriptor = client.impl()->sockfd();
    std::vector<char> head(limits::kTextBytes);
    if (::recv(descriptor, head.data(), 1, MSG_PEEK) == 1 && head[0] == kHandshake) return false;
    if (::recv(descriptor, head.data(), head.size(), MSG_DONTWAIT) > 0)
        ::send(descriptor, kAnswer.data(), kAnswer.size(), 0);
    return true;
}

net::ServerSocket listenerFor(const std::optional<Certificate>& certificate) {
    if (!certificate) return {};
    net::Context::Ptr tls = new net::Context(net::Context::TLS_SERVER_USE, "", net::Context::VERIFY_NONE);
    tls->requireMinimumProtocol(net::Context::PROTO_TLSV1_2);
    SSL_CTX_use_certificate(tls->sslContext(), certificate->signedPart.get());
    SSL_CTX_use_PrivateKey(tls->sslContext(), certificate->key.get());
    return net::SecureServerSocket(tls);
}

/// Unlike Poco's own `HTTPServerConnection`, it says why a request could not be read.
struct Connection : net::TCPServerConnection {
    using TCPServerConnection::TCPServerConnection;

    void run() override {
        net::HTTPServerParams::Ptr settings = new net::HTTPServerParams;
        settings->setTimeout({limits::kIdleSeconds, 0});
        settings->setKeepAliveTimeout(settings->getTimeout());
        socket().setSendTimeout(settings->getTimeout());
        net::HTTPServerSession session(socket(), settings);
        if (served->access.certificate && isToldOfHttps(socket())) return;
        while (session.hasMoreRequests()) {
            try {
                Reply out(session);
                net::HTTPServerRequestImpl in(out, session, settings);
                send(respond(in, out), out);
                session.setKeepAlive(out.getKeepAlive());
            } catch (const net::NoMessageException&) {
                return;
            } catch (const Poco::Exception& fault) {
                Reply out(session);
                send(unreadable(fault.message()), out);
                break;
            }
        }
        // Closing with unread data would reset the connection, and the client would never see why it was refused.
        socket().shutdownSend();
        std::vector<char> unread(limits::kTextBytes);
        for (const auto end = Clock::now() + 2s; Clock::now() < end;) {
            if (socket().receiveBytes(unread.data(), static_cast<int>(unread.size())) <= 0) break;
        }
    }
};

}  // namespace

Result<void> serve(const std::string& address, int port, const Site& site,
                   const std::function<void(int)>& onListening) {
    auto listener = listenerFor(site.access.certificate);
    try {
        listener.bind({address, static_cast<Poco::UInt16>(port)}, /*reuseAddress=*/true, /*reusePort=*/false);
        listener.listen(limits::kConnections);
    } catch (const Poco::Exception& fault) {
        return fail(ErrorCode::BadUsage,
                    fmt::format("Cannot listen on port {}: {}. Choose another with --port.", port, fault.message()));
    }
    served = &site;
    Poco::ThreadPool threads(1, limits::kConnections);
    net::TCPServerParams::Ptr settings = new net::TCPServerParams;
    settings->setMaxQueued(limits::kConnections);
    net::TCPServer server(new net::TCPServerConnectionFactoryImpl<Connection>, threads, listener, settings);
    server.start();
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { std::_Exit(0); });
    // OpenSSL writes without asking to be spared this.
    std::signal(SIGPIPE, SIG_IGN);
    onListening(server.port());
    while (true) ::pause();
}

}  // namespace cubelens::web
