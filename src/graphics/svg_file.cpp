#include "graphics/svg_file.hpp"

#include "system/error.hpp"
#include "system/process.hpp"
#include "system/text.hpp"

#include <ennichi/courses.hpp>
#include <fstream>

namespace ennichi {
namespace {

constexpr double longest_drawing = 30;

DrawnSvg run_renderer(const fs::path& file, std::initializer_list<int> numbers) {
    const ScratchFolder scratch;
    const fs::path output = scratch.path / "pixels";
    Command command{utf8(sibling_program("ennichi-svg")), utf8(file), utf8(output)};
    for (const int number : numbers) command.push_back(std::to_string(number));
    const Finished finished = run_program(command, longest_drawing);
    if (!finished.exit) throw Error("{}: takes more than {} s to draw", utf8(file), longest_drawing);
    if (!finished.succeeded())
        throw Error("{}: {}", utf8(file),
                    finished.output.empty() ? finished.exit->describe() : first_line(finished.output));

    std::ifstream stream(output, std::ios::binary);
    SvgHeader header;
    stream.read(reinterpret_cast<char*>(&header), sizeof header);
    DrawnSvg drawn{header.own, Image(header.drawn)};
    // A library may have printed a warning of its own.
    for (const std::string_view line : lines_of(finished.output))
        if (!line.empty() && std::isdigit(static_cast<unsigned char>(line[0])) != 0) drawn.gaps.append(line) += '\n';
    stream.read(reinterpret_cast<char*>(drawn.image.pixels.data()), std::ssize(drawn.image.pixels) * 4);
    if (!stream) throw Error("{}: cannot be read", utf8(output));
    return drawn;
}

}  // namespace

DrawnSvg draw_svg(const fs::path& file) { return run_renderer(file, {}); }

Image draw_svg(const fs::path& file, Box part, Size size) {
    return run_renderer(file, {part.x, part.y, part.width, part.height, size.width, size.height}).image;
}

}  // namespace ennichi
