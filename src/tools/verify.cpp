#include "scores/verifier.hpp"
#include "tools/tools.hpp"

namespace ennichi {

namespace {

/// JSON with impossible contents was read, and is wrong. Anything else is unreadable.
int status_of_refused(const std::string& file) try {
    Document(read_file(path_of(file), Record::largest_file), file).finish();
    return status_wrong;
} catch (const Error&) {
    return status_bad_usage;
}

}  // namespace

int run_verify(const Catalogue& catalogue, const std::vector<std::string>& files) {
    int status = status_done;
    for (const std::string& file : files) {
        try {
            const Record record = read_record(path_of(file));
            const Verdict verdict = verify(record, catalogue);
            if (verdict.kind == Verdict::Kind::absent) throw Error("{}: cannot be replayed: {}", file, verdict.reason);
            if (verdict) {
                fmt::print("{}: verified: {} {}, level {}, {}, score {}, {} ticks\n", file, record.game, record.course,
                           record.level,
                           record.result.success               ? "won"
                           : record.ending == Ending::finished ? "lost"
                                                               : ending_names[static_cast<int>(record.ending)],
                           record.result.score, record.result.ticks);
                continue;
            }
            fmt::print(stderr, "{}: {}: {}\n", file, verdict_names[static_cast<int>(verdict.kind)], verdict.reason);
            status = std::max(status, status_wrong);
        } catch (const FileFaults& error) {
            fmt::print(stderr, "{}\n", error.what());
            status = std::max(status, status_of_refused(file));
        } catch (const Error& error) {
            fmt::print(stderr, "{}\n", error.what());
            status = status_bad_usage;
        }
    }
    return status;
}

}  // namespace ennichi
