#include "graphics/orientation.hpp"

#include "system/handle.hpp"

#include <libexif/exif-data.h>

namespace ennichi {

int orientation_of(std::string_view bytes) {
    const Handle<ExifData, exif_data_unref> tags(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()));
    const ExifEntry* tag = tags ? exif_content_get_entry(tags->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int said =
        tag != nullptr && tag->size >= 2 ? exif_get_short(tag->data, exif_data_get_byte_order(tags.get())) : 1;
    return said >= 1 && said <= 8 ? said : 1;
}

}  // namespace ennichi
