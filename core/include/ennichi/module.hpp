// Wraps a game's struct in the table that the host loads. Games use only ENNICHI_GAME and `bot`.
#pragma once

#include <ennichi/canvas.hpp>
#include <ennichi/context.hpp>
#include <ennichi/courses.hpp>

#include <array>
#include <exception>
#include <stdexcept>
#include <type_traits>

namespace ennichi {

template <class Bot>
struct NamedBot {
    std::string_view name;
    HandLimits limits;
};

/// For ENNICHI_GAME: `bot<Expert>("expert")`.
template <class Bot>
constexpr NamedBot<Bot> bot(std::string_view name, HandLimits limits = {}) {
    return {name, limits};
}

namespace detail {

/// An exception must not leave the module: the host may have been built by another compiler.
template <class Call>
auto guarded(abi::Sink fault, Call call) noexcept -> decltype(call()) {
    try {
        return call();
    } catch (const std::exception& error) {
        fault.write(fault.host, std::string_view(error.what()));
    } catch (...) {
        fault.write(fault.host, std::string_view("it threw something that is not a std::exception"));
    }
    return decltype(call())();
}

/// While one lives, a game's rules are running, and `rand` draws from their chance.
struct InRules {
    static inline Rng* rng = nullptr;

    explicit InRules(Context& context) { rng = &context.rng(); }
    InRules(const InRules&) = delete;
    InRules& operator=(const InRules&) = delete;
    ~InRules() { rng = nullptr; }
};

/// party.hpp makes Players of it.
struct EverySeat {
    const Input* inputs;
    Context& context;
};

template <class Game>
concept TicksOne = requires(Game game, const Input input, Context context) { game.tick(input, context); };
template <class Game>
concept TicksSeveral = requires(Game game, const EverySeat seats, Context context) { game.tick(seats, context); };

template <class Game>
void tick_game(Game& game, const Input* inputs, Context& context) {
    const InRules rules(context);
    if constexpr (!TicksOne<Game>)
        game.tick(EverySeat{inputs, context}, context);
    else if (context.player_count() == 1)
        game.tick(*inputs, context);
    else
        throw std::logic_error("a party course needs a struct with: void tick(Players players, Context& game)");
}

template <class Game>
Game make_game(Context& context) {
    const InRules rules(context);
    if constexpr (std::is_constructible_v<Game, Context&>)
        return Game(context);
    else
        return Game();
}

template <class Game>
void start_game(Game& game, Context& context) {
    const InRules rules(context);
    if constexpr (requires { &Game::on_start; }) game.on_start(context);
}

template <class Game>
void end_game(Game& game, abi::RunState& run) {
    Context context(run);
    const InRules rules(context);
    if constexpr (requires { &Game::on_end; }) game.on_end(run.outcome == abi::Outcome::won, context);
}

template <class Game>
struct Wrapper {
    static constexpr bool ticks = TicksOne<Game> || TicksSeveral<Game>;
    static constexpr bool draws = requires(const Game game, Canvas canvas) { game.draw(canvas); };
    static_assert(ticks, "A game needs the public method: void tick(const Input& input, Context& game)");
    static_assert(draws, "A game needs the public method, const at its end: void draw(Canvas& canvas) const");

    static Game& self(void* game) { return *static_cast<Game*>(game); }

    static void* create(abi::RunState* run, abi::Sink fault) {
        Context context(*run);
        return guarded(fault, [&]() -> void* { return new Game(make_game<Game>(context)); });
    }
    static void destroy(void* game) { delete static_cast<Game*>(game); }
    static void start(void* game, abi::RunState* run, abi::Sink fault) {
        Context context(*run);
        guarded(fault, [&] { start_game(self(game), context); });
    }
    static void tick(void* game, const Input* inputs, abi::RunState* run, abi::Sink fault) {
        Context context(*run);
        if constexpr (ticks) guarded(fault, [&] { tick_game(self(game), inputs, context); });
    }
    static void end(void* game, abi::RunState* run, abi::Sink fault) {
        guarded(fault, [&] { end_game(self(game), *run); });
    }
    static bool frame(void* game, abi::Sink fault) {
        if constexpr (requires { &Game::on_frame; })
            return guarded(fault, [&] { return self(game).on_frame(); });
        else
            return false;
    }
    static void draw(const void* game, const abi::Surface* surface, abi::Sink fault) {
        Canvas canvas(*surface);
        if constexpr (draws) guarded(fault, [&] { static_cast<const Game*>(game)->draw(canvas); });
    }
    static void read_courses(abi::Bytes file, const abi::Shelf* shelf, abi::Sink fault) {
        CourseShelf courses(*shelf);
        guarded(fault, [&] { Game::read_courses(file.view(), courses); });
    }

    template <class Bot>
    static constexpr abi::Bot wrap(NamedBot<Bot> named) {
        return {named.name, named.limits,
                [](abi::Sink fault) { return guarded(fault, []() -> void* { return new Bot(); }); },
                [](void* bot) { delete static_cast<Bot*>(bot); },
                [](void* bot, const void* game, Hand* hand, Input* input, abi::Sink fault) {
                    return guarded(fault, [&] {
                        const std::optional<Input> answer =
                            static_cast<Bot*>(bot)->play(*static_cast<const Game*>(game), *hand);
                        if (answer) *input = *answer;
                        return answer.has_value();
                    });
                }};
    }

    template <class... Bots>
    static const abi::Module* table(NamedBot<Bots>... named) {
        static const std::array<abi::Bot, sizeof...(Bots)> bots{wrap(named)...};
        static const abi::Module module{abi::version, create, destroy,  start,       tick,       end,
                                        frame,        draw,   reader(), bots.data(), bots.size()};
        return &module;
    }

    static constexpr decltype(abi::Module::read_courses) reader() {
        if constexpr (requires { &Game::read_courses; })
            return read_courses;
        else
            return nullptr;
    }
};

}  // namespace detail
}  // namespace ennichi

#ifdef _WIN32
#define ENNICHI_EXPORT __declspec(dllexport)
#else
#define ENNICHI_EXPORT __attribute__((visibility("default")))
#endif

/// Once in a game, outside any namespace: `ENNICHI_GAME(Drum)` or `ENNICHI_GAME(Drum, bot<Expert>("expert"))`.
#define ENNICHI_GAME(Game, ...)                                                                                        \
    extern "C" ENNICHI_EXPORT const ennichi::abi::Module* ennichi_module() {                                           \
        return ennichi::detail::Wrapper<Game>::table(__VA_ARGS__);                                                     \
    }
