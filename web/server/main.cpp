#include <iostream>

#include <fmt/format.h>
#ifdef CUBELENS_QR
#include <qrencode.h>
#endif

#include "platform/console/command.hpp"
#include "platform/store/places.hpp"
#include "web/api.hpp"
#include "web/server/server.hpp"

namespace {

using namespace cubelens;

struct Launch {
    int port = 8080;
    bool lan = false, json = false;
    std::string page;
};

#ifdef CUBELENS_QR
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
#endif

void announce(const Launch& launch, const web::Access& access, int port) {
    // The first two hosts are this machine's names for itself.
    const auto hosts = std::span(access.hosts).subspan(access.hosts.size() > 2 ? 2 : 1);
    for (const auto& host : hosts) {
        const auto url =
            fmt::format("{}{}:{}/{}", access.scheme(), host, port, launch.lan ? "?token=" + access.token : "");
        std::cout << (launch.json ? fmt::format(R"({{"url":"{}"}})", url) : url) << '\n' << std::flush;
#ifdef CUBELENS_QR
        if (launch.lan && !launch.json) std::cerr << qrCode(url);
#endif
    }
    if (launch.lan && access.hosts.size() == 2)
        std::cerr << "This machine is on no network, so other devices cannot reach it.\n";
    if (access.certificate)
        std::cerr << "The browser will warn that it does not know the certificate, which this computer made itself.\n"
                     "Choose Advanced or Show Details, and go on. The certificate's SHA-256 is\n"
                  << access.certificate->fingerprint() << '\n';
    std::cerr << "Open the address in a browser. Ctrl-C stops the server.\n";
}

Result<void> run(const Launch& launch) {
    const auto access = launch.lan ? web::Access::forLan() : web::Access();
    if (!access) return fail(access.error());
    // With the work done on the phone, no picture crosses the network.
    const auto built = store::devicePageFolder();
    const auto folder = launch.page.empty() && launch.lan && web::holdsPage(built) ? built.string() : launch.page;
    auto page = folder.empty() ? web::builtInPage() : web::readPage(folder);
    if (!page) return fail(page.error());
    return web::api::prepareTables().and_then([&] {
        return web::serve(launch.lan ? "0.0.0.0" : "127.0.0.1", launch.port, {*access, std::move(*page)},
                          [&](int port) { announce(launch, *access, port); });
    });
}

cli::Action declareServe(cli::Options& declare) {
    const auto launch = std::make_shared<Launch>();
    declare.number("--port", {0, UINT16_MAX}, launch->port,
                   "The port to listen on (default 8080); 0 takes any that is free");
    declare.flag("--lan", launch->lan,
                 "Let other devices in, by HTTPS and with a token. Prints the address and a QR code");
    declare.text("--page", launch->page, "Serve the page that ./build-page made in this folder");
    return [launch](const cli::Reporter& reporter) {
        launch->json = reporter.json;
        const auto served = run(*launch);
        if (!served) reporter.failure(served.error());
        return served ? cli::Done : cli::BadInput;
    };
}

}  // namespace

int main(int argc, char** argv) {
    return cli::runAlone({"serve", "Serve the web page and its API", "cubelens serve --lan", declareServe},
                         std::span(argv, argc));
}
