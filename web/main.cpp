#include <charconv>
#include <iostream>

#include <fmt/format.h>
#include <qrencode.h>

#include "web/api.hpp"
#include "web/site.hpp"

namespace {

using namespace cubelens;

constexpr const char* kHelp = R"(Serve the web page and its API
Usage: cubelens serve [OPTIONS]

  --port N   The port to listen on (default 8080); 0 takes any that is free
  --lan      Let other devices in, with a token. Prints the address and a QR code
  --json     Print the address as a JSON object

Example:
  cubelens serve --lan
)";

struct Launch {
    int port = 8080;
    bool lan = false, json = false, help = false;
};

Result<Launch> launchOf(std::span<char*> arguments) {
    Launch launch;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        const std::string_view word = arguments[at];
        if (word == "--port" || word.starts_with("--port=")) {
            const std::string_view port = word != "--port"          ? word.substr(7)
                                          : ++at < arguments.size() ? arguments[at]
                                                                    : "";
            const auto [end, error] = std::from_chars(port.begin(), port.end(), launch.port);
            if (error != std::errc() || end != port.end() || launch.port < 0 || launch.port > UINT16_MAX)
                return fail(ErrorCode::BadUsage, "--port takes a number from 0 to 65535.");
        } else if (word == "--lan" || word == "--json") {
            (word == "--lan" ? launch.lan : launch.json) = true;
        } else if (word == "--help" || word == "-h") {
            launch.help = true;
        } else if (word != "serve") {
            return fail(ErrorCode::BadUsage, fmt::format("{} was not expected. See \"cubelens serve --help\".", word));
        }
    }
    return launch;
}

/// Two rows to a line, in black on white whatever the terminal's colours are.
std::string qrCode(const std::string& text) {
    constexpr int kMargin = 2;
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L),
                                                          QRcode_free);
    if (!code) return {};
    const auto dark = [&](int x, int y) {
        return std::min(x, y) >= 0 && std::max(x, y) < code->width ? code->data[y * code->width + x] & 1 : 0;
    };
    std::string picture;
    for (int y = -kMargin; y < code->width + kMargin; y += 2) {
        picture += "\x1b[38;5;16;48;5;231m";
        for (int x = -kMargin; x < code->width + kMargin; ++x)
            picture += std::array{" ", "▀", "▄", "█"}[dark(x, y) + 2 * dark(x, y + 1)];
        picture += "\x1b[0m\n";
    }
    return picture;
}

void announce(const Launch& launch, const web::Access& access, int port) {
    // The first two hosts are this machine's names for itself.
    const auto hosts = std::span(access.hosts).subspan(access.hosts.size() > 2 ? 2 : 1);
    for (const auto& host : hosts) {
        const auto url = fmt::format("http://{}:{}/{}", host, port, launch.lan ? "?token=" + access.token : "");
        std::cout << (launch.json ? fmt::format(R"({{"url":"{}"}})", url) : url) << '\n' << std::flush;
        if (launch.lan && !launch.json) std::cerr << qrCode(url);
    }
    if (launch.lan && access.hosts.size() == 2)
        std::cerr << "This machine is on no network, so other devices cannot reach it.\n";
    std::cerr << "Open that in a browser. Ctrl-C stops the server.\n";
}

Result<void> run(const Launch& launch) {
    if (launch.help) {
        std::cout << kHelp;
        return {};
    }
    const auto access = launch.lan ? web::Access::forLan() : web::Access();
    auto site = web::siteFor(access);
    site.onListening = [&](int port) { announce(launch, access, port); };
    return web::api::prepareTables().and_then(
        [&] { return web::serve(launch.lan ? "0.0.0.0" : "127.0.0.1", launch.port, site); });
}

}  // namespace

int main(int argc, char** argv) {
    const auto launch = launchOf(std::span(argv, argc).subspan(1));
    const auto served = launch.and_then(run);
    if (served) return 0;
    if (launch && launch->json) {
        std::cout << web::errorResponse(served.error()).body;
    } else {
        std::cerr << served.error().message << '\n';
    }
    return 2;
}
