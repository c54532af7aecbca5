// The only file that knows Boost.Beast. One thread does all the reading and writing, and owns all the counts.

#include "web/server.hpp"

#include <atomic>
#include <thread>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>

#include "data/text.hpp"
#include "web/limits.hpp"

namespace cubelens::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using Fault = boost::system::error_code;

struct Load {
    int connections = 0, requests = 0;
    std::size_t bodyBytes = 0;
};

Response busy() {
    return errorResponse({ErrorCode::TooLarge, "Cubelens is busy. Try again in a moment."}, 503);
}

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, const Site& site, asio::thread_pool& workers, Load& load)
        : stream_(std::move(socket)), deadline_(stream_.get_executor()), site_(site), workers_(workers), load_(load) {
        ++load_.connections;
    }
    ~Connection() {
        --load_.connections;
        load_.bodyBytes -= reserved_;
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void readHeader() {
        if (load_.connections > limits::kConnections) return refuse(busy());
        parser_.emplace();
        parser_->header_limit(limits::kHeaderBytes);
        parser_->body_limit(UINT64_MAX);
        stream_.expires_after(limits::kIdleTime);
        http::async_read_header(stream_, buffer_, *parser_, next(&Connection::onHeader));
    }

private:
    /// One type for every handler, so that each of Beast's operations is compiled once.
    std::function<void(Fault, std::size_t)> next(void (Connection::*step)(Fault)) {
        return [self = shared_from_this(), step](Fault fault, std::size_t) { ((*self).*step)(fault); };
    }

    void onHeader(Fault fault) {
        if (fault == http::error::header_limit)
            return refuse(errorResponse(
                {ErrorCode::TooLarge, "The address or the headers are too long. Send the cube by POST."}, 431));
        const bool malformed = fault.category() == make_error_code(http::error::bad_target).category();
        if (fault == http::error::end_of_stream || (fault && !malformed)) return;
        if (fault) return refuse(errorResponse({ErrorCode::BadUsage, "This is not a well-formed HTTP request."}));

        const auto& head = parser_->get();
        const std::string target(head.target());
        request_ = {std::string(head.method_string()), target.substr(0, target.find('?'))};
        request_.query = parseForm(std::string_view(target).substr(std::min(target.size(), request_.path.size() + 1)));
        for (const auto& field : head)
            request_.headers[lowerCase(std::string(field.name_string()))] = std::string(field.value());
        keepAlive_ = head.keep_alive();
        if (const auto answer = site_.screen(request_)) return parser_->is_done() ? write(*answer) : refuse(*answer);

        const auto limit = site_.bodyLimit(request_);
        const std::size_t expected = parser_->is_done() ? 0 : parser_->content_length().value_or(limit);
        if (expected > limit) return refuseBody();
        if (load_.bodyBytes + expected > limits::kAllBodyBytes) return refuse(busy());
        load_.bodyBytes += reserved_ = expected;
        parser_->body_limit(limit);
        stream_.expires_after(limits::kTransferTime);
        if (lowerCase(request_.header("expect")) != "100-continue") return readBody({});
        constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
        asio::async_write(stream_, asio::buffer(kContinue), next(&Connection::readBody));
    }

    void readBody(Fault fault) {
        if (!fault) http::async_read(stream_, buffer_, *parser_, next(&Connection::onBody));
    }

    void refuseBody() {
        refuse(errorResponse(
            {ErrorCode::TooLarge, fmt::format("The body is over the limit of {} KB. Send less, or smaller photos.",
                                              site_.bodyLimit(request_) >> 10)}));
    }

    void onBody(Fault fault) {
        if (fault == http::error::body_limit) return refuseBody();
        if (fault) return;
        if (load_.requests >= limits::kRequests) return write(busy());
        ++load_.requests;
        request_.body = std::move(parser_->get().body());
        stop_ = {};
        request_.stop = stop_.get_token();
        request_.unhurried = std::make_shared<std::atomic<bool>>();
        working_ = shared_from_this();
        const auto unclaimed = std::make_shared<std::atomic<Connection*>>(this);
        asio::post(workers_, [unclaimed] {
            if (auto* const connection = unclaimed->exchange(nullptr)) connection->answer();
        });
        after(limits::kLongestWait, [this, unclaimed] {
            // The workers are held up by long searches, so it gets a thread of its own and a share of the cores.
            if (unclaimed->exchange(nullptr) != nullptr) {
                request_.crowded = true;
                std::thread([this] { answer(); }).detach();
            }
            stopWhenClientHangsUp();
            after(limits::kSearchTime - limits::kLongestWait, [stop = stop_, unhurried = request_.unhurried] {
                if (!*unhurried) stop.request_stop();
            });
        });
    }

    /// Calls `then`, unless the request is answered first.
    void after(std::chrono::milliseconds time, const std::function<void()>& then) {
        deadline_.expires_after(time);
        deadline_.async_wait([self = shared_from_this(), stop = stop_, then](Fault) {
            if (!stop.stop_requested()) then();
        });
    }

    /// A socket that is ready to be read, and has nothing, was closed.
    void stopWhenClientHangsUp() {
        stream_.socket().async_wait(tcp::socket::wait_read, [self = shared_from_this(), stop = stop_](Fault fault) {
            if (!fault && self->stream_.socket().available(fault) == 0) stop.request_stop();
        });
    }

    /// On a worker's thread.
    void answer() {
        asio::post(stream_.get_executor(), [this, response = site_.answer(request_)] {
            const auto self = std::move(working_);
            --load_.requests;
            stop_.request_stop();
            deadline_.cancel();
            stream_.cancel();
            write(response);
        });
    }

    /// Answers without reading the body, after which the connection is of no more use.
    void refuse(const Response& response) {
        keepAlive_ = false;
        write(response);
    }

    void write(const Response& response) {
        load_.bodyBytes -= std::exchange(reserved_, 0);
        request_.body.clear();
        request_.body.shrink_to_fit();
        reply_ = {static_cast<http::status>(response.status), 11, response.body};
        reply_.set(http::field::content_type, response.type);
        for (const auto& [name, value] : response.headers) reply_.set(name, value);
        if (reply_.result() == http::status::service_unavailable) reply_.set(http::field::retry_after, "1");
        reply_.set("X-Content-Type-Options", "nosniff");
        reply_.set(http::field::cache_control, "no-store");
        reply_.keep_alive(keepAlive_);
        reply_.prepare_payload();
        if (request_.method == "HEAD") reply_.body().clear();
        stream_.expires_after(limits::kTransferTime);
        http::async_write(stream_, reply_, next(&Connection::onWritten));
    }

    void onWritten(Fault fault) {
        if (fault) return;
        if (keepAlive_) return readHeader();
        // Closing with unread data would reset the connection, and the client would never see why it was refused.
        if (stream_.socket().shutdown(tcp::socket::shutdown_send, fault)) return;
        stream_.expires_after(std::chrono::seconds(2));
        discard({});
    }

    void discard(Fault fault) {
        if (!fault) stream_.async_read_some(buffer_.prepare(1 << 16), next(&Connection::discard));
    }

    boost::beast::tcp_stream stream_;
    asio::steady_timer deadline_;
    boost::beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> reply_;
    Request request_;
    std::stop_source stop_;
    std::shared_ptr<Connection> working_;  ///< Itself, so that it outlives the work and ends on its own thread.
    bool keepAlive_ = false;
    std::size_t reserved_ = 0;
    const Site& site_;
    asio::thread_pool& workers_;
    Load& load_;
};

}  // namespace

Result<void> serve(const std::string& address, int port, const Site& site) {
    Load load;
    asio::io_context loop(1);
    std::optional<tcp::acceptor> acceptor;
    try {
        acceptor.emplace(loop, tcp::endpoint(asio::ip::make_address(address), port));
    } catch (const boost::system::system_error& error) {
        return fail(ErrorCode::BadUsage, fmt::format("Cannot listen on port {}: {}. Choose another with --port.", port,
                                                     error.code().message()));
    }
    asio::thread_pool workers(std::max(4U, std::thread::hardware_concurrency()));
    const std::function<void()> accept = [&] {
        acceptor->async_accept([&](Fault fault, tcp::socket socket) {
            if (!fault && !socket.set_option(tcp::no_delay(true), fault))
                std::make_shared<Connection>(std::move(socket), site, workers, load)->readHeader();
            accept();
        });
    };
    accept();
    asio::signal_set signals(loop, SIGINT, SIGTERM);
    signals.async_wait([](Fault, int) { std::quick_exit(0); });
    site.onListening(acceptor->local_endpoint().port());
    loop.run();
    return {};
}

}  // namespace cubelens::web
