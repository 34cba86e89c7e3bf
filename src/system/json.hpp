// JSON that people may have edited. Reading never stops at a fault: all of them are gathered, each with its line.
// json.cpp is the one place that includes the JSON library, which is slow to compile.
#pragma once

#include "system/error.hpp"
#include "system/text.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ennichi {

struct Fault {
    int line = 0;  ///< 0 is the file as a whole.
    std::string message;

    /// As "file:line: message".
    [[nodiscard]] std::string in(std::string_view file) const;
};

/// An Error that keeps its faults apart.
class FileFaults : public Error {
public:
    FileFaults(std::string_view file, std::vector<Fault> found);
    std::vector<Fault> faults;
};

class Document;

/// A place in a Document, which may be absent. Asking for the wrong type notes a fault and gives a harmless value.
class Field {
public:
    explicit operator bool() const { return value_ != nullptr; }
    Field operator[](std::string_view key) const;
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_object() const;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double low, double high) const;
    [[nodiscard]] std::int64_t large(std::int64_t low, std::int64_t high) const;
    [[nodiscard]] int whole(int low = INT32_MIN, int high = INT32_MAX) const {
        return static_cast<int>(large(low, high));
    }
    /// The enum whose name this is, in any letter case.
    template <class Enum>
    [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
        return static_cast<Enum>(index_in(names));
    }
    /// These two are empty for an absent field.
    [[nodiscard]] std::vector<Field> items() const;
    [[nodiscard]] std::vector<Field> members() const;

    /// Any other key is a fault: it is most likely a misspelling.
    void allow(std::span<const std::string_view> keys) const;
    void allow(std::initializer_list<std::string_view> keys) const { allow({keys.begin(), keys.size()}); }
    void fault(std::string_view message) const;

private:
    friend class Document;
    Field(Document& document, const nlohmann::ordered_json* value, std::string path, std::string key);
    [[nodiscard]] bool expect(bool right, std::string_view what) const;
    [[nodiscard]] std::size_t index_in(std::span<const std::string_view> names) const;

    Document* document_;
    const nlohmann::ordered_json* value_;
    std::string path_, key_;
};

class Document {
public:
    static constexpr int deepest = 32;

    /// Throws FileFaults if it is not JSON. `text` must outlive the document.
    Document(std::string_view text, std::string file);
    ~Document();

    Field root();
    [[nodiscard]] std::size_t fault_count() const { return faults_.size(); }
    /// Notes a fault for each key that an object has twice. Reading sees only the last.
    void forbid_repeated_keys();
    /// Throws FileFaults if reading found any.
    void finish() const;

private:
    friend class Field;
    std::string_view text_;
    std::string file_;
    std::unique_ptr<nlohmann::ordered_json> root_;
    std::vector<std::pair<std::string, std::string>> faults_;  // Path and message.
};

/// A typed file with the full-width spaces, colons and digits between its quoted texts made plain.
std::string with_plain_punctuation(std::string_view json);

/// A value to write.
class Json {
public:
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(bool flag);
    Json(std::int64_t number);
    Json(int number) : Json(std::int64_t{number}) {}
    Json(double number);
    static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
    static Json array(std::initializer_list<Json> items = {});

    Json& set(std::string_view key, const Json& value);
    Json& push(const Json& item);
    [[nodiscard]] std::string line() const;
    [[nodiscard]] std::string page() const;

private:
    explicit Json(nlohmann::ordered_json value, int /*unambiguous*/);
    std::shared_ptr<nlohmann::ordered_json> value_;
};

}  // namespace ennichi
