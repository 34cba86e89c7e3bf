// ennichi-svg FILE OUTPUT [X Y WIDTH HEIGHT PIXELS_ACROSS PIXELS_DOWN]: draws an SVG, or a part of it, for
// svg_file.cpp. When it draws the whole, it prints what a browser would draw and it cannot.
#include "graphics/svg/xml.hpp"
#include "graphics/svg_file.hpp"
#include "system/error.hpp"
#include "system/handle.hpp"

#include <librsvg/rsvg.h>

#include <cstdio>
#include <fstream>
#include <libxml/parser.h>
#include <span>

namespace ennichi {
namespace {

using Svg = Handle<RsvgHandle, g_object_unref>;

void expect(bool done, GError* fault) {
    const Handle<GError, g_error_free> owned(fault);
    if (!done)
        throw Error("is not an SVG that can be drawn: {}", fault != nullptr ? fault->message : "no reason given");
}

using Xml = Handle<xmlDoc, xmlFreeDoc>;

/// It may hold a picture of any size, as Figma and Inkscape embed them. An entity may not name another file.
Xml read_xml(const fs::path& file) {
    const std::string bytes = read_file(file, 200 * megabyte);
    xmlSetExternalEntityLoader([](const char*, const char*, xmlParserCtxtPtr) -> xmlParserInputPtr { return nullptr; });
    Xml document(xmlReadMemory(bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr,
                               XML_PARSE_NOENT | XML_PARSE_HUGE | XML_PARSE_BIG_LINES | XML_PARSE_NOERROR |
                                   XML_PARSE_NOWARNING));
    if (document) return document;
    const xmlError* fault = xmlGetLastError();
    throw Error("is not an SVG that can be drawn: {}",
                fault != nullptr ? fmt::format("line {}: {}", fault->line, fault->message) : "it is empty");
}

/// It may link to pictures in the folder of the file `name`.
Svg open_svg(xmlDoc* document, const char* name) {
    xmlChar* text = nullptr;
    int size = 0;
    xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    const Handle<GInputStream, g_object_unref> stream(g_memory_input_stream_new_from_data(text, size, std::free));
    const Handle<GFile, g_object_unref> file(g_file_new_for_path(name));
    GError* fault = nullptr;
    Svg svg(rsvg_handle_new_from_stream_sync(stream.get(), file.get(), RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &fault));
    expect(svg != nullptr, fault);
    rsvg_handle_set_dpi(svg.get(), 96);
    return svg;
}

/// Its width and height, or else its viewBox, or else as far as its shapes reach.
Vec2 own_size(RsvgHandle* svg) {
    double width = 0, height = 0;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &width, &height) != 0) return {width, height};
    gboolean has_view_box = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view_box, &box);
    if (has_view_box != 0) return {box.width, box.height};
    const RsvgRectangle window{0, 0, screen.width, screen.height};
    rsvg_handle_get_geometry_for_layer(svg, nullptr, &window, &box, nullptr, nullptr);
    return {box.x + box.width, box.y + box.height};
}

Image draw(RsvgHandle* svg, Vec2 extent, Rect part, Size size) {
    Image image(size);
    const Handle<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(image.pixels.data()), CAIRO_FORMAT_ARGB32,
                                            size.width, size.height, size.width * 4));
    const Handle<cairo_t, cairo_destroy> pen(cairo_create(surface.get()));
    cairo_scale(pen.get(), size.width / double{part.width}, size.height / double{part.height});
    cairo_translate(pen.get(), -part.x, -part.y);
    const RsvgRectangle viewport{0, 0, extent.x, extent.y};
    GError* fault = nullptr;
    const bool drawn = rsvg_handle_render_document(svg, pen.get(), &viewport, &fault) != 0;
    expect(drawn, fault);
    cairo_surface_flush(surface.get());
    return image;
}

int run(std::span<char*> arguments) {
    if (arguments.size() != 3 && arguments.size() != 9) throw Error("it is for Ennichi's own use");
    const Xml document = read_xml(path_of(arguments[1]));
    const Element root{xmlDocGetRootElement(document.get())};
    mend(root);
    const Svg svg = open_svg(document.get(), arguments[1]);
    const Vec2 extent = own_size(svg.get());
    if (const bool has_size = extent.x > 0 && extent.y > 0; !has_size) throw Error("has no size");
    const Size own = Size::of(extent);
    const auto number = [&](int index) { return std::stoi(arguments[index]); };
    const bool asked = arguments.size() == 9;
    const Box part = asked ? Box{number(3), number(4), number(5), number(6)} : Box::of(own);
    const Size size = asked ? Size{number(7), number(8)} : own.within(largest_unasked_svg);

    const Transform to_extent = Transform::of({}, {extent.x / own.width, extent.y / own.height});
    const Image image = draw(svg.get(), extent, to_extent.bounds(part.rect()), size);
    const SvgHeader header{own, size};
    std::ofstream stream(path_of(arguments[2]), std::ios::binary);
    stream.write(reinterpret_cast<const char*>(&header), sizeof header);
    stream.write(reinterpret_cast<const char*>(image.pixels.data()), std::ssize(image.pixels) * 4).flush();
    if (!stream) throw Error("{} cannot be written", arguments[2]);
    if (!asked) print_gaps(root, path_of(arguments[1]).parent_path());
    return 0;
}

}  // namespace

}  // namespace ennichi

int main(int count, char** arguments) try {
    return ennichi::run({arguments, arguments + count});
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
