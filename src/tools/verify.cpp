#include "scores/verifier.hpp"
#include "tools/tools.hpp"

namespace ennichi {
namespace {

/// What to say of one file.
struct Line {
    int status = status_done;
    std::string text;
};

std::string how_it_ended(const Record& record) {
    if (record.ending == Ending::crashed) return fmt::format("crashed ({})", record.failure);
    if (record.ending == Ending::abandoned) return "abandoned";
    if (record.is_party()) return "finished";
    return record.result.success ? "won" : "lost";
}

Line line_for(const std::string& file, Verifier& verifier) {
    // What is not JSON is unreadable. JSON with impossible contents has been read, and is wrong.
    int status_if_refused = status_bad_usage;
    try {
        const std::string text = read_file(path_of(file), Record::largest_file);
        Document document(text, file);
        status_if_refused = status_wrong;
        const Record record = read_record(document);

        const Verdict verdict = verifier.verify(record);
        if (verdict.kind == Verdict::Kind::absent || verdict.kind == Verdict::Kind::untried)
            return {status_bad_usage, fmt::format("{}: cannot be replayed: {}", file, verdict.reason)};
        if (!verdict) return {status_wrong, fmt::format("{}: {}: {}", file, verdict.name(), verdict.reason)};
        return {status_done,
                fmt::format("{}: verified: {} {}, level {}, {}, score {}, {} ticks", file, record.game, record.course,
                            record.level, how_it_ended(record), record.result.score, record.result.ticks)};
    } catch (const Error& error) {
        return {status_if_refused, error.what()};
    }
}

}  // namespace

int run_verify(const Catalogue& catalogue, const std::vector<std::string>& files) {
    std::vector<Line> lines(files.size());
    verify_in_parallel(catalogue, files.size(),
                       [&](Verifier& verifier, std::size_t index) { lines[index] = line_for(files[index], verifier); });
    int status = status_done;
    for (const Line& line : lines) {
        fmt::print(line.status == status_done ? stdout : stderr, "{}\n", line.text);
        status = std::max(status, line.status);
    }
    return status;
}

}  // namespace ennichi
