#include "tools/report/html.hpp"

#include "records/report.hpp"
#include "system/base64.hpp"
#include "system/places.hpp"

#include <algorithm>

namespace ennichi {

Html::Html(std::string_view text) {
    for (const char letter : text)
        if (std::string_view("<>&\"'").find(letter) != std::string_view::npos)
            markup_ += fmt::format("&#{};", int{letter});
        else if (static_cast<unsigned char>(letter) >= ' ' || letter == '\n')
            markup_ += letter;
}

Html Html::style(const fs::path& file) {
    Html made;
    made.markup_ = "<style>" + read_file(file, megabyte) + "</style>";
    return made;
}

Html document(Language language, std::string_view title, const Html& body) {
    return Html::of(
        R"(<!DOCTYPE html><html lang="{}"><meta charset="utf-8">)"
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">)"
        R"(<meta name="viewport" content="width=device-width, initial-scale=1"><title>{}</title>{}{}</html>)"
        "\n",
        language_names[static_cast<int>(language)], title,
        Html::style(program_folder() / "assets" / "report" / "style.css"), body);
}

Html picture(const fs::path& file) try {
    // A browser tells one kind of bitmap from another by itself.
    return Html::of(R"(<img alt="" src="data:image/{};base64,{}">)",
                    ending_of(utf8(file)) == ".svg" ? "svg+xml" : "png", base64(read_file(file, megabyte)));
} catch (const Error&) {
    return {};
}

Html column_chart(std::span<const Column> columns, std::string_view what) {
    constexpr double width = 540, floor = 196, tallest = 166;
    const double pitch = std::min(width / static_cast<double>(columns.size()), 90.0);
    const int most = std::ranges::max(columns, {}, &Column::count).count;
    Html marks;
    for (double x = (width - pitch * static_cast<double>(columns.size() - 1)) / 2; const Column& column : columns) {
        const double height = std::max(3.0, tallest * column.count / std::max(most, 1));
        if (column.count > 0)
            marks += Html::of(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="5"/>)"
                              R"(<text class="count" x="{:.1f}" y="{:.1f}">{}</text>)",
                              column.count == most ? "peak" : "", x - 0.38 * pitch, floor - height, 0.76 * pitch,
                              height, x, floor - height - 8, column.count);
        marks += Html::of(R"(<text x="{:.1f}" y="{}">{}</text>)", x, floor + 22, column.label);
        x += pitch;
    }
    return Html::of(R"(<svg class="columns" viewBox="0 0 {} 226" role="img" aria-label="{}" font-size="{:.0f}">{})"
                    R"(<path d="M2 {}h{}"/></svg>)",
                    width, what, std::min(pitch * 0.4, 15.0), marks, floor, width - 4);
}

Html hour_chart(std::map<int, int> by_hour, std::string_view what) {
    if (by_hour.empty()) return {};
    std::vector<Column> hours;
    const int first = std::max(by_hour.begin()->first - 1, 0), last = std::min(by_hour.rbegin()->first + 1, 23);
    for (int hour = first; hour <= last; ++hour) hours.push_back({std::to_string(hour), by_hour[hour]});
    return column_chart(hours, what);
}

Html share_bar(double share) {
    return Html::of(R"(<svg class="share" viewBox="0 0 104 16" aria-hidden="true">)"
                    R"(<rect class="fill" x="2" y="2" width="{:.1f}" height="12" rx="6"/>)"
                    R"(<rect x="2" y="2" width="100" height="12" rx="6"/></svg>)",
                    100 * share);
}

Html histogram(std::span<const int> values, int low, int high, int bins, std::string_view what) {
    constexpr int pitch = 9, tallest = 24;
    std::vector<int> counts(bins);
    for (const std::int64_t value : values) {
        const std::int64_t bin = (value - low) * bins / (high - low + 1);
        ++counts[std::clamp<std::int64_t>(bin, 0, bins - 1)];
    }
    const int most = std::ranges::max(counts);
    std::string bars;
    for (int bin = 0; bin < bins; ++bin)
        if (counts[bin] > 0)
            bars += fmt::format("M{} {}v-{}", bin * pitch + 5, tallest + 1, std::max(2, tallest * counts[bin] / most));
    return Html::of(R"(<svg class="spread" width="{0}" height="28" role="img"><title>{1}</title>)"
                    R"(<path class="bars" d="{2}"/><path d="M0 26h{0}"/></svg>)",
                    bins * pitch + 1, what, bars);
}

}  // namespace ennichi
