// Values as bytes, for two processes of one build on one machine. A struct travels by naming its fields once:
// `void fields(auto& wire) { wire(name, score); }`.
#pragma once

#include "system/error.hpp"

#include <ennichi/abi.hpp>

#include <cmath>
#include <concepts>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ennichi {

/// An enum on the wire, with the last value that it may have.
template <class Enum>
struct UpTo {
    Enum& value;
    Enum last;
};
template <class Enum>
UpTo(Enum&, Enum) -> UpTo<Enum>;

template <class Value>
concept Whole = std::integral<Value> && !std::same_as<Value, bool>;

// The SDK's structs cannot name their own fields, as ours do.
void fields_of(Vec2& it, auto& wire) { wire(it.x, it.y); }
void fields_of(Rect& it, auto& wire) { wire(it.x, it.y, it.width, it.height); }
void fields_of(Transform& it, auto& wire) { wire(it.across, it.down, it.origin); }
void fields_of(Colour& it, auto& wire) { wire(it.red, it.green, it.blue, it.alpha); }
void fields_of(abi::Stat& it, auto& wire) { wire(it.name, it.value); }
void fields_of(abi::Sprite& it, auto& wire) { wire(it.name, it.place, it.tint, it.flash); }
void fields_of(abi::Cell& it, auto& wire) { wire(it.width, it.height, it.gap, it.number); }
void fields_of(abi::Lettering& it, auto& wire) {
    wire(it.words, it.place, it.size, it.alpha, it.colour, it.lower_colour, it.outline, it.rim);
}
void fields_of(Input& it, auto& wire) {
    wire(it.held_buttons, it.pressed_buttons, it.released_buttons, it.stick_x, it.stick_y, it.pointer_x, it.pointer_y,
         it.pointer_before, it.drag_start);
}
void fields_of(abi::SeatState& it, auto& wire) {
    wire(it.team, it.score, it.feats, it.out_at, it.gained_at, it.lost_at, it.hero);
}
void fields_of(abi::Seating& it, auto& wire) { wire(it.count, it.teams, it.winning_team, it.seats); }
void fields_of(abi::Figure& it, auto& wire) {
    wire(it.number, it.character, it.is_cpu, UpTo{it.device, Device::pointer});
}
void fields_of(abi::Moment& it, auto& wire) {
    wire(it.fraction, it.seconds, it.score, UpTo{it.outcome, abi::Outcome::lost}, it.since_result, it.has_best, it.best,
         UpTo{it.language, Language::japanese}, UpTo{it.device, Device::pointer}, it.reduced_motion, it.shake);
}
template <class Ours, class Wire>
    requires requires(Ours it, Wire wire) { it.fields(wire); }
void fields_of(Ours& it, Wire& wire) {
    it.fields(wire);
}

template <class Struct, class Wire>
concept HasFields = requires(Struct it, Wire wire) { fields_of(it, wire); };

/// Appends values to a string.
class WireWriter {
public:
    explicit WireWriter(std::string& bytes) : bytes_(bytes) {}
    void operator()(const auto&... values) { (put(values), ...); }
    /// False if it was given a number that is infinite or is not one. It has written 0 for that.
    [[nodiscard]] bool all_finite() const { return all_finite_; }

private:
    void put_bytes(const auto& value) { bytes_.append(reinterpret_cast<const char*>(&value), sizeof value); }
    void put_count(std::size_t count) { put_bytes(static_cast<std::uint32_t>(count)); }

    void put(Whole auto value) { put_bytes(value); }
    void put(std::same_as<bool> auto value) { put_bytes(static_cast<std::uint8_t>(value)); }
    void put(std::floating_point auto value) {
        all_finite_ = all_finite_ && std::isfinite(value);
        put_bytes(std::isfinite(value) ? value : 0);
    }
    template <class Enum>
    void put(UpTo<Enum> choice) {
        put_bytes(static_cast<std::uint8_t>(choice.value));
    }
    void put(const std::string& text) { put(abi::Bytes(text)); }
    void put(abi::Bytes text) {
        put_count(text.size);
        bytes_.append(text.view());
    }
    template <class Item>
    void put(const std::optional<Item>& item) {
        put(item.has_value());
        if (item) put(*item);
    }
    template <class Item>
    void put(const std::vector<Item>& items) {
        put(std::span<const Item>(items));
    }
    template <class Item>
    void put(std::span<const Item> items) {
        put_count(items.size());
        for (const Item& item : items) put(item);
    }
    template <class Item, std::size_t count>
    void put(const std::array<Item, count>& items) {
        if constexpr (Whole<Item>)
            put_bytes(items);
        else
            for (const Item& item : items) put(item);
    }
    template <HasFields<WireWriter> Struct>
    void put(const Struct& value) {
        fields_of(const_cast<Struct&>(value), *this);  // One list of fields serves reading too, so it cannot be const.
    }

    std::string& bytes_;
    bool all_finite_ = true;
};

/// Takes values from bytes that a game may have spoiled. It throws an Error for whatever no writer wrote: a count that
/// runs past the end, an enum out of range, or a number that is not finite.
class WireReader {
public:
    /// An `abi::Bytes` that is read points into `bytes`.
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}
    void operator()(auto&&... values) { (get(values), ...); }
    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    static void expect(bool right) {
        if (!right) throw Error("its process sent a damaged message");
    }

private:
    std::string_view take(std::size_t size) {
        expect(size <= rest_.size());
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }
    template <class Value>
    Value take() {
        Value value{};
        take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }

    template <Whole Value>
    void get(Value& value) {
        value = take<Value>();
    }
    void get(bool& value) { value = take<std::uint8_t>() != 0; }
    template <std::floating_point Value>
    void get(Value& value) {
        value = take<Value>();
        expect(std::isfinite(value));
    }
    template <class Enum>
    void get(UpTo<Enum> choice) {
        const auto number = take<std::uint8_t>();
        expect(number <= static_cast<std::uint8_t>(choice.last));
        choice.value = static_cast<Enum>(number);
    }
    void get(std::string& text) { text = take(take<std::uint32_t>()); }
    void get(abi::Bytes& text) { text = take(take<std::uint32_t>()); }
    template <class Item>
    void get(std::optional<Item>& item) {
        if (take<std::uint8_t>() != 0) get(item.emplace());
    }
    /// It grows by an item at a time, so that a false count cannot claim memory.
    template <class Item>
    void get(std::vector<Item>& items) {
        items.clear();
        for (auto count = take<std::uint32_t>(); count > 0; --count) get(items.emplace_back());
    }
    template <class Item, std::size_t count>
    void get(std::array<Item, count>& items) {
        if constexpr (Whole<Item>)
            items = take<std::array<Item, count>>();
        else
            for (Item& item : items) get(item);
    }
    template <HasFields<WireReader> Struct>
    void get(Struct& value) {
        fields_of(value, *this);
    }

    std::string_view rest_;
};

}  // namespace ennichi
