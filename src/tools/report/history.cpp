#include "tools/report/history.hpp"

#include "scores/block_list.hpp"
#include "system/places.hpp"

#include <algorithm>
#include <set>

namespace ennichi {
namespace {

using Kind = Verdict::Kind;

constexpr int deepest_folder = 6;

Play play_of(Record record, const fs::path& file) {
    Play play{
        .identity = record.identity(), .file = file, .is_match = record.is_match(), .first_input = first_input(record)};
    std::string().swap(record.inputs);  // Unlike `clear`, this frees the memory.
    for (Record::SeatLog& seat : record.seats) std::string().swap(seat.inputs);
    record.rounds = std::vector<Record>();
    record.players = std::vector<Record>();
    if (record.carried) std::string().swap(record.carried->bytes);
    play.record = std::move(record);
    return play;
}

class Gatherer {
public:
    void read_path(const fs::path& path, int depth = 0);
    void read_block_list(const fs::path& data_folder);
    History finish(const Catalogue& catalogue);

private:
    /// What one file says was played: the whole, and then each run of a match.
    using Claim = std::vector<Play>;

    void read_one(const fs::path& file);
    void add_report(FiledReport filed);
    void add_claim(const Record& record, const fs::path& file);
    void verify_claims(const Catalogue& catalogue);
    bool count_once(const Play& play);
    void add_play(Play play);

    History history_;
    std::vector<BlockList> block_lists_;
    std::vector<Claim> claims_;
    std::set<std::string> claimed_, counted_;
    std::map<std::string, std::size_t> report_places_;
};

void Gatherer::read_path(const fs::path& path, int depth) {
    std::error_code fault;
    if (!fs::is_directory(path, fault)) {
        try {
            read_one(path);
        } catch (const Error& error) {
            const std::string_view why = error.what();
            history_.notices.emplace_back(why.substr(0, why.find('\n')));
        }
        return;
    }
    const std::vector<fs::path> entries = entries_of(path, fault);
    if (fault || depth > deepest_folder) {
        history_.notices.push_back(
            fmt::format("{}: cannot be read: {}", utf8(path),
                        fault ? fault.message() : fmt::format("it is more than {} folders deep", deepest_folder)));
        return;
    }
    if (const fs::path whole = fs::absolute(path / "", fault).lexically_normal().parent_path();
        whole.filename() == "records")
        read_block_list(whole.parent_path());
    const bool data_folder = std::ranges::any_of(std::array{"records", "reports", "settings.json"},
                                                 [&](const char* part) { return fs::exists(path / part, fault); });
    for (const fs::path& entry : entries) {
        const std::string name = utf8(entry.filename());
        if (fs::is_directory(entry, fault)) {
            const bool is_a_game = fs::exists(entry / "game.json", fault);
            if (!name.starts_with('.') && !is_a_game) read_path(entry, depth + 1);
        } else if (is_stored_json(entry)) {
            // Files such as settings.json lie at the top of a data folder. They are not records, and need no notice.
            const std::size_t notices = history_.notices.size();
            read_path(entry);
            if (data_folder && !name.starts_with("report")) history_.notices.resize(notices);
        }
    }
}

void Gatherer::read_block_list(const fs::path& data_folder) try {
    block_lists_.push_back(BlockList::read(data_folder));
} catch (const Error& error) {
    history_.notices.emplace_back(error.what());
    block_lists_.push_back(BlockList::read(program_folder() / "assets"));
}

void Gatherer::read_one(const fs::path& file) {
    const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
    if (folder == notes_folder(folder.parent_path().parent_path())) {
        history_.notes.enter(read_note(file));
        return;
    }
    auto [record, report] = read_saved_file(file);
    if (report) add_report({std::move(*report), file, record ? std::optional(play_of(*record, file)) : std::nullopt});
    // A report in mid-run is only the start of a run, which has a record of its own.
    if (record && (!report || record->ending != Ending::abandoned)) add_claim(*record, file);
}

void Gatherer::add_report(FiledReport filed) {
    const auto [place, fresh] = report_places_.try_emplace(fingerprint(filed.report.made_at + filed.report.screenshot),
                                                           history_.reports.size());
    if (fresh)
        history_.reports.push_back(std::move(filed));
    else if (FiledReport& known = history_.reports[place->second]; known.report.note.size() < filed.report.note.size())
        known = std::move(filed);  // The other was copied before the note was typed.
}

void Gatherer::add_claim(const Record& record, const fs::path& file) {
    // Exact copies go now, to spare replaying them. Of others, it is not yet known which is the true one.
    if (!claimed_.insert(fingerprint(to_json(record).line())).second) {
        ++history_.copies;
    } else if (!record.bot.empty() && record.ending != Ending::crashed) {
        ++history_.bots;
    } else {
        Claim& claim = claims_.emplace_back(1, play_of(record, file));
        if (!record.is_match()) return;
        for (int number = 1; const RoundRuns& runs : rounds_of(record)) {
            for (const std::optional<Record>& run : runs) {
                if (!run) continue;
                claim.push_back(play_of(*run, file));
                claim.back().round = number;
            }
            ++number;
        }
    }
}

void Gatherer::verify_claims(const Catalogue& catalogue) {
    // Each file is read again, so that no more than one for each core is ever in memory.
    std::vector<Verdict> verdicts(claims_.size());
    verify_in_parallel(catalogue, claims_.size(), [&](Verifier& verifier, std::size_t index) {
        const Play& whole = claims_[index].front();
        // A crashed run is not replayed: its score is never used, and a hang would take seconds to reproduce.
        verdicts[index].kind = Kind::unconfirmed;
        if (whole.record.ending == Ending::crashed) return;
        try {
            verdicts[index] = verifier.verify(read_record(whole.file));
        } catch (const Error& error) {
            verdicts[index] = {Kind::absent, error.what()};
        }
    });

    for (std::size_t index = 0; index < claims_.size(); ++index) {
        Claim& claim = claims_[index];
        const Verdict& verdict = verdicts[index];
        claim[0].verdict = verdict.kind;
        for (std::size_t run = 0; run < verdict.runs.size() && run + 1 < claim.size(); ++run)
            claim[run + 1].verdict = verdict.runs[run];
        const std::string file = utf8(claim[0].file);
        if (verdict.kind == Kind::fails)
            history_.notices.push_back(fmt::format("{}: cannot be verified: {}", file, verdict.reason));
        if (verdict.kind != Kind::forged) continue;
        history_.notices.push_back(fmt::format("{}: is not a true record: {}", file, verdict.reason));
        claim.clear();
    }
    std::erase_if(claims_, [](const Claim& claim) { return claim.empty(); });
}

/// False if the run has been counted already. A game that fails after its result leaves two records of one run, and
/// both count.
bool Gatherer::count_once(const Play& play) {
    return counted_.insert(play.identity + (play.record.ending == Ending::crashed ? " crashed" : "")).second;
}

void Gatherer::add_play(Play play) {
    play.hidden = history_.notes.hidden(play.identity);
    play.rating = history_.notes.rating(play.identity);
    if (!play.hidden && !history_.notes.name_hidden(play.identity)) play.name = history_.notes.name(play.identity);
    if (std::ranges::any_of(block_lists_, [&](const BlockList& list) { return list.blocks(play.name); }))
        play.name.clear();
    history_.plays.push_back(std::move(play));
}

History Gatherer::finish(const Catalogue& catalogue) {
    verify_claims(catalogue);
    block_lists_.emplace_back(history_.notes.blocked_words());
    // Only the first file of each run is counted, so records go before reports, and then better verdicts before worse.
    std::ranges::stable_sort(
        claims_, {}, [](const Claim& claim) { return std::pair(claim[0].record.is_report(), claim[0].verdict); });
    for (Claim& claim : claims_) {
        if (!count_once(claim[0])) {
            ++history_.copies;
            continue;
        }
        add_play(claim[0]);
        for (Play& run : std::span(claim).subspan(1)) {
            run.record.played_at = claim[0].record.played_at;
            if (run.record.bot.empty() && count_once(run)) add_play(run);
        }
    }
    std::ranges::stable_sort(history_.plays, {}, [](const Play& play) -> const auto& { return play.record.played_at; });
    std::ranges::stable_sort(history_.reports, std::greater(),
                             [](const FiledReport& filed) -> const auto& { return filed.report.made_at; });
    return std::move(history_);
}

}  // namespace

int History::runs() const { return static_cast<int>(std::ranges::count(plays, 0, &Play::round)); }

History gather(const Catalogue& catalogue, const std::vector<fs::path>& paths, const fs::path& data_folder) {
    Gatherer gatherer;
    if (std::ranges::count(paths, data_folder) == 0) gatherer.read_block_list(data_folder);
    for (const fs::path& path : paths) {
        if (std::error_code fault; !fs::exists(path, fault))
            throw Error("{}: there is no such file or folder; name a data folder, a record or a report", utf8(path));
        gatherer.read_path(path);
    }
    return gatherer.finish(catalogue);
}

std::optional<int> first_input(const Record& record) {
    const auto person = std::ranges::find(record.seats, "", &Record::SeatLog::bot);
    const std::string& inputs = person != record.seats.end() ? person->inputs : record.inputs;
    InputReader reader(inputs);
    Vec2 resting;
    for (int tick = 1; tick <= record.result.ticks && !inputs.empty(); ++tick) {
        const Input input = reader.next();
        if (tick == 1) resting = input.pointer();
        if ((input.held_buttons | input.pressed_buttons) != 0 || input.stick_x != 0 || input.stick_y != 0 ||
            input.pointer() != resting)
            return tick;
    }
    return std::nullopt;
}

bool is_time(std::string_view text) {
    const auto fits = [](char letter, char form) {
        return form == '0' ? letter >= '0' && letter <= '9' : letter == form;
    };
    return std::ranges::equal(text, std::string_view("0000-00-00T00:00:00"), fits) && text.substr(11, 2) < "24";
}

}  // namespace ennichi
