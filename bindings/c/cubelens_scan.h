/* Cubelens's reader: pixels or files in, the cube out. It is a library of its own, libcubelens-scan, since it needs
 * OpenCV and codecs. The rules at the top of cubelens.h hold here too. */
#ifndef CUBELENS_SCAN_H
#define CUBELENS_SCAN_H

#include <stddef.h> /* NOLINT(modernize-deprecated-headers): this is C. */

#include "cubelens.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using,performance-enum-size): this is C. */
typedef enum cubelens_mirroring {
    CUBELENS_MAYBE_MIRRORED = 0, /* The scan is unsure if the colours lie as in a mirror. */
    CUBELENS_MIRRORED = 1,
    CUBELENS_NOT_MIRRORED = 2
} cubelens_mirroring;

/* One byte to a channel, in sRGB. */
typedef enum cubelens_pixel_order {
    CUBELENS_BGR = 0,
    CUBELENS_RGB = 1,
    CUBELENS_BGRA = 2,
    CUBELENS_RGBA = 3
} cubelens_pixel_order;

typedef struct cubelens_picture {
    const unsigned char* pixels;
    int width, height;
    size_t stride; /* Bytes from one row to the next; 0 when there is no gap between them. */
    cubelens_pixel_order order;
    const char* name; /* What the result calls it. NULL numbers it. */
} cubelens_picture;

/* Gathers the faces of one cube, in any order and any way up. */
typedef struct cubelens_scanner cubelens_scanner;
/* NOLINTEND(modernize-use-using,performance-enum-size) */

/* `profile` is a colour profile's name or file, or NULL. `size` is 2 to 9, or 0 to leave it to the pictures. */
cubelens_status cubelens_scanner_new(const char* profile, int size, cubelens_mirroring mirroring,
                                     cubelens_scanner** scanner, char** message);
void cubelens_scanner_free(cubelens_scanner* scanner);

/* A photo, a video, a saved scan, or a folder of pictures. What cannot be read is named in the result. */
cubelens_status cubelens_scanner_add_file(cubelens_scanner* scanner, const char* path, char** message);
/* A photo, of at most 65 million pixels. */
cubelens_status cubelens_scanner_add_picture(cubelens_scanner* scanner, const cubelens_picture* picture,
                                             char** message);

/* As from "cubelens scan --no-solve --json". A scan that is unsure or has failed is a result too, and more pictures may
 * be added after it. Release the text with cubelens_string_free. */
cubelens_status cubelens_scanner_result(cubelens_scanner* scanner, char** json, char** message);

#ifdef __cplusplus
}
#endif

#endif
