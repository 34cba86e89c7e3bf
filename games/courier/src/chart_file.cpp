#include "chart_file.hpp"

#include "json_lines.hpp"

namespace courier {
namespace {

constexpr int most_stars = 12, most_meteors = 40, most_fuel = 12, longest_seconds = 3600;

std::string in_quotes(std::string_view name) { return '"' + std::string(name) + '"'; }

std::string listed(const auto& names) {
    std::string list;
    for (const std::string_view name : names) list += (list.empty() ? "" : ", ") + in_quotes(name);
    return list;
}

/// A JSON object that knows what to call itself in a fault.
class Fields {
public:
    Fields(const Node& node, std::string place, std::initializer_list<std::string_view> known)
        : node_(node), json_(node.json), place_(std::move(place)) {
        if (!json_.is_object())
            throw Fault(place_ + "must be an object in braces, with the fields " + listed(known), node.line());
        for (const auto& item : json_.items())
            if (std::ranges::find(known, item.key()) == known.end())
                fault(item.key(), "is not a field; the fields are " + listed(known));
    }

    [[noreturn]] void fault(std::string_view key, const std::string& message) const {
        throw Fault(place_ + in_quotes(key) + ' ' + message, node_.line_of(key));
    }
    [[nodiscard]] bool has(const char* key) const { return json_.contains(key); }

    [[nodiscard]] double number(const char* key, double low, double high, double usual) const {
        if (!has(key)) return usual;
        if (!within(json_[key], low, high)) fault(key, "must be a number from " + plain(low) + " to " + plain(high));
        return json_[key].get<double>();
    }
    [[nodiscard]] int whole(const char* key, int high, int usual) const {
        const double value = number(key, 1, high, usual);
        if (value != std::floor(value)) fault(key, "must be a whole number");
        return static_cast<int>(value);
    }
    [[nodiscard]] bool flag(const char* key, bool usual = false) const {
        if (has(key) && !json_[key].is_boolean()) fault(key, "must be true or false, without quotes");
        return json_.value(key, usual);
    }
    [[nodiscard]] std::string text(const char* key, const char* usual = "") const {
        if (has(key) && (!json_[key].is_string() || json_[key].get<std::string>().size() > 200))
            fault(key, "must be a text in quotes, of up to 200 bytes");
        return json_.value(key, usual);
    }
    /// Two numbers from 0 up to those of `most`.
    [[nodiscard]] Vec2 pair(const char* key, Vec2 most, const std::string& meaning) const {
        if (!has(key) || !json_[key].is_array() || json_[key].size() != 2 || !within(json_[key][0], 0, most.x) ||
            !within(json_[key][1], 0, most.y))
            fault(key, "must be " + meaning);
        return {json_[key][0].get<double>(), json_[key][1].get<double>()};
    }
    [[nodiscard]] Vec2 point(const char* key) const { return pair(key, map.size(), "[x, y], from [0, 0] to [14, 10]"); }
    [[nodiscard]] std::vector<Node> list(const char* key, int fewest, int most) const {
        const Json items = json_.value(key, Json::array());
        if (!items.is_array() || std::ssize(items) < fewest || std::ssize(items) > most)
            fault(key, "must be a list of " + plain(fewest) + " to " + plain(most) + ", in square brackets");
        std::vector<Node> nodes;
        nodes.reserve(items.size());
        for (std::size_t index = 0; index < items.size(); ++index) nodes.push_back(node_.field(key).item(index));
        return nodes;
    }

private:
    static bool within(const Json& value, double low, double high) {
        return value.is_number() && value.get<double>() >= low && value.get<double>() <= high;
    }
    static std::string plain(double number) {
        return number == std::floor(number) ? std::to_string(static_cast<int>(number)) : Json(number).dump();
    }

    Node node_;
    const Json& json_;
    std::string place_;
};

std::string numbered(const char* what, std::size_t index) { return what + (' ' + std::to_string(index + 1)); }

void read_gate(const Fields& fields, Star& star) {
    for (const char* key : {"locked", "open", "every"})
        if (fields.has(key) && star.role != Role::gate) fields.fault(key, R"(is only for a star with "role": "gate")");
    star.locked = fields.flag("locked");
    if (fields.has("open") || fields.has("every")) {
        const Vec2 open = fields.pair("open", {longest_seconds, longest_seconds}, "[from, until], in seconds");
        star.timer = {ticks(open.x), ticks(open.y), ticks(fields.number("every", 1, longest_seconds, 0))};
        if (star.timer->opens >= star.timer->closes) fields.fault("open", "must end after it begins");
        if (fields.has("every") && star.timer->every < star.timer->closes)
            fields.fault("every", R"(must not be less than the end of "open")");
    }
    if (star.role == Role::gate && !star.locked && !star.timer)
        fields.fault("role", R"(is "gate", which needs "locked": true or "open": [from, until])");
}

Star read_star(const Node& node, const Chart& chart) {
    const Fields fields(node, numbered("star", chart.stars.size()) + ": ",
                        {"at", "radius", "role", "collapses", "locked", "open", "every"});
    Star star{.orbit = {fields.point("at")}, .collapses = fields.flag("collapses")};
    star.orbit.radius = static_cast<float>(fields.number("radius", 0.6, 2, 0.9));
    std::string role_name = fields.text("role", "plain");
    for (char& letter : role_name)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    const auto role = std::ranges::find(role_names, role_name) - role_names.begin();
    if (role == std::ssize(role_names)) fields.fault("role", "must be one of " + listed(role_names));
    star.role = static_cast<Role>(role);
    const bool may_repeat = star.role == Role::plain || star.role == Role::letter || star.role == Role::gate;
    if (!may_repeat && chart.with(star.role) != 0)
        fields.fault("role", "is " + in_quotes(name_of(star.role)) + ", which only one star may be");
    read_gate(fields, star);

    if (!map.shrunk(star.orbit.radius).contains(star.orbit.centre))
        fields.fault("at", "puts its orbit over the map's edge; move it inward");
    for (int other = 0; other < chart.star_count(); ++other)
        if (star.orbit.touches(chart.stars[other].orbit))
            fields.fault("at", "makes its orbit touch that of " + numbered("star", other) + "; move them apart");
    return star;
}

Meteor read_meteor(const Node& node, const Chart& chart) {
    const Fields fields(node, numbered("meteor", chart.meteors.size()) + ": ", {"at", "radius", "to", "seconds"});
    Meteor meteor{.body = {fields.point("at")}};
    meteor.body.radius = static_cast<float>(fields.number("radius", 0.2, 1.5, 0.4));
    if (fields.has("to") || fields.has("seconds")) {
        meteor.turns_at = fields.point("to");
        meteor.leg = ticks(fields.number("seconds", 0.5, 60, 3));
    }
    // A ship in orbit cannot crash, so it would pass straight through a meteor that crossed the orbit.
    for (int star = 0; star < chart.star_count(); ++star)
        if (meteor.crosses(chart.stars[star].orbit))
            fields.fault(meteor.leg > 0 ? "to" : "at",
                         "takes it into the orbit of " + numbered("star", star) + "; move it clear");
    return meteor;
}

void check_roles(const Fields& fields, const Chart& chart) {
    const auto need = [&](Role role, const std::string& why) {
        if (chart.with(role) == 0)
            fields.fault("stars", "needs a star with \"role\": " + in_quotes(name_of(role)) + why);
    };
    need(Role::start, "");
    need(Role::home, "");
    if (chart.with(Role::address) != 0) need(Role::parcel, ", to carry to the address");
    if (std::ranges::any_of(chart.stars, &Star::locked)) need(Role::key, ", to open the locked gate");
    const int fewest = static_cast<int>(std::ranges::count_if(chart.stars, is_errand, &Star::role)) + 1;
    if (chart.fuel < fewest)
        fields.fault("fuel", "must be at least " + std::to_string(fewest) + ": a launch for each errand, and one home");
}

struct Entry {
    std::string title;
    int seconds;
    Chart chart;
};

Entry read_entry(const Node& node) {
    const Fields fields(node, "", {"title", "hint", "seconds", "fuel", "angle", "clockwise", "stars", "meteors"});
    Chart chart{.fuel = fields.whole("fuel", most_fuel, most_launches),
                .start_angle = static_cast<float>(fields.number("angle", -360, 360, 180)) * tau / 360,
                .start_turn = fields.flag("clockwise", true) ? 1 : -1,
                .hint = fields.text("hint")};
    for (const Node& star : fields.list("stars", 2, most_stars)) chart.stars.push_back(read_star(star, chart));
    for (const Node& meteor : fields.list("meteors", 0, most_meteors))
        chart.meteors.push_back(read_meteor(meteor, chart));
    check_roles(fields, chart);
    return {fields.text("title"), fields.whole("seconds", longest_seconds, 0), std::move(chart)};
}

}  // namespace

Chart read_chart(std::string_view json) {
    Lines lines;
    const Json parsed = parse(json, lines);
    return read_entry({parsed, lines, ""}).chart;
}

void shelve_charts(std::string_view file, CourseShelf& shelf) {
    const auto shelve = [&](const Node& course, const std::string& place) {
        try {
            const Entry entry = read_entry(course);
            shelf.add(entry.title, course.json.dump(), entry.seconds);
        } catch (const Fault& fault) {
            shelf.fault(fault.line, place + fault.what());
        }
    };
    try {
        Lines lines;
        const Json json = parse(file, lines);
        const Node root{json, lines, ""};
        if (!json.is_array()) return shelve(root, "");
        for (std::size_t index = 0; index < json.size(); ++index)
            shelve(root.item(index), numbered("course", index) + ": ");
    } catch (const Fault& fault) {
        shelf.fault(fault.line, fault.what());
    }
}

}  // namespace courier
