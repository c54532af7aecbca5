# Writes the definition of pageFiles(): cmake -DFOLDER=… -DWANTED=glob -DOUTPUT=… -P embed_page.cmake

file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/${WANTED})
foreach(path ${paths})
    file(READ ${FOLDER}/${path} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "PageFile{\"/${path}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>
#include \"web/page_files.hpp\"
using namespace std::string_view_literals;
std::span<const cubelens::web::PageFile> cubelens::web::pageFiles() {
static constexpr std::array kFiles{${rows}};
return kFiles;
}
")
