#include "system/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace ennichi {
namespace {

using Value = nlohmann::ordered_json;

constexpr std::size_t most_faults = 50;
/// Objects keep their order, and so are searched in linear time.
constexpr int most_keys = 20000;

int line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string member_path(const std::string& parent, std::string_view key) {
    return std::string(parent).append(parent.empty() ? "" : ".").append(key);
}

/// The offset just past the quoted text that starts at `opening`.
std::size_t end_of_quoted(std::string_view text, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

/// Refuses, before any memory is spent, a shape that no honest file has.
void check_shape(std::string_view text, std::string_view file) {
    std::vector<int> keys;  // How many each open object or array has so far.
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') at = end_of_quoted(text, at) - 1;
        if (letter == '{' || letter == '[') keys.push_back(0);
        if (keys.empty()) continue;
        if (letter == ':') ++keys.back();
        if (keys.size() > Document::deepest || keys.back() > most_keys)
            throw FileFaults(file,
                             {{line_at(text, at), fmt::format("is past the limit of {} levels of nesting or {} keys",
                                                              Document::deepest, most_keys)}});
        if (letter == '}' || letter == ']') keys.pop_back();
    }
}

/// The library keeps no positions, so a second reading notes where each path begins.
std::map<std::string, std::size_t> offsets_of(std::string_view text, std::vector<std::string>* repeated = nullptr) {
    struct Level {
        std::string path;
        int next_item;  // Negative in an object.
    };
    using Event = Value::parse_event_t;
    std::istringstream stream{std::string(text)};
    std::map<std::string, std::size_t> offsets;
    std::vector<Level> open;
    std::string path;
    const auto note = [&](int /*depth*/, Event event, Value& value) {
        if (event == Event::object_end || event == Event::array_end) {
            open.pop_back();
            return true;
        }
        if (event == Event::key)
            path = member_path(open.back().path, value.get<std::string>());
        else if (!open.empty() && open.back().next_item >= 0)
            path = fmt::format("{}[{}]", open.back().path, open.back().next_item++);
        const std::size_t offset = std::max<std::streamoff>(stream.tellg(), 1) - 1;
        if (!offsets.try_emplace(path, offset).second && event == Event::key && repeated != nullptr)
            repeated->push_back(path);
        if (event == Event::object_start || event == Event::array_start)
            open.push_back({path, event == Event::array_start ? 0 : -1});
        return event != Event::value;
    };
    std::ignore = Value::parse(stream, note);
    return offsets;
}

std::string report(std::string_view file, const std::vector<Fault>& faults) {
    std::string lines;
    for (const Fault& fault : faults) lines += (lines.empty() ? "" : "\n") + fault.in(file);
    return lines;
}

}  // namespace

std::string with_plain_punctuation(std::string_view json) {
    std::string plain;
    while (!json.empty()) {
        const std::size_t opening = std::min(json.find('"'), json.size());
        const std::size_t end = end_of_quoted(json, opening);
        plain.append(with_plain_typing(json.substr(0, opening))).append(json.substr(opening, end - opening));
        json.remove_prefix(end);
    }
    return plain;
}

std::string Fault::in(std::string_view file) const {
    return line > 0 ? fmt::format("{}:{}: {}", file, line, message) : fmt::format("{}: {}", file, message);
}

FileFaults::FileFaults(std::string_view file, std::vector<Fault> found)
    : Error("{}", report(file, found)), faults(std::move(found)) {}

Document::Document(std::string_view text, std::string file) : text_(text), file_(std::move(file)) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw FileFaults(file_, {{0, "is saved as UTF-16; save it as UTF-8"}});
    check_shape(text, file_);
    try {
        root_ = std::make_unique<Value>(Value::parse(text));
    } catch (const Value::parse_error& error) {
        const std::string_view what = error.what();
        const std::string_view why = what.substr(what.find(": ") + 2);
        throw FileFaults(file_, {{line_at(text, error.byte - 1), fmt::format("is not JSON in UTF-8: {:.160}",
                                                                             why.substr(0, why.find("; last read")))}});
    } catch (const Value::out_of_range&) {
        throw FileFaults(file_, {{0, "holds a number that is too large"}});
    }
}

Document::~Document() = default;

Field Document::root() { return {*this, root_.get(), "", ""}; }

void Document::forbid_repeated_keys() {
    std::vector<std::string> repeated;
    offsets_of(text_, &repeated);
    for (const std::string& path : repeated) Field(*this, nullptr, path, "").fault("is given twice; keep one");
}

void Document::finish() const {
    if (faults_.empty()) return;
    constexpr std::size_t largest_searched = 1 << 18;  // Nobody edits a larger file by hand.
    const auto offsets = offsets_of(text_.size() <= largest_searched ? text_ : "{}");
    std::vector<Fault> found;
    for (const auto& [path, message] : faults_) {
        // What is missing is reported at the thing that should hold it.
        std::string holder = path;
        while (!holder.empty() && !offsets.contains(holder))
            holder.resize(std::max<int>(static_cast<int>(holder.find_last_of(".[")), 0));
        found.push_back({holder.empty() ? 0 : line_at(text_, offsets.at(holder)),
                         path.empty() ? message : fmt::format("{} {}", path, message)});
    }
    throw FileFaults(file_, std::move(found));
}

Field::Field(Document& document, const Value* value, std::string path, std::string key)
    : document_(&document), value_(value), path_(std::move(path)), key_(std::move(key)) {}

void Field::fault(std::string_view message) const {
    auto& faults = document_->faults_;
    const bool known = std::ranges::any_of(faults, [this](const auto& fault) { return fault.first == path_; });
    if (!known && faults.size() < most_faults) faults.emplace_back(path_, message);
}

bool Field::expect(bool right, std::string_view what) const {
    if (!right) fault(fmt::format("{} {}", value_ != nullptr ? "must be" : "is missing; give", what));
    return right;
}

bool Field::is_text() const { return value_ != nullptr && value_->is_string(); }
bool Field::is_object() const { return value_ != nullptr && value_->is_object(); }

Field Field::operator[](std::string_view key) const {
    const Value* member = nullptr;
    if (value_ != nullptr && expect(is_object(), "an object in { }"))
        if (const auto found = value_->find(key); found != value_->end()) member = &*found;
    return {*document_, member, member_path(path_, key), std::string(key)};
}

std::string Field::text() const { return expect(is_text(), "text in quotes") ? value_->get<std::string>() : ""; }

bool Field::flag() const {
    return expect(value_ != nullptr && value_->is_boolean(), "true or false") && value_->get<bool>();
}

double Field::number(double low, double high) const {
    if (value_ != nullptr && value_->is_number() && value_->get<double>() >= low && value_->get<double>() <= high)
        return value_->get<double>();
    std::ignore = expect(false, fmt::format("a number from {} to {}", low, high));
    return low;
}

std::int64_t Field::large(std::int64_t low, std::int64_t high) const {
    if (value_ != nullptr && value_->is_number()) {
        const auto value = value_->get<double>();
        if (value == std::floor(value) && value >= static_cast<double>(low) && value <= static_cast<double>(high))
            return value_->get<std::int64_t>();
    }
    std::ignore =
        expect(false, low == INT32_MIN ? "a whole number" : fmt::format("a whole number from {} to {}", low, high));
    return std::clamp<std::int64_t>(0, low, high);
}

std::size_t Field::index_in(std::span<const std::string_view> names) const {
    const auto found = is_text() ? std::ranges::find(names, lower_case(text())) : names.end();
    if (found != names.end()) return found - names.begin();
    std::ignore = expect(false, "one of: " + listed(names));
    return 0;
}

std::vector<Field> Field::items() const {
    std::vector<Field> fields;
    if (value_ != nullptr && expect(value_->is_array(), "a list in [ ]"))
        for (const Value& item : *value_)
            fields.push_back({*document_, &item, fmt::format("{}[{}]", path_, fields.size()), ""});
    return fields;
}

std::vector<Field> Field::members() const {
    std::vector<Field> fields;
    if (value_ != nullptr && expect(is_object(), "an object in { }"))
        for (const auto& [key, member] : value_->items())
            fields.push_back({*document_, &member, member_path(path_, key), key});
    return fields;
}

void Field::allow(std::span<const std::string_view> keys) const {
    for (const Field& member : members())
        if (std::ranges::find(keys, member.key()) == keys.end())
            member.fault("is not a known key; use one of: " + listed(keys));
}

Json::Json(Value value, int /*unambiguous*/) : value_(std::make_shared<Value>(std::move(value))) {}
Json::Json(std::string_view text) : Json(Value(text), 0) {}
Json::Json(bool flag) : Json(Value(flag), 0) {}
Json::Json(std::int64_t number) : Json(Value(number), 0) {}
Json::Json(double number) : Json(Value(number), 0) {}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
    Json made(Value::object(), 0);
    for (const auto& [key, value] : members) made.set(key, value);
    return made;
}

Json Json::array(std::initializer_list<Json> items) {
    Json made(Value::array(), 0);
    for (const Json& item : items) made.push(item);
    return made;
}

Json& Json::set(std::string_view key, const Json& value) {
    (*value_)[std::string(key)] = *value.value_;
    return *this;
}

Json& Json::push(const Json& item) {
    value_->push_back(*item.value_);
    return *this;
}

std::string Json::line() const { return value_->dump(-1, ' ', false, Value::error_handler_t::replace); }
std::string Json::page() const { return value_->dump(2, ' ', false, Value::error_handler_t::replace) + '\n'; }

}  // namespace ennichi
