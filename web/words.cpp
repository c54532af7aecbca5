#include "web/words.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "data/language.hpp"
#include "web/page_files.hpp"

namespace cubelens::web {
namespace {

using Catalogue = std::map<std::string, std::string, std::less<>>;

thread_local const Catalogue* inUse = nullptr;

std::string translate(std::string_view english) {
    if (inUse == nullptr) return std::string(english);
    const auto found = inUse->find(english);
    return found == inUse->end() ? std::string(english) : found->second;
}

/// By the paths of the page's own copies.
std::map<std::string_view, Catalogue> readCatalogues() {
    setTranslator(translate);
    std::map<std::string_view, Catalogue> all;
    for (const auto& file : pageFiles()) {
        if (file.path.starts_with("/words/")) all[file.path] = nlohmann::json::parse(file.bytes).get<Catalogue>();
    }
    return all;
}

}  // namespace

void speak(const std::string& language) {
    inUse = nullptr;
    if (language == "en") return;
    static const auto kCatalogues = readCatalogues();
    const auto found = kCatalogues.find("/words/" + language + ".json");
    if (found != kCatalogues.end()) inUse = &found->second;
}

}  // namespace cubelens::web
