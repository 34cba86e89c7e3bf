#include "graphics/svg/xml.hpp"
#include "system/text.hpp"

#include <iterator>
#include <map>
#include <sstream>

namespace ennichi {
namespace {

std::string or_else(const std::string& value, const char* otherwise) { return value.empty() ? otherwise : value; }

/// As the five steps that the standard defines it by.
void spell_out_shadow(Element shadow, int number) {
    const std::string source = fmt::format("ennichi-source-{}", number),
                      shape = fmt::format("ennichi-shadow-{}", number);
    const auto step = [&](const char* name, std::initializer_list<std::pair<const char*, std::string>> attributes) {
        const Element added = shadow.add_before(name);
        for (const auto& [attribute, value] : attributes)
            if (!value.empty()) added.set(attribute, value);
    };
    step("feOffset", {{"in", shadow.get("in")}, {"result", source}});
    step("feGaussianBlur", {{"stdDeviation", or_else(shadow.get("stdDeviation"), "2")}});
    step("feOffset",
         {{"dx", or_else(shadow.get("dx"), "2")}, {"dy", or_else(shadow.get("dy"), "2")}, {"result", shape}});
    step("feFlood", {{"flood-color", shadow.get("flood-color")},
                     {"flood-opacity", shadow.get("flood-opacity")},
                     {"style", shadow.get("style")},
                     {"class", shadow.get("class")}});
    step("feComposite", {{"in2", shape}, {"operator", "in"}});
    shadow.rename("feMerge");
    shadow.add("feMergeNode");
    shadow.add("feMergeNode").set("in", source);
}

/// Programs mislabel the pictures that they embed. With no label, one is known by its bytes.
void unlabel_picture(Element image) {
    const std::string link = image.get("href");
    const std::size_t label_end = link.find(";base64,");
    if (link.starts_with("data:") && label_end != std::string::npos && !link.starts_with("data:image/svg"))
        image.set("href", "data:" + link.substr(label_end));
}

/// Illustrator and Inkscape kern by giving a list of places, one for each letter.
void place_each_letter(Element text) {
    std::map<const char*, std::vector<std::string>> lists;
    for (const char* attribute : {"x", "y", "dx", "dy"}) {
        std::istringstream words(replaced(text.get(attribute), ",", " "));
        const std::vector<std::string> values{std::istream_iterator<std::string>(words), {}};
        if (values.size() > 1) lists[attribute] = values;
    }
    if (lists.empty() || !text.children().empty()) return;
    const std::u32string letters = characters_of(text.text());
    xmlNodeSetContent(text.node, nullptr);
    xmlNodeSetSpacePreserve(text.node, 1);
    for (const auto& [attribute, values] : lists) text.unset(attribute);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const Element span = text.add("tspan", text_of(letters.substr(index, 1)));
        for (const auto& [attribute, values] : lists)
            if (index < values.size()) span.set(attribute, values[index]);
    }
}

void shift_baseline(Element text) {
    // In ems, as a usual font has them.
    static const std::map<std::string, std::string> shifts{{"central", "-0.35em"},
                                                           {"middle", "-0.27em"},
                                                           {"hanging", "-0.74em"},
                                                           {"text-before-edge", "-0.93em"},
                                                           {"text-after-edge", "0.24em"}};
    if (const auto shift = shifts.find(text.get("dominant-baseline")); shift != shifts.end()) {
        text.set("baseline-shift", shift->second);
        text.unset("dominant-baseline");
    }
}

/// librsvg joins a clip's shapes into one path, in which they can cancel out. A mask draws each by itself.
void make_mask_of(Element clip, const std::vector<Element>& all) {
    const std::vector<Element> shapes = clip.children();
    clip.rename("mask");
    clip.set("maskContentUnits", or_else(clip.get("clipPathUnits"), "userSpaceOnUse"));
    for (const char* corner : {"x", "y"}) clip.set(corner, "-100%");
    for (const char* side : {"width", "height"}) clip.set(side, "300%");
    const Element group = clip.add("g");
    for (const char* attribute : {"transform", "clip-path"})
        if (!clip.get(attribute).empty()) group.set(attribute, clip.get(attribute));
    for (const char* attribute : {"transform", "clip-path"}) clip.unset(attribute);
    for (const Element shape : shapes) {
        const bool is_even_odd =
            shape.get("clip-rule") == "evenodd" || shape.get("style").find("clip-rule:evenodd") != std::string::npos;
        shape.set("style", fmt::format("{};fill:#fff;stroke:none;opacity:1;fill-opacity:1;fill-rule:{}",
                                       shape.get("style"), is_even_odd ? "evenodd" : "nonzero"));
        xmlUnlinkNode(shape.node);
        xmlAddChild(group.node, shape.node);
    }

    const std::string link = fmt::format("url(#{})", clip.get("id"));
    const auto as_mask = [&](const std::string& css) {
        return replaced(replaced(css, "clip-path:" + link, "mask:" + link), "clip-path: " + link, "mask:" + link);
    };
    for (const Element user : all) {
        if (user.get("clip-path") == link) {
            user.unset("clip-path");
            user.set("mask", link);
        }
        if (user.get("style").find(link) != std::string::npos) user.set("style", as_mask(user.get("style")));
        if (user.name() != "style") continue;
        const std::string css = as_mask(user.text());
        xmlNodeSetContent(user.node, nullptr);
        xmlNodeAddContent(user.node, xml(css.c_str()));
    }
}

}  // namespace

void mend(Element root) {
    const std::vector<Element> all = root.all();
    for (int number = 0; const Element element : all) {
        const std::string_view name = element.name();
        const bool is_text = name == "text" || name == "tspan";
        const bool is_hard_clip =
            name == "clipPath" && (element.children().size() > 1 || !element.get("clip-path").empty());
        if (name == "image") unlabel_picture(element);
        if (is_text) shift_baseline(element);
        if (is_text) place_each_letter(element);
        // These two rename it.
        if (is_hard_clip)
            make_mask_of(element, all);
        else if (name == "feDropShadow")
            spell_out_shadow(element, ++number);
    }
}

}  // namespace ennichi
