# Writes the definition of pageFiles(): cmake -DSOURCE=… -DBUILT=… -DICON=… -DOUTPUT=… -P embed_page.cmake

function(embed path type file)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    set(rows "${rows}PageFile{\"${path}\", \"${type}; charset=utf-8\", \"${bytes}\"sv},\n" PARENT_SCOPE)
endfunction()

embed(/ text/html ${SOURCE}/index.html)
embed(/style.css text/css ${SOURCE}/style.css)
embed(/main.js text/javascript ${BUILT}/main.js)
embed(/icon.svg image/svg+xml ${ICON})
file(WRITE ${OUTPUT} "#include <array>
#include \"web/page_files.hpp\"
using namespace std::string_view_literals;
std::span<const cubelens::web::PageFile> cubelens::web::pageFiles() {
static constexpr std::array kFiles{${rows}};
return kFiles;
}
")
